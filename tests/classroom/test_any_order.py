"""A lesson's editor and a class on that lesson, driven at random against a simple model."""

import io
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.classroom.support import (
    MENDED,
    NOT_MARKED,
    RIGHT,
    WRONG,
    Class,
    action_of,
    offered,
    part,
)
from tests.messages import fields_in
from tests.web.support import link_of

# Each slide is one row of sticks, from which a move takes 1 or 2. Multiples of 3 are lost.
ROWS = (4, 5, 8)
TAKES = st.sampled_from((1, 2))
ANYONE = st.integers(0, 5)


@cache
def left(row, takes):
    """After these takes and the computer's replies. None once the computer has won."""
    for take in takes:
        if (row := row - take) and not (row := row - (row % 3 or 1)):
            return None
    return row


def mark(row, take):
    return None if row % 3 == 0 or row == 1 else (row - take) % 3 == 0


def cell(marks):
    known = [each for each in marks if each is not None]
    if not known:
        return NOT_MARKED if marks else ""
    return RIGHT if known[0] else MENDED if any(known) else WRONG


class Slide(NamedTuple):
    row: int
    caption: str


@dataclass
class Answer:
    student: str
    # The lesson, the slide, and the class's takes so far; None for those when working alone.
    question: tuple
    take: int
    mark: bool | None
    is_open: bool = False


@dataclass
class Device:
    member: object
    student: str
    names: list = field(default_factory=list)
    other_tab: object = None


