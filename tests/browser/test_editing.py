from playwright.sync_api import expect

from tests.browser.support import cell, click, fields, fill, press, settle
from webapp.shell.links import unpack

LARGE = "/grid/edit?input=" + "+".join(["." * 100] * 100)


def test_toggling_dragging_resizing_and_moving_the_start(page):
    page.goto("/grid/edit?input=...+...+...")
    click(page, cell("3,3"))
    expect(page.locator("h1")).to_have_text("Second wins this board.")
    expect(page.locator(cell("3,2"))).to_have_attribute(
        "aria-label", "(3,2) is losing: there is no move from it. Ringed: just changed colour."
    )
    page.drag_and_drop(cell("2,1"), cell("2,3"))
    settle(page)
    assert fields(page)["input"] == "3 3 ... ### ..#"
    fill(page, "#width", "2")
    click(page, "#resize", "#tool-start", cell("3,1"))
    assert (fields(page)["input"], fields(page)["pieces"]) == ("3 2 .. ## ..", "3.1")
    page.go_back()
    page.reload()
    assert "pieces" not in fields(page)


def test_a_large_board_is_edited_on_its_overview_and_by_keyboard(page):
    page.goto(LARGE)
    box = page.locator("#board").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 0.705, box["y"] + box["height"] * 0.495)
    expect(page.locator(cell("50,71"))).to_have_attribute("aria-label", "(50,71) is an obstacle.")
    page.focus(cell("50,71"))
    press(page, *["ArrowRight"] * 6, "Enter")
    row = unpack(fields(page)["z"]).split()[2:][49]
    assert [column for column, mark in enumerate(row, 1) if mark == "#"] == [71, 77]
