"""A teacher's typing stays with its own lesson and slide, and no lesson is dropped."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.lesson_editor import (
    CAPTION,
    EDITOR,
    add,
    choose_file,
    lesson,
    listed,
    saved,
    slide,
    words_of,
)
from tests.browser.support import click, fill, settle, unfolded, violations
from tests.servers import ROOT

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
        expect(other.locator("#dialog h1")).to_have_text("Added as slide 3 of “Monday”")
    expect(page.locator("#outline li")).to_have_count(3)
    assert listed(page) == []


def test_add_to_my_lesson_starts_a_lesson_and_goes_on_with_it(page):
    page.goto("/piles/")
    for number in (1, 2):
        click(page, "#share", "#add-to-lesson")
        expect(page.locator("#dialog h1")).to_contain_text(f"Added as slide {number}")
        page.reload()
    page.goto(EDITOR)
    assert listed(page) == [("My lesson", "unsaved")]
    click(page, "#drafts a")
    expect(page.locator("#outline li")).to_have_count(2)


def test_a_removed_slide_can_be_put_back(page):
    editing(page, "Monday", "one", "two", "three")
    click(page, slide(2), "#ask-play", "#do-remove")
    assert words_of(saved(page))[1] == ["one", "three"]
    click(page, "#restore")
    assert [(each["caption"], each["ask"]) for each in saved(page)["slides"]] == [
        *(("one", ""), ("two", "play"), ("three", ""))
    ]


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
    expect(state).to_contain_text("Safari")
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

    page.set_viewport_size({"width": 360, "height": 640})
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
