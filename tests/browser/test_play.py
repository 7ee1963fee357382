import pytest
from playwright.sync_api import expect

from solver.games import catalogue
from tests.browser.support import (
    best_move,
    cell,
    click,
    expect_message,
    fields,
    fill,
    is_over,
    play_best,
    press,
    settle,
    unfolded,
)
from tests.messages import message, says


@pytest.mark.parametrize(
    ("name", "side", "ending"),
    [
        *((name, "first", "you_win") for name in catalogue.names()),
        ("piles", "second", "you_lose"),
    ],
)
def test_a_whole_game_by_clicking(page, name, side, ending):
    page.goto(f"/{name}/")
    click(page, f"#side-{side}")
    while not is_over(page):
        play_best(page, name)
    expect_message(page.locator("h1"), ending)
    for part in ("h1", "#announcer"):
        expect_message(page.locator(part), "game_won", winner="First")


@pytest.mark.parametrize("name", catalogue.names())
def test_a_whole_game_by_keyboard_alone(page, name):
    def tab_to(selector):
        for _ in range(120):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            press(page, "Tab")
        pytest.fail(f"Tab never reached {selector}")

    page.goto(f"/{name}/")
    while not is_over(page):
        move, selector = best_move(page, name)
        if "," in move:
            tab_to("[role=gridcell] button")
            here = page.evaluate("document.activeElement.value").split(",")
            down, right = (int(to) - int(at) for to, at in zip(move.split(","), here, strict=True))
            press(page, *["ArrowDown"] * down, *["ArrowRight"] * right)
        else:
            tab_to(selector)
        if selector == "#move":
            page.keyboard.type(move)
        press(page, "Enter")
    expect_message(page.locator("h1"), "you_win")


@pytest.mark.browser_context_args(java_script_enabled=False)
@pytest.mark.parametrize(
    ("link", "spot"),
    [
        ("/grid/?input=..", cell("1,2")),
        ("/letters/?input=abc", "#board-2"),
        ("/piles/?input=1+2+3&m=1&side=second", "#board-1"),
    ],
)
def test_playing_and_stepping_with_no_script(page, link, spot):
    page.goto(link)
    page.click(spot)
    expect_message(page.locator("h1"), "game_won", winner="First")
    page.click("#to-explain")
    page.click("#do-forward")
    expect_message(page.locator("h1"), "step_number", number=2)


by_touch = pytest.mark.browser_context_args(
    has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740}
)


@by_touch
def test_playing_by_touch(page):
    page.goto("/grid/?input=..")
    page.tap(cell("1,2"))
    expect_message(page.locator("h1"), "you_win")


@by_touch
def test_editing_by_touch(page):
    page.goto("/grid/edit?input=..")
    page.tap(cell("1,2"))
    settle(page)
    assert fields(page)["input"] == "1 2 .#"


def test_back_forward_and_reload_restore_the_game(page):
    page.goto("/grid/")
    click(page, cell("1,2"))
    earlier = unfolded(page, "#history").inner_text()
    click(page, "#do-best")
    later = page.inner_text("#history")
    page.go_back()
    expect(page.locator("#history")).to_have_text(earlier, use_inner_text=True)
    page.go_forward()
    expect(page.locator("#history")).to_have_text(later, use_inner_text=True)
    page.reload()
    assert unfolded(page, "#history").inner_text() == later != earlier


def test_an_illegal_click_says_why(page):
    page.goto("/grid/")
    click(page, cell("3,3"))
    expect_message(page.locator("#status .notice"), "grid_onto_obstacle", cell="(3,3)")


def test_pointing_gives_the_reason_after_the_page_has_changed(page):
    page.goto("/grid/")
    click(page, "#do-hint")
    page.hover(cell("5,7"))
    expect_message(page.locator("#pointed"), "cell_stuck_loses", cell="(5,7)")


def test_an_offer_is_previewed(page):
    page.goto("/piles/?input=5+2+6")
    page.fill("#move", "10")
    expect(page.locator("#board")).to_contain_text("15")


def test_a_bad_offer_is_kept(page):
    page.goto("/piles/")
    page.fill("#move", "10^13")
    click(page, "#submit-move")
    assert says(page.text_content("#trouble-entry"), "offer_out_of_range")
    expect(page.locator("#move")).to_have_value("10^13")


def test_bad_input_is_kept(page):
    page.goto("/letters/")
    fill(page, "#text", "abba")
    click(page, "#toggle-show", "#load")
    expect_message(page.locator("#trouble-input"), "equal_neighbours", left=2, right=3)
    expect(page.locator("#text")).to_have_value("abba")


def test_a_string_with_no_link_is_uploaded_and_explained(page):
    page.goto("/letters/")
    page.set_input_files(
        "#file", {"name": "in.txt", "mimeType": "text/plain", "buffer": b"abc" * 1000}
    )
    expect_message(page.locator("#status"), "string_has_no_link")
    click(page, "#actions button.primary", "#do-forward")
    expect_message(page.locator("h1"), "step_number", number=2)
    expect_message(page.locator("#sentence"), "letter_can_go", letter="b", place=2)


def test_several_pieces_are_picked_and_moved(page):
    page.goto("/grid/?input=...+...&pieces=1.1_1.2&side=both")
    click(page, cell("2,2"))
    expect(page.locator(".piece.picked")).to_have_count(2)
    click(page, cell("2,2"), cell("1,1"), cell("1,2"))
    assert (fields(page)["pick"], "m" in fields(page)) == ("1.2", False)
    click(page, cell("1,1"), "text=" + message("move_onto_piece", cell="(1,2)").text)
    assert fields(page)["m"] == "1.1-1.2"
