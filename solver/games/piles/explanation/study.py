"""The position that the piles' explanation works on."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from solver.core.caching import cached_property
from solver.core.errors import InputError
from solver.core.position import Player
from solver.core.record import Record
from solver.games.piles import strategy
from solver.games.piles.figures import Branch
from solver.games.piles.rules import Piles, Stock


class Moment(Enum):
    """How far a game has been taken back."""

    NOW = auto()
    BEFORE_THE_OFFER = auto()
    BEFORE_THE_LAST_TURN = auto()


@dataclass(frozen=True)
class Study:
    """A game, taken back to just before an offer if it stands in mid-turn or has ended."""

    record: Record[Piles]
    whole: Record[Piles]

    @classmethod
    def of(cls, record: Record[Piles]) -> "Study":
        made = len(record.moves)
        return cls(record.until(made - 2 if record.over else made - made % 2), record)

    @property
    def stock(self) -> Stock:
        return self.record.position.stock

    @property
    def moment(self) -> Moment:
        if self.whole.over:
            return Moment.BEFORE_THE_LAST_TURN
        return Moment.BEFORE_THE_OFFER if self.whole.position.offer else Moment.NOW

    @property
    def is_within_limits(self) -> bool:
        return strategy.verdict(self.record.position).winner is Player.FIRST

    @cached_property
    def branches(self) -> tuple[Branch, ...]:
        """Every way in which the strategy can go, each branch before its continuations."""
        return tuple(_grow((), self.stock))

    def game_at(self, stock: Stock) -> Record[Piles] | None:
        """The game played on to these piles, if the strategy leads there within the limits."""
        branch = next((branch for branch in self.branches if branch.stock == stock), None)
        if branch is None:
            return None
        record = self.record
        try:
            for pile in branch.path:
                offer = strategy.planned_offer(record.position.stock)
                record = record.play(str(offer)).play(str(pile))
        except InputError:
            return None
        return record


def _grow(path: tuple[int, ...], stock: Stock) -> Iterator[Branch]:
    if stock.collided:
        yield Branch(path, stock, None)
        return
    offer = strategy.planned_offer(stock)
    yield Branch(path, stock, offer)
    for pile in stock.by_size:
        if pile != stock.locked:
            yield from _grow((*path, pile), stock.add(offer, pile))


def names(stock: Stock) -> dict[str, object]:
    """What the listing's names hold once it has sorted these piles."""
    a, b, c = stock.abc
    return {"a": a, "b": b, "c": c, "locked": stock.size(stock.locked) if stock.locked else None}
