"""A pile has one name, in pictures, sentences and lists of moves."""

from solver.core.formatting import listed
from solver.core.messages import pgettext
from solver.games.piles.rules import PileState


def pile_name(pile: int | str) -> str:
    return pgettext("a move", "pile {pile}", pile=pile)


def open_piles(state: PileState) -> str:
    return listed(map(pile_name, state.open_piles), "or")
