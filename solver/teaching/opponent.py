"""The computer as a player."""

from itertools import islice
from random import Random

from solver.core.position import P
from solver.teaching.presenter import Presenter

_CARELESS_SHARE = 0.4
_MOST_EQUAL_MOVES = 1000


def perfect_move(presenter: Presenter[P], position: P, rng: Random) -> str:
    return rng.choice(list(islice(presenter.game.best_moves(position), _MOST_EQUAL_MOVES)))


def fallible_move(presenter: Presenter[P], position: P, rng: Random) -> str:
    if rng.random() < _CARELESS_SHARE:
        return presenter.careless_move(position, rng)
    return perfect_move(presenter, position, rng)
