"""What is most likely to differ outside Chromium: the script, the pointer and the paint."""

from itertools import combinations
from math import dist

import pytest
from selenium.webdriver import ActionChains

# Selenium's WebKit driver calls a deprecated part of Selenium.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

EDITOR = "/grid/edit?input=" + "+".join(["....%23"] * 4)
WINNING, LOSING, BLOCKED = ["1,2", "3,3", "4,1"], ["2,2", "2,4", "4,4"], ["1,5", "4,5"]


def differ(colour, other):
    """Whether anyone would see it, which is more than the tint under a pointer."""
    return dist(colour, other) > 40


def assert_each_kind_has_a_colour(colours):
    for first, *others in (WINNING, LOSING, BLOCKED):
        assert not any(differ(colours[first], colours[other]) for other in others)
    for one, other in combinations((WINNING, LOSING, BLOCKED), 2):
        assert differ(colours[one[0]], colours[other[0]])


@pytest.mark.parametrize(
    ("link", "typed", "button", "move"),
    [
        ("/grid/?input=...+...+...", "", '[id="cell-2,2"]', "2.2"),
        ("/letters/?input=abcde", "", '#board button[name=move][value="3"]', "3"),
        ("/piles/?input=5+2+6", "7", "#submit-move", "7"),
    ],
    ids=["grid", "letters", "piles"],
)
def test_the_script_plays_a_move(tab, link, typed, button, move):
    tab.open(link)
    fields, status = tab.fields, tab.find("#status").text
    if typed:
        tab.find("#move").send_keys(typed)
    tab.find(button).click()
    tab.wait_for_change(fields)
    assert tab.fields["m"].split("_")[0] == move
    assert tab.find("#status").text != status
    assert tab.is_first_load


def test_winning_losing_and_blocked_cells_each_have_a_colour(tab):
    tab.open(EDITOR)
    tab.check_colours(assert_each_kind_has_a_colour)


def test_a_drag_is_previewed_under_the_pointer_and_then_makes_obstacles(tab):
    tab.open(EDITOR)
    fields, before = tab.fields, tab.check_colours(assert_each_kind_has_a_colour)

    def assert_previewed(during):
        painted = {key for key in before if differ(before[key], during[key])}
        assert painted == {"3,1", "3,2", "3,3", "3,4"}

    drag = ActionChains(tab.driver, duration=0)
    drag.click_and_hold(tab.cell("3,1")).move_to_element(tab.cell("3,4")).perform()
    tab.check_colours(assert_previewed)
    drag.release().perform()
    tab.wait_for_change(fields)
    assert tab.fields["input"] == "4 5 ....# ....# ##### ....#"
    assert tab.is_first_load
