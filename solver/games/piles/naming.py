"""A pile has one name, in pictures, sentences and lists of moves."""

from solver.core.messages import pgettext
from solver.core.words import listed
from solver.games.piles.rules import Stock


def pile_name(pile: int | str) -> str:
    return pgettext("a move", "pile {pile}", pile=pile)


def open_piles(stock: Stock) -> str:
    return listed(map(pile_name, stock.open_piles), "or")
