"""Motion plays once, gives way to any action, and leaves the page as the server drew it."""

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from tests.browser.support import FREEZE, click, photograph, play_best

pytestmark = pytest.mark.browser_context_args(reduced_motion="no-preference")
MOVING = "document.getAnimations().filter((each) => each.effect.target.closest('#figure')).length"


@pytest.mark.parametrize("name", ["grid", "piles", "letters"])
def test_a_move_is_shown_before_it_is_told_and_ends_as_its_link_is_drawn(page, name):
    page.add_init_script(FREEZE)
    page.goto(f"/{name}/")
    play_best(page, name)
    assert page.evaluate(MOVING) > 0
    expect(page.locator("#status")).to_have_css("opacity", "0")
    page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(page.locator("#status")).to_have_css("opacity", "1")
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    ended = photograph(page)
    page.reload()
    assert page.evaluate(MOVING) == 0
    # Edges are smoothed a little differently once they have moved.
    differences = ImageChops.difference(ended, photograph(page)).convert("L").histogram()
    assert sum(differences[64:]) < 100


def test_a_press_shows_and_ends_the_motion_before_the_server_answers(page, network):
    page.add_init_script(FREEZE)
    page.goto("/grid/")
    play_best(page, "grid")
    network.cut()
    click(page, "#do-hint")
    assert (page.evaluate(MOVING), page.locator("[data-pressed]").count()) == (0, 0)
    network.hold()
    page.click("#do-undo")
    expect(page.locator("[data-pressed]")).to_have_id("do-undo")


def test_forward_and_a_setting_do_not_replay_a_move(page):
    page.add_init_script(FREEZE)
    page.goto("/grid/")
    play_best(page, "grid")
    page.go_back()
    page.go_forward()
    expect(page.locator("#history")).to_be_attached()
    assert page.evaluate(MOVING) == 0
    click(page, "#toggle-show")
    assert page.evaluate(MOVING) == 0


def test_nothing_moves_where_less_motion_is_asked_for(page):
    page.add_init_script(FREEZE)
    page.emulate_media(reduced_motion="reduce")
    page.goto("/grid/")
    play_best(page, "grid")
    assert page.evaluate("document.getAnimations().length") == 0
