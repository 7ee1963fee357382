"""What Japanese asks of a page: an input method, wide characters, and lines with no spaces."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.support import PHONE, click, expect_message, fields, press, saved_picture, settle
from tests.messages import message


def test_the_keys_of_an_input_method_neither_send_a_rule_nor_leave_its_box(page):
    page.goto("/sticks/lab?present=1&lang=ja")
    page.fill("#rule", "棒の本数は　４の倍数でない")
    # As Chromium sends a key during composition, and as Safari sends the one that ends it.
    for signs in ({"isComposing": True}, {"keyCode": 229}):
        for key in ("Enter", "Escape"):
            page.dispatch_event("#rule", "keydown", {"key": key, **signs})
            settle(page)
    assert "rule" not in fields(page)
    expect(page.locator("#rule")).to_be_focused()
    press(page, "Enter")
    expect_message(page.locator("#panel"), message("lab_holds").in_language("ja"))


def test_the_piles_badge_holds_its_words(page):
    page.goto("/piles/?lang=ja")
    pill, words = (page.locator(f".announced {part}").bounding_box() for part in ("rect", "text"))
    assert words["width"] < pill["width"]


def test_a_full_width_offer_is_previewed(page):
    page.goto("/piles/?lang=ja")
    page.fill("#move", "１２　")
    expect(page.locator("#submit-move")).to_have_text(
        message("offer_button", offer=12).in_language("ja").text
    )


def test_a_saved_picture_breaks_its_lines_where_the_screen_does(page):
    page.set_viewport_size(PHONE)
    page.goto("/sticks/?input=5&take=1-2&split=1&lang=ja")
    click(page, "#share")
    lines = {}
    for text in ElementTree.fromstring(saved_picture(page, "svg")).iterfind(".//{*}text"):
        lines[text.get("y")] = lines.get(text.get("y"), "") + "".join(text.itertext())
    first = message("take_together", takes="").in_language("ja").text[:3]
    last = message("no_move_loses").in_language("ja").text[-3:]
    start, end = ([y for y, line in lines.items() if words in line] for words in (first, last))
    assert float(start[0]) < float(end[0])
