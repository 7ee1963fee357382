"""The projector, the phone and the course page each show all that is needed, large enough."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from solver.games import catalogue
from tests.browser.measures import off_screen, picture_overflow, smaller_targets, smaller_text
from tests.browser.support import click, expect_message, fields, fill, press
from tests.parts import pages_of
from tests.sets import seeded_link

STAGES = [
    pytest.param(
        seeded_link(name, count=4) if page == "practice" else f"/{name}/{page}?",
        id=f"{name}/{page}",
    )
    for name in catalogue.names()
    for page in pages_of(name)
    if page not in ("worksheet", "lesson")
]
NEEDED = "#figure, #status, #hands, #entry, #player"


def repeated_names(page):
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    controls = r'- \'?(?:button|link|textbox|slider|combobox|checkbox) "(.*?)"'
    names = Counter(re.findall(controls, page.locator("body").aria_snapshot()))
    assert len(names) > 10
    return [name for name, count in names.items() if count > 1]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((painted) => requestAnimationFrame(painted))")


@pytest.mark.parametrize("path", STAGES)
def test_the_projector_states_the_goal_fits_and_can_be_read_from_the_back(page, path):
    def assert_it_fits():
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert (off_screen(page, NEEDED), picture_overflow(page) <= 1) == ([], True), page.url

    resize(page, 1024, 768)
    page.goto(f"{path}&present=1")
    for key in ("PageDown", "ArrowDown", "ArrowRight"):
        before = page.inner_text("#panel")
        press(page, key)
        assert page.inner_text("#panel") != before
        assert smaller_text(page, 24) == set(), page.url
        assert_it_fits()
    resize(page, 1920, 1080)
    assert_it_fits()
    assert page.inner_text("#goal")


def test_the_projectors_keys_choose_a_move_and_list_themselves(page):
    page.goto("/grid/?present=1&side=both")
    press(page, "b", "?")
    assert fields(page)["m"] == "2.1"
    expect(page.locator("#keys")).to_be_visible()


def test_the_projector_shows_a_long_rule_whole_and_its_keys_leave_the_box(page):
    resize(page, 1024, 768)
    page.goto("/letters/lab?present=1")
    rule = "(n % 2 == 1 and s[0] != s[-1]) or (n % 2 == 0 and s[0] == s[-1] and n > 4)"
    page.fill("#rule", rule)
    is_whole = "(box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth"
    assert page.locator("#rule").evaluate(is_whole)
    press(page, "Enter")
    assert (fields(page)["rule"], page.locator("#rule").evaluate(is_whole)) == (rule, True)
    press(page, "ArrowUp")
    assert "rule" not in fields(page)


@pytest.mark.parametrize("path", [*STAGES, "/grid/edit", "/grid/explain?ask=1&chapter=cells"])
def test_a_phone_shows_question_board_and_answers_and_no_name_twice(page, path):
    resize(page, 360, 640)
    page.goto(path)
    needed = "#status, #guess" if "/lab" in path else NEEDED
    assert off_screen(page, needed) == [], page.url
    assert page.locator("header.top").bounding_box()["height"] < 56
    page.evaluate("document.querySelectorAll('.folds details').forEach((d) => (d.open = true))")
    assert smaller_text(page, 12) == set(), page.url
    # The lab's board is too broad for that, and is only read.
    assert "/lab" in path or smaller_targets(page, 40) == {}, page.url
    assert repeated_names(page) == []


@pytest.mark.parametrize("path", ["/piles/?", "/grid/explain?", "/letters/lab?"])
def test_a_course_pages_frame_holds_the_controls(page, path):
    resize(page, 760, 720)
    page.goto(f"{path}embed=1")
    assert off_screen(page, "#status, #entry, #player, #guess, #travel") == []


def test_no_two_controls_of_the_share_panel_have_one_name(page):
    page.goto("/grid/practice?count=2&present=1")
    click(page, "#share")
    assert repeated_names(page) == []


def test_a_menu_closes_on_a_choice_on_escape_and_when_another_opens(page):
    resize(page, 360, 640)
    page.goto("/grid/")
    opened = page.locator(".menu > [open]")
    click(page, "#games-menu summary", "#tabs-menu summary")
    expect(opened).to_have_id("tabs-menu")
    press(page, "Escape")
    expect(opened).to_have_count(0)
    click(page, "#tabs-menu summary", "#tab-explain")
    expect(opened).to_have_count(0)
    expect_message(page.locator("#tabs-menu"), "tab_explain")


def test_a_refusal_in_a_fold_is_brought_into_view(page):
    resize(page, 360, 640)
    page.goto("/piles/")
    fill(page, "#turns", "0")
    press(page, "Enter")
    expect(page.locator("#trouble-turns")).to_be_in_viewport(ratio=0.95)
