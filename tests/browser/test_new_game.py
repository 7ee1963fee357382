"""A game that has only its rules can be played, explained and practised."""

import sys
from functools import reduce
from operator import xor

import pytest

from tests.browser.support import (
    CHECK_ANSWER,
    click,
    expect_message,
    fields,
    is_over,
    press,
    violations,
)
from tests.messages import message, winners_in
from tests.servers import quick_start, running

SERVE_WITH_NIM = """
from solver.games import catalogue
catalogue.MODULES["nim"] = "tests.nim"
from webapp.cli import main
main(["--no-browser", "--port", "0"])
"""


@pytest.fixture(scope="module")
def nim(browser):
    command = [sys.executable, "-c", SERVE_WITH_NIM]
    with running(command, env=quick_start()) as (_, address):
        page = browser.new_page(base_url=address)
        yield page
        page.close()


def winning_buttons(page):
    """By the XOR of the heaps that each button shows."""
    shown = page.locator("#board button").evaluate_all(
        "all => all.map((button) => [button.id, button.querySelector('span').textContent])"
    )
    return [f"#{name}" for name, heaps in shown if not reduce(xor, map(int, heaps.split()))]


def test_it_is_played_and_its_link_reopens(nim):
    nim.goto("/")
    nim.click("#games-menu summary")
    nim.click(".games a[href$='/nim/']")
    assert violations(nim) == []
    while not is_over(nim):
        click(nim, winning_buttons(nim)[0])
    nim.reload()
    expect_message(nim.locator("h1"), "you_win")
    assert winners_in(nim.inner_text("h1")) == {"First"}


def test_it_is_explained(nim):
    nim.goto("/nim/explain?input=1+2&ask=1")
    press(nim, "ArrowRight", "ArrowRight")
    expect_message(nim.locator("#sentence"), "derived_question", position="0 0")
    click(nim, "#hand-B")
    expect_message(nim.locator("#marking"), "right_prediction", answer=message("choice_losing"))
    press(nim, "End")
    expect_message(nim.locator("#sentence"), "derived_game_over", winner="First")


def test_it_is_practised(nim):
    nim.goto("/nim/practice?kind=moves&level=2")
    click(nim, *winning_buttons(nim), CHECK_ANSWER)
    assert fields(nim)["r"] == "y"
