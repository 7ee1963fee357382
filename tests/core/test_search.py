from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, product
from operator import xor
from random import Random

import pytest

from solver.core.induction import Budget
from solver.core.position import Outcome, Player, Verdict
from solver.core.record import Record
from solver.core.search import Search
from solver.games import catalogue
from solver.games.grid import strategy
from tests.nim import BUNDLE, Nim
from tests.positions import is_quick_to_search, random_game, random_grid
from tests.reference_solver import ReferenceSolver


@dataclass(frozen=True)
class Counter:
    """A number, and a function that says where it may go."""

    number: int
    onward: object
    to_move: Player = Player.FIRST

    def outcome(self):
        return None if self.number else Outcome(self.to_move.other, "")

    def moves_to_search(self):
        return map(str, self.onward(self.number))

    def play(self, move):
        return replace(self, number=int(move), to_move=self.to_move.other)


@pytest.mark.parametrize("name", catalogue.names())
def test_it_agrees_with_the_reference_solver(name):
    rng, reference_solver = Random(1), ReferenceSolver()
    for record in filter(is_quick_to_search, (random_game(name, rng, 1) for _ in range(40))):
        search, position = Search(), record.position
        truth = reference_solver.verdict(position)
        assert search.verdict(position) == truth
        onward = Verdict(truth.winner, truth.moves_left - 1)
        moves = () if record.over else position.moves_to_search()
        best = [move for move in moves if reference_solver.verdict(position.play(move)) == onward]
        assert list(search.best_moves(position)) == best


def test_grundy_numbers_are_given_where_they_mean_something():
    search, rng = Search(), Random(2)
    for heaps in product(range(5), repeat=3):
        assert search.value(Nim(heaps)).grundy == reduce(xor, heaps)
    for grid in (random_grid(rng, rng.randint(1, 2)) for _ in range(40)):
        assert search.value(grid).grundy == (None if grid.misere else strategy.nim_sum(grid))


def test_a_long_game_needs_no_deep_stack():
    assert Search().value(Counter(20_001, lambda n: [n - 1])) == (True, 20_001, 1)


@pytest.mark.parametrize("onward", [lambda n: [n + 1], lambda n: count(), lambda n: [0, n % 3 + 1]])
def test_an_endless_game_endless_moves_and_a_circle_are_not_known(onward):
    assert Search(Budget(500, 5_000)).verdict(Counter(1, onward)) == Verdict(None)


@pytest.mark.parametrize(("enough", "short"), [((8, 99), (7, 99)), ((99, 13), (99, 12))])
def test_the_budget_is_exact_and_earlier_searches_do_not_stretch_it(enough, short):
    # From a heap of 4 there are 8 positions, counting whose move it is, and 13 moves.
    heap = Nim((4,))
    assert Search(Budget(*enough)).value(heap)
    practised = Search(Budget(*short))
    assert practised.value(heap.play("1-1"))
    assert practised.value(heap) is None


def test_a_game_that_starts_past_the_budget_is_known_from_where_it_fits():
    game = replace(BUNDLE.game, strategy=Search(Budget(positions=20)))
    record = Record.replay(game, Nim((40,)), ["1-1"] * 39)
    alone = [Search(Budget(positions=20)).verdict(position) for position in record.positions]
    assert list(record.verdicts) == alone
    assert (alone[0].winner, alone[-1].winner) == (None, Player.SECOND)
    assert list(game.best_moves(record.start)) == ["1-40"]