class AnyOrder(RuleBasedStateMachine):
    def __init__(self, app):
        super().__init__()
        self.app, self.numbers = app, count(1)
        self.lessons, self.devices, self.students, self.answers, self.own = [], [], [], [], {}
        self.teacher, self.editor, self.slides = app.test_client(), "/learn/own/", []

    def edit(self, **form):
        page = self.teacher.post(self.editor, data=form, follow_redirects=True)
        assert page.status_code == 200
        self.editor = link_of(page)

    def taught(self):
        """The editor's link. A lesson that is shown again unchanged keeps its columns."""
        self.lesson = tuple(self.slides)
        self.lessons += [self.lesson] * (self.lesson not in self.lessons)
        self.ask(0, ())
        return self.editor

    def ask(self, slide, takes, *, own_pace=False):
        self.slide, self.takes, self.own_pace = slide, takes, own_pace
        self.is_revealed = self.has_ended = False

    @property
    def open_votes(self):
        """On the question in hand, from whenever it was asked."""
        question = self.lesson, self.slide, self.takes
        return [each for each in self.answers if each.is_open and each.question == question]

    def show(self):
        self.shown, self.is_revealed = self.open_votes, True
        for vote in self.shown:
            vote.is_open = False

    def device(self, number):
        return self.devices[number % len(self.devices)]

    def admit(self, device):
        device.student = f"Student {next(self.numbers)}"
        device.names.append(device.student)
        self.students.append(device.student)
        device.member.get()
        device.member.post("join", name=device.student, newcomer=1)

    @property
    def row(self):
        return left(self.lesson[self.slide].row, self.takes)

    @property
    def is_voting(self):
        return bool(self.row) and not (self.own_pace or self.is_revealed or self.has_ended)

    @initialize()
    def start(self):
        for row in ROWS[1:]:
            self.add_a_slide(row)
        self.room = Class(self.app, self.taught())
        for _ in range(2):
            self.devices.append(device := Device(self.room.stranger(), ""))
            self.admit(device)
            device.other_tab = device.member.get()

    @rule(row=st.sampled_from(ROWS))
    @precondition(lambda self: len(self.slides) < 3)
    def add_a_slide(self, row):
        self.slides.append(Slide(row, f"Caption {next(self.numbers)}"))
        self.edit(box="add", link=f"/sticks/?input={row}&take=1-2")
        self.edit(ask="play", caption=self.slides[-1].caption)

    @rule(who=ANYONE, is_shown=st.booleans())
    def move_a_slide_up(self, who, is_shown):
        place = 1 + who % (len(self.slides) - 1)
        self.edit(n=place + 1)
        self.edit(do="earlier")
        self.slides.insert(place - 1, self.slides.pop(place))
        if is_shown:
            self.room.post("lead", link=self.taught())

    @rule()
    def save_the_lesson_and_open_it_for_the_class(self):
        saved = self.teacher.post(self.editor, data={"go": "file"}, follow_redirects=True).data
        self.edit(box="open", file=(io.BytesIO(saved), "lesson.json"))
        self.room.post("lead", link=self.taught())

    @rule(votes=st.lists(st.tuples(ANYONE, TAKES), min_size=1, max_size=4))
    @precondition(lambda self: not self.own_pace)
    def vote(self, votes):
        for who, take in votes:
            device = self.device(who)
            is_taken = self.is_voting and take <= self.row
            assert (device.member.send(answer=f"1:{take}").status_code == 200) == is_taken
            earlier = next((v for v in self.open_votes if v.student == device.student), None)
            if not is_taken or (earlier and earlier.take == take):
                continue
            question = self.lesson, self.slide, self.takes
            vote = Answer(device.student, question, take, mark(self.row, take), is_open=True)
            self.answers = [*(a for a in self.answers if a is not earlier), vote]

    @rule(first=ANYONE, take=TAKES)
    @precondition(lambda self: self.is_voting)
    def tie_and_repeat_a_vote(self, first, take):
        """Chance alone seldom makes a tie that is then played."""
        self.vote([(first, take), (first + 1, 3 - take), (first, take)])
        self.play_the_vote(is_tapped_twice=False)
        self.vote([(first, 1)])

    @rule()
    @precondition(lambda self: self.is_voting)
    def show_the_votes(self):
        self.room.send("reveal")
        self.show()

    @rule(is_tapped_twice=st.booleans())
    @precondition(lambda self: self.row and not (self.own_pace or self.has_ended))
    def play_the_vote(self, is_tapped_twice):
        round_ = self.room.state["round"]
        for _ in range(1 + is_tapped_twice):
            self.room.post("close", round=round_)
        if not self.is_revealed:
            self.show()
        # Of equal counts, the first met comes first.
        most = Counter(vote.take for vote in self.shown).most_common(1)
        self.ask(self.slide, (*self.takes, most[0][0] if most else self.row % 3 or 1))

    @rule()
    @precondition(lambda self: not self.has_ended)
    def go_back(self):
        self.room.send("lead", do="back")
        if self.is_revealed or self.own_pace:
            self.ask(self.slide, self.takes)
        else:
            self.ask(self.slide if self.takes else max(self.slide - 1, 0), self.takes[:-1])

    @rule()
    @precondition(lambda self: not self.has_ended)
    def skip_the_slide(self):
        self.room.send("lead", do="skip")
        self.ask(min(self.slide + 1, len(self.lesson) - 1), ())

    @rule()
    @precondition(lambda self: not self.has_ended)
    def change_the_pace(self):
        self.room.post("lead", own_pace=int(not self.own_pace))
        self.ask(self.slide, self.takes, own_pace=not self.own_pace)

    @rule(who=ANYONE, takes=st.lists(TAKES, min_size=1, max_size=3))
    @precondition(lambda self: self.own_pace and not self.has_ended)
    def play_alone(self, who, takes):
        device = self.device(who)
        lesson, slide, made = self.own.get(device.student, (None, 0, ()))
        if lesson != self.lesson or slide < self.slide:
            lesson, slide, made = self.lesson, self.slide, ()
        for take in takes:
            if not left(lesson[slide].row, made):
                device.member.send(do="restart")
                made = ()
            row = left(lesson[slide].row, made)
            made = (*made, take := min(take, row))
            device.member.vote(f"1:{take}")
            if mark(row, take) is False or take == row:
                self.answers.append(
                    Answer(device.student, (lesson, slide, None), take, take == row)
                )
        self.own[device.student] = lesson, slide, made

    @rule(who=ANYONE, to=ANYONE)
    @precondition(lambda self: not self.has_ended)
    def pass_a_device_on(self, who, to):
        device = self.device(who)
        page, before = device.member.get(), device.student
        known = offered(device.member.post("leave"), "student")
        if to < len(known):
            device.member.post("join", student=known[to])
            device.student = device.names[to]
        else:
            self.admit(device)
        if device.student != before:
            late = device.member.client.post(action_of(page), data={"answer": "1:1"})
            assert late.status_code == 409

    @rule()
    def end_or_open_again(self):
        self.has_ended = not self.has_ended
        if self.has_ended and self.open_votes and not self.own_pace:
            self.show()
        for answer in self.answers if self.has_ended else ():
            answer.is_open = False
        self.room.post("lead", has_ended=int(self.has_ended))

    @property
    def expected(self):
        """Each student's cells, by lesson and slide: the votes as first asked, then work alone."""
        asked = dict.fromkeys(answer.question for answer in self.answers)
        questions = sorted(asked, key=lambda q: (self.lessons.index(q[0]), q[1], q[2] is None))
        rows = {}
        for name in self.students:
            own = [answer for answer in self.answers if answer.student == name]
            cells = [cell([a.mark for a in own if a.question == each]) for each in questions]
            marked = sum(each not in ("", NOT_MARKED) for each in cells)
            rows[name] = [str(cells.count(RIGHT)), str(marked), *cells]
        return rows

    @invariant()
    def the_projector_has_the_caption_that_was_typed_for_its_slide(self):
        if not (self.own_pace or self.has_ended):
            assert part(self.room.get(), "slide-caption") == self.lesson[self.slide].caption

    @invariant()
    def every_view_agrees_with_the_model(self):
        expected, (header, *rows) = self.expected, self.room.sheet
        assert {name: rest for name, *rest in rows} == expected
        assert len(set(header)) == len(header)
        if not any(answer.is_open for answer in self.answers):
            assert sorted(self.room.table) == sorted(expected.values())
        for device in self.devices:
            reloaded = device.member.get()
            device.other_tab = device.member.follows(device.other_tab)
            assert part(reloaded, "who") == part(device.other_tab, "who") == device.student
            assert part(reloaded, "ballot") == part(device.other_tab, "ballot")
            if self.has_ended:
                score = fields_in(reloaded, "class_own_score")
                right, marked = map(int, expected[device.student][:2])
                assert score == ([{"right": right, "marked": marked}] if marked else [])


def test_results_are_filed_where_they_were_asked_whatever_happens_in_between(app):
    budget = settings(max_examples=25, stateful_step_count=25)
    run_state_machine_as_test(lambda: AnyOrder(app), settings=budget)
