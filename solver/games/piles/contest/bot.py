"""The contestant's side of the interactive protocol, played with the solver's strategy."""

from collections.abc import Iterator

from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.position import Player
from solver.games.piles import GAME

_LAST_WORDS = ("0", "-1")


def converse(heard: Iterator[str]) -> Iterator[str]:
    """The lines to print, each given as soon as the lines heard allow."""
    piles = GAME.open(Start(next(heard, "")))
    yield Player.FIRST
    while not piles.outcome():
        offer = GAME.best_move(piles)
        yield offer
        reply = next(heard, None)
        if reply is None:
            raise InputError(f"The input ended with no reply to the offer of {offer}.")
        if reply.strip() in _LAST_WORDS:
            return
        piles = piles.play(offer).play(reply.strip())
