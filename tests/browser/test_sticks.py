"""The sticks under a pointer, a key and a finger."""

from playwright.sync_api import expect

from solver.core.formatting import listed
from tests.browser.measures import off_screen, smaller_targets, smaller_text
from tests.browser.support import PHONE, click, fields, settle
from tests.messages import message

LIFTED = """[...document.querySelectorAll(".slot")]
  .flatMap((slot, place) => (slot.matches(".lifted") ? place + 1 : []))"""


def test_pointing_lifts_the_sticks_that_a_click_takes(page):
    page.goto("/sticks/?input=9&take=1-3&split=1&side=both")
    page.hover('#board [value="1:3@2"]')
    assert page.evaluate(LIFTED) == [2, 3, 4]
    page.focus('#board [value="1:2@5"]')
    assert page.evaluate(LIFTED) == [5, 6]
    click(page, '#board [value="1:2@5"]')
    rows = message("label_rows_of_sticks", n=2, sizes=listed((4, 3)))
    expect(page.locator("#board")).to_have_accessible_name(rows.pattern)


def test_a_phone_takes_by_a_stick_or_by_its_number(page):
    page.set_viewport_size(PHONE)
    page.goto(f"/sticks/?input={10**18}&side=both")
    assert [name for name in smaller_targets(page, 40) if name.startswith("board")] == []
    assert off_screen(page, "#board .count, #board button, #status") == []
    assert smaller_text(page, 12) == set()
    page.locator("#board label").first.click()
    settle(page)
    assert fields(page)["m"] == "1:3"
