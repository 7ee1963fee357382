from playwright.sync_api import expect

from tests.browser.support import cell, click, expect_message, fields, fill, press, settle
from tests.messages import message, says
from webapp.shell.links import unpack

LARGE = "/grid/edit?input=" + "+".join(["." * 100] * 100)


SMALL = "/grid/edit?input=...+...+..."


def test_a_click_makes_an_obstacle_and_rings_what_that_changed(page):
    page.goto(SMALL)
    click(page, cell("3,3"))
    expect_message(page.locator("h1"), "editor_winner", winner="Second")
    label = page.get_attribute(cell("3,2"), "aria-label")
    assert says(label, "cell_stuck_loses", cell="(3,2)")
    assert says(label, "label_ringed", legend=message("just_changed_colour"))


def test_a_drag_makes_a_wall(page):
    page.goto(SMALL)
    page.drag_and_drop(cell("2,1"), cell("2,3"))
    settle(page)
    assert fields(page)["input"] == "3 3 ... ### ..."


def test_a_board_is_resized_and_back_undoes_a_move_of_the_start(page):
    page.goto("/grid/edit?input=...+%23%23%23+..%23")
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
    expect(page.locator(cell("50,71"))).to_have_accessible_name(
        message("label_obstacle", cell="(50,71)").text
    )
    page.focus(cell("50,71"))
    press(page, *["ArrowRight"] * 6, "Enter")
    row = unpack(fields(page)["z"]).split()[2:][49]
    assert [column for column, mark in enumerate(row, 1) if mark == "#"] == [71, 77]
