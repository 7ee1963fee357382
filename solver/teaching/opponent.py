"""The computer as a player."""

from itertools import islice
from random import Random

from solver.core.game import Game, P
from solver.teaching.coach import coach

_CARELESS_SHARE = 0.4
_MOST_EQUAL_MOVES = 1000


def perfect_move(game: Game[P], position: P, rng: Random) -> str:
    return rng.choice(list(islice(game.best_moves(position), _MOST_EQUAL_MOVES)))


def fallible_move(game: Game[P], position: P, rng: Random) -> str:
    if rng.random() < _CARELESS_SHARE:
        return coach(game).careless_move(position, rng)
    return perfect_move(game, position, rng)
