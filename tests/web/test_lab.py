import re

import pytest

from tests.messages import says
from tests.parts import WITH_LAB
from tests.web.support import fields_of, href, link_of, press, tab_link


@pytest.mark.parametrize("name", WITH_LAB)
def test_the_clicker_tries_the_wrong_rules_first(client, name):
    pages = [press(client, f"/{name}/lab?present=1", *["do=forward"] * n) for n in (1, 2, 3)]
    assert [says(page, "lab_holds") for page in pages] == [False, False, True]


def test_a_verdict_in_the_lab_stands_only_over_its_own_rule(client):
    tested = link_of(press(client, "/grid/lab", "rule=rows_left+!%3D+cols_left"))
    assert says(press(client, tested, "piece=rook&rule=rows_left+!%3D+cols_left"), "lab_holds")
    for button in ("piece=rook", "toggle=hint", "present=1"):
        page = press(client, tested, f"{button}&rule=rows_left+>")
        assert says(page, "lab_untested")
        assert re.search(r'id="rule"[^>]*[">]rows_left &gt;["<]', page.text)


def test_the_rule_is_still_in_its_box_after_its_counterexample_is_played(client):
    played = press(client, href(press(client, "/piles/lab", "rule=c+-+b"), "to-play"), "move=1")
    assert ">c - b</textarea>" in press(client, tab_link(played, "lab")).text


def test_the_clicker_tests_a_typed_rule_before_any_guess(client):
    page = press(client, "/letters/lab?present=1", "do=forward&rule=n>4")
    assert fields_of(link_of(page))["rule"] == "n>4"
