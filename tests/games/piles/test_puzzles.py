import pytest

from solver.core.position import Player
from solver.games.piles import strategy
from solver.games.piles.rules import Piles
from solver.teaching.puzzle import LEVELS
from tests.games.support import assert_even, drawn, played_well
from tests.yardstick import Yardstick

pytestmark = pytest.mark.parametrize("level", LEVELS)


def test_piles_within(level):
    puzzles = drawn("piles", "within", level, 400)
    for puzzle in puzzles[:40]:
        possible = strategy.verdict(puzzle.position).winner is Player.FIRST
        assert puzzle.scene(["no"]).correct != possible
        assert played_well(puzzle, "yes", Player.FIRST).correct == possible
    assert_even((p.games[0].verdicts[0].winner for p in puzzles), 2)


def test_piles_trap_has_exactly_one_answer(level):
    for puzzle in drawn("piles", "trap", level, 10):
        piles = puzzle.position
        right = [offer for offer in piles.moves_to_search() if puzzle.scene([offer]).correct]
        assert len(right) == 1
        for pile in piles.stock.open_piles:
            after = piles.stock.add(int(right[0]), pile)
            assert Yardstick().verdict(Piles(after, 1)).winner is Player.FIRST


def test_piles_reply(level):
    answers = []
    for puzzle in drawn("piles", "reply", level, 400):
        piles = puzzle.position
        lasts = {p: strategy.verdict(piles.play(p)).moves_left for p in piles.moves_to_search()}
        worse, better = sorted(lasts, key=lasts.get)
        assert [puzzle.scene([pile]).correct for pile in (worse, better)] == [False, True]
        answers.append((better, piles.stock.size(int(better)) > piles.stock.size(int(worse))))
    assert_even(answers, 6)
