import pytest

from solver.games import catalogue
from tests.web.support import link_of, press, words


@pytest.mark.parametrize("name", catalogue.names())
def test_the_clicker_tries_the_wrong_rules_first(client, name):
    pages = [press(client, f"/{name}/lab?present=1", *["do=forward"] * n) for n in (1, 2, 3)]
    assert ["It holds" in page.text for page in pages] == [False, False, True]


def test_a_verdict_in_the_lab_stands_only_over_its_own_rule(client):
    tested = link_of(press(client, "/grid/lab", "rule=rows_left+!%3D+cols_left"))
    assert "It holds" in words(press(client, tested, "piece=rook&rule=rows_left+!%3D+cols_left"))
    for button in ("piece=rook", "toggle=hint", "present=1"):
        page = press(client, tested, f"{button}&rule=rows_left+>")
        assert "Guess the rule" in words(page)
        assert 'value="rows_left &gt;"' in page.text
