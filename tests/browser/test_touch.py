"""Drags, strokes and taps on a phone."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.measures import smaller_targets
from tests.browser.support import PHONE, cell, click, fields, middle, settle
from tests.messages import message

on_a_phone = pytest.mark.browser_context_args(has_touch=True, is_mobile=True, viewport=PHONE)


@contextmanager
def finger_down(page, x, y):
    """Gives a function that moves the finger."""
    screen = page.context.new_cdp_session(page)

    def send(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", {"x": x, "y": y})
    yield lambda x, y: send("touchMove", {"x": x, "y": y})
    send("touchEnd")
    settle(page)


def frames(page, count):
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


@on_a_phone
def test_an_offer_stays_as_it_is_while_the_finger_is_still(page):
    page.goto("/piles/?input=37+11+100&m=152_3")
    x, y = middle(page, "#board-tower-1-handle")
    with finger_down(page, x, y) as move:
        while int(page.input_value("#move") or 0) < 456:
            y -= 6
            assert y > 0
            move(x, y)
        reached = page.input_value("#move")
        frames(page, 20)
        assert page.input_value("#move") == reached
    assert int(reached) < 490


@on_a_phone
def test_a_finger_draws_a_wall_downwards(page):
    page.goto("/grid/edit?input=...+...+...+...")
    x, top = middle(page, cell("1,2"))
    _, bottom = middle(page, cell("3,2"))
    with finger_down(page, x, top) as move:
        for step in range(1, 9):
            move(x, top + (bottom - top) * step / 8)
    expect(page.locator(cell("3,2"))).to_have_accessible_name(
        message("label_obstacle", cell="(3,2)").text
    )
    assert fields(page)["input"] == "4 3 .#. .#. .#. ..."


@on_a_phone
def test_a_tap_on_the_overview_moves_the_close_up_and_paints_nothing(page):
    page.goto("/grid/edit?input=" + "+".join(["." * 30] * 30))
    box = page.locator("#board").bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] * 0.85, box["y"] + box["height"] * 0.85)
    expect(page.locator(cell("26,26"))).to_be_visible()
    assert page.get_by_label(message("label_obstacle").pattern).count() == 0


@pytest.mark.parametrize(
    "game",
    [
        "input=9&take=1-3&split=1",
        "input=12+5&take=2&split=1",
        "input=20&take=1,2&split=1",
        "input=9+4&take=any&split=1",
        "input=20&take=any",
    ],
)
def test_every_stick_that_can_be_pressed_has_room_for_a_finger(page, game):
    page.set_viewport_size(PHONE)
    page.goto(f"/sticks/?{game}&side=both")
    assert {name: size for name, size in smaller_targets(page, 40).items() if "board" in name} == {}


def test_long_rows_of_nim_wrap_before_their_sticks_are_too_close(page):
    """They keep WCAG's 24 pixels, since at 40 the rows would not fit on one screen."""
    page.set_viewport_size(PHONE)
    page.goto("/sticks/?input=3+9+14&take=any&side=both")
    assert [name for name in smaller_targets(page, 24) if "board" in name] == []


@pytest.mark.parametrize(
    "clicks",
    [[cell("3,3"), cell("1,3")], [cell("1,3"), cell("3,3")], [cell("3,3"), '[id="from-1,3"]']],
    ids=["cell then queen", "queen then cell", "cell then button"],
)
def test_a_cell_that_two_queens_reach_takes_a_second_click(page, clicks):
    page.goto("/grid/?input=....+....+....&piece=queen&pieces=1.1_1.3&side=both")
    click(page, *clicks)
    assert (fields(page)["m"], "pick" in fields(page)) == ("1.3-3.3", False)


@pytest.mark.parametrize("count", [2, 3, 4])
def test_pieces_on_one_cell_are_each_seen_whole(page, count):
    page.goto(f"/grid/?input=...+...&pieces={'_'.join(['1.1'] * count)}&side=both")
    discs = [disc.bounding_box() for disc in page.locator(".piece circle:not(.shadow)").all()]
    assert len(discs) == count
    for index, one in enumerate(discs):
        for other in discs[:index]:
            assert abs(complex(one["x"] - other["x"], one["y"] - other["y"])) >= one["width"]
