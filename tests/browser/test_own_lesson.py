"""A teacher's typing stays with its own lesson and slide, and no lesson is dropped."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_editor import (
    CAPTION,
    EDITOR,
    add,
    back_to_the_editor,
    choose_file,
    lesson,
    listed,
    saved,
    slide,
    too_large_for_a_link,
    words_of,
)
from tests.browser.support import (
    PHONE,
    click,
    expect_message,
    fields,
    fill,
    settle,
    unfolded,
    violations,
)
from tests.messages import message, says
from tests.servers import ROOT
from webapp.learn.own.draft import LessonDraft

RELEASED = ROOT / "tests" / "lessons"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def open_file(page, content):
    choose_file(page, content)
    expect(page.locator("#title")).to_have_value(content["title"])
    settle(page)


def packed(content):
    return LessonDraft.read(json.dumps(content)).packed()


def submit(page, button):
    """With no scripts, each press loads a page."""
    with page.expect_event("load"):
        page.click(button)


def editing(page, *words):
    page.goto(EDITOR)
    open_file(page, lesson(*words))


def test_typing_does_not_leak_into_a_file_and_opening_it_again_undoes_an_edit(page):
    editing(page, "Sunday", "old")
    page.fill("#title", "Tuesday")
    page.fill(CAPTION, "typed")
    monday = lesson("Monday", "one", "two")
    open_file(page, monday)
    click(page, slide(2))
    assert saved(page) == monday
    page.fill("#title", "Edited")
    open_file(page, monday)
    assert saved(page) == monday
    assert listed(page) == [("Edited", "unsaved"), ("Tuesday", "unsaved")]


def test_captions_of_one_position_stay_with_their_slides(page):
    page.goto(EDITOR)
    add(page, "/piles/", "one")
    add(page, "/piles/", "two")
    click(page, "#do-earlier", slide(2))
    expect(page.locator(CAPTION)).to_have_value("one")
    assert words_of(saved(page)) == ("", ["two", "one"])


@pytest.mark.parametrize("trouble", ["hold", "cut"])
def test_a_file_holds_what_the_server_has_not_yet_seen(page, network, trouble):
    editing(page, "Monday", "")
    getattr(network, trouble)()
    page.locator(CAPTION).press_sequentially("to\nend")
    assert words_of(saved(page)) == ("Monday", ["to\nend"])
    network.restore()


@pytest.mark.parametrize("button", ["#present-lesson", "#print-lesson", "#share"])
def test_what_was_typed_offline_is_shown_printed_and_shared(page, network, button):
    editing(page, "Monday", "")
    network.cut()
    page.fill(CAPTION, "two\nlines")
    expect(page.locator("#offline")).to_be_visible()
    network.restore()
    click(page, button)
    if button == "#share":
        page.goto(page.input_value("#share-link"))
    assert page.inner_text(".slide-caption") == "two\nlines"


def test_typing_survives_a_reload_and_a_return_from_the_projector(page, network):
    editing(page, "Monday", "")
    network.cut()
    page.fill(CAPTION, "offline")
    page.reload()
    expect(page.locator(CAPTION)).to_have_value("offline")
    network.restore()
    click(page, "#present-lesson")
    page.go_back()
    expect(page.locator(CAPTION)).to_have_value("offline")
    assert listed(page) == []


def test_typing_before_the_scripts_arrive_is_kept(page):
    editing(page, "Monday", "")
    held = []
    page.route("**/own/editor.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    page.fill(CAPTION, "early")
    page.wait_for_selector(":root.js")
    held.pop().continue_()
    expect(page.locator(slide(1))).to_have_text("early")


def test_slides_added_in_another_tab_join_the_same_lesson(page, context):
    editing(page, "Monday", "one")
    with context.new_page() as other:
        other.goto(page.url.replace(EDITOR, "/piles/").partition("?")[0])
        click(other, "#share", "#add-to-lesson")
        expect(page.locator("#outline li")).to_have_count(2)
        page.reload()
        other.reload()
        click(other, "#share", "#add-to-lesson")
        expect_message(other.locator("#dialog h1"), "slide_added", number=3, lesson="Monday")
    expect(page.locator("#outline li")).to_have_count(3)
    assert listed(page) == []


def test_add_to_my_lesson_starts_a_lesson_and_goes_on_with_it(page):
    page.goto("/piles/")
    for number in (1, 2):
        click(page, "#share", "#add-to-lesson")
        expect_message(page.locator("#dialog h1"), "slide_added", number=number)
        page.reload()
    page.goto(EDITOR)
    assert listed(page) == [(message("untitled_lesson").text, "unsaved")]
    click(page, "#drafts a")
    expect(page.locator("#outline li")).to_have_count(2)


def test_removed_slides_can_be_put_back_whatever_is_done_meanwhile(page):
    editing(page, "Monday", "one", "two", "three")
    click(page, slide(2), "#ask-play", "#do-remove", slide(1), "#do-remove")
    assert words_of(saved(page))[1] == ["three"]
    page.fill(CAPTION, "last")
    page.reload()
    click(page, "#present-lesson", "#leave")
    back_to_the_editor(page)
    click(page, "#restore", "#restore")
    assert [(each["caption"], each["ask"]) for each in saved(page)["slides"]] == [
        *(("one", ""), ("two", "play"), ("last", ""))
    ]
    expect(page.locator("#restore")).to_have_count(0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_phone_shows_the_chosen_slide_and_the_way_to_put_one_back(browser, base_url, scripts):
    with browser.new_page(viewport=PHONE, java_script_enabled=scripts, base_url=base_url) as page:
        page.goto(f"{EDITOR}?lang=es&lesson={packed(lesson('Monday', *'abcdefghijkl'))}&n=10")
        expect(page.locator(CAPTION)).to_be_in_viewport()
        if scripts:
            expect(page.locator(slide(10))).to_be_in_viewport()
        moving, removing = (
            page.locator(each).bounding_box() for each in ("#do-later", "#do-remove")
        )
        assert removing["y"] < moving["y"] + moving["height"] / 2
        page.locator("#do-remove").evaluate("(button) => button.scrollIntoView()")
        page.click("#do-remove")
        expect(page.locator("#restore")).to_be_in_viewport(ratio=0.99)


def test_edit_this_lesson_returns_to_the_lesson_as_it_now_is(page):
    editing(page, "Monday", "one", "two")
    click(page, "#present-lesson", "#leave")
    back_to_the_editor(page)
    page.fill(CAPTION, "changed")
    click(page, "#do-later")
    page.go_back()
    back_to_the_editor(page)
    expect(page.locator("#outline button")).to_have_text(["two", "changed"])
    expect(page.locator(CAPTION)).to_have_value("changed")
    assert listed(page) == []


def test_edit_this_lesson_has_the_slide_that_another_tab_added(page, context, base_url):
    editing(page, "Monday", "one", "two")
    click(page, "#present-lesson", "#leave")
    with context.new_page() as other:
        other.goto(f"{base_url}/piles/")
        click(other, "#share", "#add-to-lesson")
    back_to_the_editor(page)
    assert (words_of(saved(page))[1], listed(page)) == (["one", "two", ""], [])


def test_a_shared_link_leads_to_my_lesson_here_and_to_a_new_one_elsewhere(page, browser):
    editing(page, "Monday", "one", "two")
    click(page, "#do-later", "#share")
    mine, link = fields(page)["id"], page.input_value("#share-link")
    page.keyboard.press("Escape")
    page.fill(CAPTION, "changed")
    page.goto(link)
    back_to_the_editor(page)
    expect(page.locator("#outline button")).to_have_text(["two", "changed"])
    expect(page.locator(CAPTION)).to_have_value("two")
    assert listed(page) == []
    with browser.new_page() as theirs:
        theirs.goto(link)
        back_to_the_editor(theirs)
        assert words_of(saved(theirs)) == ("Monday", ["two", "one"])
        assert fields(theirs)["id"] != mine


@pytest.mark.parametrize(
    ("button", "captions"),
    [(slide(2), ["one", "early late"]), ("#add-link", ["one", "", "early late"])],
)
def test_typing_goes_to_the_slide_that_is_on_its_way(page, network, button, captions):
    editing(page, "Monday", "one", "")
    fill(page, "#link", "/piles/")
    network.hold()
    page.fill("#title", "Tuesday")
    page.click(button)
    page.click(CAPTION)
    page.keyboard.type("early")
    network.restore()
    page.keyboard.type(" late")
    assert words_of(saved(page)) == ("Tuesday", captions)
    expect(page.locator("#outline button").last).to_have_text("early late")


def test_the_caption_box_follows_a_press_that_fails_and_is_tried_again(page, network):
    editing(page, "Monday", "one", "two")
    network.cut()
    click(page, slide(2))
    expect(page.locator(CAPTION)).to_have_value("one")
    network.hold()
    page.click("#retry")
    page.fill(CAPTION, "second")
    network.restore()
    assert words_of(saved(page))[1] == ["one", "second"]


def test_a_caption_for_a_refused_link_waits_for_the_right_one(page, network):
    editing(page, "Monday", "one")
    fill(page, "#link", "/pils/")
    network.hold()
    page.click("#add-link")
    page.fill(CAPTION, "two")
    network.restore()
    page.keyboard.type("!")
    add(page, "/piles/")
    assert words_of(saved(page))[1] == ["one", "two"]


def test_a_saved_file_opens_even_if_no_link_can_hold_it(page, browser, base_url):
    long = too_large_for_a_link()
    editing(page, "Long", *words_of(long)[1][:-1], "")
    click(page, slide(40))
    page.fill(CAPTION, long["slides"][-1]["caption"])
    page.reload()
    expect(page.locator("#too-large")).to_be_visible()
    assert (saved(page), listed(page)) == (long, [])
    click(page, "#present-lesson")
    expect_message(page.locator("#lesson-outline .notice"), "lesson_too_large_for_link")
    with browser.new_page(base_url=base_url) as other:
        other.goto(EDITOR)
        open_file(other, long)
        assert saved(other) == long


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_with_no_scripts_a_lesson_too_large_for_a_link_is_shortened(page):
    long = too_large_for_a_link()
    page.goto(EDITOR)
    choose_file(page, long)
    submit(page, "#open-file")
    submit(page, slide(2))
    assert saved(page) == long
    while page.locator("#too-large").count():
        submit(page, "#do-remove")
    page.click("#present-lesson")
    expect(page.locator(".slide-caption")).to_have_text(long["slides"][0]["caption"])


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_with_no_scripts_back_returns_to_what_was_typed(page):
    page.goto(f"{EDITOR}?lesson={packed(lesson('Monday', 'one'))}")
    for button in ("#present-lesson", "#print-lesson", "#share"):
        boxes = [page.locator(each) for each in ("#title", CAPTION)]
        for box in boxes:
            box.fill(button)
        submit(page, button)
        page.go_back()
        for box in boxes:
            expect(box).to_have_value(button)


def test_the_list_is_dated_and_ordered_by_the_last_change(page):
    editing(page, "Monday", "one")
    page.fill("#title", "Edited")
    open_file(page, lesson("Only opened", "one"))
    page.goto(EDITOR)
    assert [name for name, _state in listed(page)] == ["Edited", "Only opened"]
    rows = page.locator("#drafts li").all_inner_texts()
    assert [says(row, "lesson_changed_on") for row in rows] == [True, False]


def test_a_colleagues_edit_of_my_link_opens_beside_my_lesson(page, browser):
    editing(page, "Mine", "one")
    with browser.new_page() as theirs:
        theirs.goto(page.url)
        theirs.fill("#title", "Theirs")
        settle(theirs)
        page.goto(theirs.url)
    expect(page.locator("#title")).to_have_value("Theirs")
    assert listed(page) == [("Mine", "saved")]


def test_a_lesson_says_whether_it_is_saved_and_is_deleted_only_when_asked(page):
    editing(page, "Monday", "one")
    state = page.locator("#open-lesson p:visible")
    expect(state).to_have_attribute("data-state", "saved")
    page.fill(CAPTION, "changed")
    expect_message(state, "lesson_not_saved")
    saved(page)
    expect(state).to_have_attribute("data-state", "saved")
    page.goto(EDITOR)
    assert violations(page) == []
    click(page, "#drafts button")
    assert listed(page) == [("Monday", "saved")]
    page.once("dialog", lambda question: question.accept())
    click(page, "#drafts button")
    page.reload()
    assert listed(page) == []


def store_as_the_release_did(page, drafts):
    page.goto("/glossary")
    stored = json.dumps({"version": 1, "drafts": drafts})
    page.evaluate("(stored) => localStorage.setItem('lastmove.lessons', stored)", stored)


def released_drafts():
    return json.loads((RELEASED / "drafts-stored-by-version-1.json").read_bytes())["drafts"]


def test_the_drafts_that_the_release_stored_open_whole_and_take_more_slides(page):
    store_as_the_release_did(page, released_drafts())
    page.goto("/grid/")
    click(page, "#share", "#add-to-lesson", "#to-lesson")
    expect(page.locator("#outline li")).to_have_count(2)
    assert words_of(saved(page)) == ("Tuesday", ["Make an offer.", ""])
    assert listed(page) == [("Año 8: 月曜日", "unknown")]
    click(page, "#drafts a")
    expect(page.locator("#outline li")).to_have_count(4)
    page.wait_for_load_state()
    file = json.loads((RELEASED / "lesson-saved-by-version-1.json").read_bytes())
    assert (saved(page), listed(page)) == (file, [("Tuesday", "saved")])


def test_the_fifty_first_lesson_drops_none(page):
    store_as_the_release_did(page, released_drafts()[:1] * 50)
    editing(page, "One more", "one")
    page.goto(EDITOR)
    assert unfolded(page, "#drafts").locator("li").count() == 51


def test_a_full_storage_is_said_and_the_link_still_holds_the_typing(page):
    editing(page, "Monday", "one")
    page.evaluate(FILL_STORAGE)
    fill(page, CAPTION, "a longer caption, for which there is no room")
    expect(page.locator("#open-lesson .notice")).to_be_visible()
    settle(page)
    page.reload()
    assert words_of(saved(page))[1] == ["a longer caption, for which there is no room"]
    page.goto("/piles/")
    click(page, "#share", "#add-to-lesson")
    expect(page.locator("#added-lesson")).to_be_visible()
    click(page, "#to-lesson")
    expect(page.locator("#outline li")).to_have_count(2)


def test_no_title_or_caption_widens_a_page(page):
    def overflow():
        return page.evaluate("""() => Math.max(...[...document.querySelectorAll(
          "html, dialog[open]")].map((each) => each.scrollWidth - each.clientWidth))""")

    page.set_viewport_size(PHONE)
    editing(page, "W" * 80, "M" * 240)
    found = {"editor": overflow()}
    for button in ("#print-lesson", "#present-lesson"):
        click(page, button)
        found[button] = overflow()
        page.go_back()
    page.go_forward()
    click(page, "#leave")
    unfolded(page, "#to-editor")
    found["slide"] = overflow()
    page.goto(EDITOR)
    found["list"] = overflow()
    page.goto("/piles/")
    click(page, "#share", "#add-to-lesson")
    found["added"] = overflow()
    assert found == dict.fromkeys(found, 0)
