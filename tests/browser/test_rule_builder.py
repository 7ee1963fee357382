from playwright.sync_api import expect

from tests.browser.measures import off_screen
from tests.browser.support import PHONE, click, expect_message


def test_typing_and_phrases_share_the_box_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/learn/letters/12")
    click(page, "#phrase-the-length", "#phrase-is-even")
    expect(page.locator("#meaning code")).to_have_text("n % 2 == 0")
    expect(page.locator("#phrase-and")).to_be_focused()
    page.fill("#rule", "Length is odd")
    expect(page.locator("#meaning")).to_be_hidden()
    click(page, "#phrase-or", "#try")
    expect_message(page.locator("#trouble-rule"), "phrase_stops_too_soon")
    click(page, "#phrase-the-ends", "#phrase-differ", "#do-take-back", "#phrase-are-equal")
    expect(page.locator("#rule")).to_have_value("the length is odd or the ends are equal")
    expect(page.locator("#meaning")).to_be_visible()
    assert off_screen(page, "#figure, #status, #guess, #player") == []
    click(page, "#phrase-but-not-both", "#try")
    expect(page.locator("#next")).to_be_visible()
