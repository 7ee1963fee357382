"""What a picture of the piles shows."""

from dataclasses import dataclass

from solver.core.position import Position
from solver.games.piles.rules import Piles, Stock
from solver.teaching.figures import Figure


@dataclass(frozen=True)
class PilesFigure(Figure):
    stock: Stock
    # Shown as the place where each pile in `landing` would land.
    offer: int | None = None
    landing: tuple[int, ...] = ()
    gaps: bool = False
    # Draws a mirror at the largest pile, with the images of these piles in it.
    mirror: bool = False
    reflected: tuple[int, ...] = ()
    caption: str = ""

    def size_after(self, pile: int) -> int:
        """A pile's size with the offer, if the offer is shown landing on it."""
        return self.stock.size(pile) + ((self.offer or 0) if pile in self.landing else 0)

    def would_collide(self, pile: int) -> bool:
        after = self.size_after(pile)
        return after != self.stock.size(pile) and after in self.stock.sizes

    def image(self, pile: int) -> int:
        """Where a pile appears in the mirror."""
        return 2 * max(self.stock.sizes) - self.stock.size(pile)

    def shows(self, position: Position) -> bool:
        """An offer in the picture may be one that is still to be made."""
        return (
            isinstance(position, Piles)
            and position.stock == self.stock
            and position.offer in (None, self.offer)
        )


@dataclass(frozen=True)
class Branch:
    """A node of the strategy's tree. The path is Second's replies so far."""

    path: tuple[int, ...]
    stock: Stock
    # First's next offer; None once two piles are equal.
    offer: int | None

    @property
    def key(self) -> str:
        return ",".join(map(str, self.path)) or "root"


@dataclass(frozen=True)
class TreeFigure(Figure):
    branches: tuple[Branch, ...]
    current: Branch
    piles: PilesFigure

    def shows(self, position: Position) -> bool:
        return self.piles.shows(position)


def offered(stock: Stock, offer: int | None, *, gaps: bool = True) -> PilesFigure:
    """The piles, with a preview of an offer on every pile that may take it."""
    return PilesFigure(stock, offer, tuple(stock.open_piles) if offer else (), gaps)
