"""Two tabs of the lesson's editor, driven at random on a poor network, against a plain model."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_editor import (
    CAPTION,
    EDITOR,
    back_to_the_editor,
    choose_file,
    lesson,
    listed,
    saved,
    slide,
    words_of,
)
from tests.browser.support import Network, click, fields, fill, settle, unfolded
from tests.messages import message

STEPS = 30
# Where a tab is going while only the server knows which slide, or which lesson, that is.
OTHER_SLIDE, OTHER_LESSON = "other slide", "other lesson"
# The same position each time, so that only identity can tell two slides apart.
LINK = "/grid/?input=...+..."
SHOWS = """([title, captions, untitled]) => {
  const labels = [...document.querySelectorAll("#outline button")].map((each) => each.textContent);
  const shown = labels.map((label) => (new RegExp(untitled).test(label) ? "" : label));
  return !document.body.ariaBusy && document.title.startsWith(`${title} ·`)
    && document.getElementById("title").value === title && shown.join("|") === captions.join("|")
    && shown.length === captions.length;
}"""


@dataclass(eq=False)
class Slide:
    caption: str = ""


@dataclass
class Lesson:
    title: str
    slides: list[Slide] = field(default_factory=list)
    # Where each stood.
    removed: dict[Slide, int] = field(default_factory=dict)

    @property
    def words(self):
        return self.title, [each.caption for each in self.slides]


class Tab:
    """An action is made on the page. If it needs the server, it returns its effect on the model."""

    def __init__(self, page, world):
        self.page, self.network, self.world, self.rng = page, Network(page), world, world.rng
        self.lesson = self.slide = self.going = None

    def press(self, selector):
        """After another key, so that it is not taken for half of a double tap."""
        unfolded(self.page, selector).focus()
        self.page.keyboard.press("Shift")
        self.page.keyboard.press("Enter")

    def type_title(self):
        if self.going == OTHER_LESSON:
            expect(self.page.locator("#title")).not_to_be_editable()
            return
        self.lesson.title = self.world.new_words()
        self.page.fill("#title", self.lesson.title)

    def type_caption(self):
        # Its slide is gone, though the page may not yet show that.
        if self.slide not in self.lesson.slides:
            return
        if self.going in (OTHER_SLIDE, OTHER_LESSON):
            expect(self.page.locator(CAPTION)).not_to_be_editable()
            return
        owner = self.going or self.slide
        owner.caption = self.world.new_words()
        self.page.fill(CAPTION, owner.caption)

    def save(self):
        if self.slide in self.lesson.slides:
            file = saved(self.page)
            assert words_of(file) == self.lesson.words
            self.world.files.append(deepcopy(file))

    def reload(self):
        self.page.reload()

    def add(self):
        fill(self.page, "#link", LINK)
        self.press("#add-link")
        self.going = added = Slide()

        def effect():
            self.slide = added
            self.lesson.slides.append(self.slide)

        return effect

    def choose(self):
        self.going = chosen = self.rng.choice(self.lesson.slides)
        self.press(slide(self.lesson.slides.index(chosen) + 1))
        return lambda: chosen in self.lesson.slides and setattr(self, "slide", chosen)

    def move(self):
        slides = self.lesson.slides
        at = slides.index(self.slide)
        shift = self.rng.choice([each for each in (-1, 1) if 0 <= at + each < len(slides)])
        self.press("#do-earlier" if shift < 0 else "#do-later")

        def effect():
            if self.slide in slides:
                now = slides.index(self.slide)
                slides.insert(max(now + shift, 0), slides.pop(now))

        return effect

    def remove(self):
        self.press("#do-remove")
        self.going, slides = OTHER_SLIDE, self.lesson.slides

        def effect():
            if self.slide in slides:
                self.lesson.removed[self.slide] = slides.index(self.slide)
                slides.remove(self.slide)

        return effect

    def put_back(self):
        self.press("#restore")
        self.going, offered = OTHER_SLIDE, list(self.lesson.removed)[-1]

        def effect():
            if offered in self.lesson.removed:
                self.lesson.slides.insert(self.lesson.removed.pop(offered), offered)
            self.slide = offered

        return effect

    def present(self):
        click(self.page, "#present-lesson", "#leave")
        self.slide = self.lesson.slides[0]

    def edit_this_lesson(self):
        back_to_the_editor(self.page)
        assert self.world.lessons[fields(self.page)["id"]] is self.lesson

    def open_file(self):
        file = self.rng.choice(self.world.files)
        choose_file(self.page, file)
        self.going = OTHER_LESSON

        def effect():
            title, captions = words_of(file)
            lessons, opened = self.world.lessons, fields(self.page)["id"]
            twins = [key for key, each in lessons.items() if each.words == (title, captions)]
            assert opened in twins if twins else opened not in lessons
            self.lesson = lessons.setdefault(opened, Lesson(title, list(map(Slide, captions))))
            self.slide = self.lesson.slides[0]

        return effect

    def join(self, other):
        self.page.goto(other.page.url)
        self.lesson, self.slide = other.lesson, other.slide

    def any_button(self):
        slides = len(self.lesson.slides)
        buttons = [self.add, self.open_file] + [self.put_back] * bool(self.lesson.removed)
        buttons += [self.choose, self.remove] * (slides > 0) + [self.move] * 2 * (slides > 1)
        return self.rng.choice(buttons)

    def any_typing(self):
        return self.rng.choice([self.type_title, self.type_caption, self.type_caption])

    def check(self):
        untitled = message("slide_of_a_position").pattern.pattern
        self.page.wait_for_function(SHOWS, arg=[*self.lesson.words, untitled], polling=10)
        expect(self.page.locator("#restore")).to_have_count(min(len(self.lesson.removed), 1))
        if slides := self.lesson.slides:
            shown = slides[int(fields(self.page)["n"]) - 1]
            assert shown is self.slide or self.slide not in slides
            assert self.page.input_value(CAPTION) == shown.caption
            self.slide = shown


class World:
    def __init__(self, seed, pages):
        self.rng, self._numbers = Random(seed), count()
        self.lessons, self.files = {}, [lesson("Monday", "one", "two", "three")]
        self.tabs = [Tab(page, self) for page in pages]

    def new_words(self):
        return f"words {next(self._numbers)}"

    def do(self, tab, action, *arguments):
        print(self.tabs.index(tab), action.__name__)
        return action(*arguments)

    def finish(self, tab, action):
        effect = self.do(tab, action)
        settle(tab.page)
        tab.going = None
        if effect:
            effect()

    def step(self):
        tab, other = self.rng.sample(self.tabs, 2)
        match self.rng.choice(["quick", "quick", "slow", "slow", "offline", "join", "present"]):
            case "quick":
                self.finish(tab, self.rng.choice([tab.any_button(), tab.any_typing(), tab.reload]))
            case "slow":
                print("slow:")
                tab.network.hold()
                effect = self.do(tab, tab.any_button())
                self.do(tab, tab.any_typing())
                if other.lesson is tab.lesson:
                    other.check()
                self.finish(other, self.rng.choice([other.any_button(), other.any_typing()]))
                self.do(tab, tab.save)
                tab.network.restore()
                tab.going = None
                effect()
            case "offline":
                print("offline:")
                tab.network.cut()
                self.do(tab, tab.any_typing())
                self.do(tab, tab.save)
                settle(tab.page)
                tab.network.restore()
                self.finish(tab, self.rng.choice([tab.reload, tab.add]))
            case "present" if tab.lesson.slides:
                self.do(tab, tab.present)
                self.finish(other, self.rng.choice([other.any_button(), other.any_typing()]))
                self.do(tab, tab.edit_this_lesson)
            case "join":
                self.do(tab, tab.join, other)
        for each in self.tabs:
            each.check()


@pytest.mark.parametrize("seed", range(2))
def test_no_order_of_actions_loses_or_misplaces_a_word(page, context, seed):
    world = World(seed, [page, context.new_page()])
    first, second = world.tabs
    page.goto(EDITOR)
    world.finish(first, first.open_file)
    second.join(first)
    for _ in range(STEPS):
        world.step()
    page.goto(EDITOR)
    titles = sorted(each.title for each in world.lessons.values())
    assert sorted(name for name, _state in listed(page)) == titles
    for link in page.eval_on_selector_all("#drafts a", "(all) => all.map((each) => each.href)"):
        page.goto(link)
        first.lesson, first.slide = world.lessons[fields(page)["id"]], None
        first.check()
