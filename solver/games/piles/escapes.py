"""How Second gets away from a slow offer."""

from dataclasses import dataclass
from enum import Enum, auto

from solver.games.piles import strategy
from solver.games.piles.rules import Stock


class Reason(Enum):
    NONE_EQUAL = auto()
    TALLEST_OPEN = auto()
    STEPS_DIFFER = auto()


@dataclass(frozen=True)
class Escape:
    """A reply that leaves First no nearer to winning, and what it spoils."""

    pile: int
    reason: Reason


def escape_by(stock: Stock, offer: int, pile: int) -> Escape | None:
    after = stock.add(offer, pile)
    if after.collided or strategy.turns_needed(after) < strategy.turns_needed(stock):
        return None
    if strategy.is_trap(stock):
        return Escape(pile, Reason.NONE_EQUAL)
    if strategy.largest_is_locked(after):
        return Escape(pile, Reason.STEPS_DIFFER)
    return Escape(pile, Reason.TALLEST_OPEN)


def best_escape(stock: Stock, offer: int) -> Escape | None:
    escapes = filter(None, (escape_by(stock, offer, pile) for pile in stock.open_piles))
    return max(
        escapes, key=lambda each: strategy.turns_needed(stock.add(offer, each.pile)), default=None
    )
