"""The switch, and that each language's words fit where room is shortest."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from solver.core import languages
from tests.browser.measures import off_screen, picture_overflow, smaller_text
from tests.browser.support import PHONE, click, expect_message, fields, fill, press
from tests.messages import message

TIGHT = (
    "/grid/lab?",
    "/piles/?",
    "/sticks/?",
    "/letters/explain?chapter=rule&",
    "/learn/sums/7?",
    "/piles/lab?rule=2*c-a&",
)
NEEDED = "#status, #hands, #entry, #player, #guess"


@pytest.mark.parametrize("code", languages.codes()[1:])
def test_a_language_fits_a_phone_a_tablet_and_the_projector(page, code):
    for path in TIGHT:
        page.goto(f"{path}lang={code}")
        for width, height in ((1120, 720), (834, 1112), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.locator("header.top").bounding_box()["height"] < 60, (path, width)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        assert (off_screen(page, NEEDED), smaller_text(page, 12)) == ([], set()), path
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto(f"{path}lang={code}&present=1")
        assert (off_screen(page, f"#figure, {NEEDED}"), smaller_text(page, 24)) == ([], set()), path
        assert picture_overflow(page) <= 1, path


def test_the_switch_works_by_keyboard_and_keeps_the_game_and_what_is_typed(page):
    page.set_viewport_size(PHONE)
    page.goto("/piles/")
    fill(page, "#move", "3")
    press(page, "Enter")
    before = fields(page)
    page.fill("#move", "41")
    page.focus("#extras-menu summary")
    press(page, "Enter")
    page.focus("#languages-menu summary")
    press(page, "Enter", "Tab", "Tab")
    assert off_screen(page, ".languages form") == []
    expect_message(page.locator(".languages p"), "translations_are_model_made")
    page.keyboard.press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("#move")).to_have_value("41")
    assert fields(page) == before | {"lang": "es"}
    page.goto("/")
    expect_message(page.locator("#start"), message("start_here").in_language("es"))


def test_an_upload_shows_the_pages_words_and_not_the_browsers(page):
    page.goto("/learn/own/?lang=ja")
    expect(page.locator("#file")).to_have_css("opacity", "0")
    with page.expect_file_chooser():
        page.click(".upload")


def test_progress_is_one_in_every_language_and_its_links_keep_a_fixed_one(page):
    page.goto("/learn/grid/3?lang=ja")
    page.goto("/?lang=es")
    click(page, "#continue")
    assert (urlsplit(page.url).path, page.get_attribute("html", "lang")) == ("/learn/grid/3", "es")
