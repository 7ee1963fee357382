import re

from solver.core.position import Player
from solver.games.piles.rules import Piles, Stock
from tests.games.support import random_games, steps_of
from tests.positions import is_quick_to_search, record_of
from tests.yardstick import Yardstick


def test_the_piles_claims():
    search, checked = Yardstick(), 0

    def wins_within(stock, turns):
        return search.verdict(Piles(stock, turns)).winner is Player.FIRST

    for record in random_games("piles", 24):
        for chapter, key, step in steps_of(record):
            for a, b, total in re.findall(r"(\d+) \+ (\d+) = (\d+)", step.text):
                assert int(a) + int(b) == int(total)
            for c, a, b, y in re.findall(r"2×(\d+) − (\d+) − (\d+) = (\d+)", step.text):
                assert 2 * int(c) - int(a) - int(b) == int(y)
            stock = getattr(step.figure, "piles", step.figure).stock
            if re.search(r"(is a|:|are) (the )?trap", step.text) and chapter != "limits":
                assert wins_within(stock, 1), step.text
                checked += 1
            if re.search("collides with|branch closes", step.text):
                assert stock.collided
            if key == "root":
                turns = int(re.search(r"within (\d)", step.text)[1])
                depths = [len(branch.path) for branch in step.figure.branches if not branch.offer]
                assert max(depths) == turns
                assert turns == 1 or not wins_within(stock, turns - 1)
            if chapter == "offer" and (claim := re.search(r"First wins in (\d)", step.text)):
                assert wins_within(stock, int(claim[1]))
                assert not wins_within(stock, int(claim[1]) - 1)
            if key == "need":
                assert not wins_within(Stock(stock.sizes), 2)
            if chapter == "limits" and step.figure.offer and key == "low":
                escape = stock.add(step.figure.offer, step.figure.landing[0])
                assert not wins_within(escape, 1)
    assert checked > 100


def test_the_piles_explanation_ends_on_the_game_as_it_stands():
    search = Yardstick()
    thrown_away = record_of("piles", "2 5 7", ["1"], turns=2, locked=3)
    for record in [*filter(is_quick_to_search, random_games("piles", 40)), thrown_away]:
        last = steps_of(record)[-1][2]
        winners = re.findall(r"(First|Second) (?:wins|has won)", last.text)
        assert winners == [search.verdict(record.position).winner], last.text
        assert last.figure.shows(record.position)


def test_no_step_adds_to_a_locked_pile():
    for locked, name in ((1, "a"), (2, "b"), (3, "c")):
        for chapter, _, step in steps_of(record_of("piles", "2 5 7", locked=locked)):
            if chapter == "mirror":
                assert not re.search(f"(Added|adds \\d+) to {name}\\b", step.text)
                assert step.figure.stock.locked not in step.figure.landing
