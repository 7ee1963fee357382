"""The three piles side by side: countable stones when they are small, and bars when not."""

from dataclasses import dataclass

from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES
from webapp.pictures.drawing import grouped, size_to_fit

_FLOOR = 205
_TALLEST = 132
_TEXT_ROOM = 190
# Stones to a row, and the room for each, by the most that a pile may then hold.
_STONE_LAYOUTS = {20: (5, 32), 30: (5, 22), 80: (10, 16.5)}
_NEARLY_EQUAL = 0.1


@dataclass(frozen=True)
class Column:
    pile: int
    x: int
    size: str
    size_font: float
    is_locked: bool
    is_equal: bool
    # Where each stone lies, and whether it is only on offer.
    stones: list[tuple[float, float, bool]]
    radius: float
    bar: float
    offered_bar: float
    # True where the bars' common base is left out, so that their differences show.
    is_cut: bool
    landing: str
    landing_font: float
    label: str


def names(figure: PilesFigure) -> dict[int, str]:
    """The piles as a, b and c beside the mirror, whose formula calls them so."""
    piles = figure.stock.by_size
    return dict(zip(piles, "abc" if figure.mirror else [f"P{p}" for p in piles], strict=True))


def columns(figure: PilesFigure) -> list[Column]:
    stock, offer = figure.stock, figure.offer or 0
    totals = {p: stock.size(p) + (offer if p in figure.landing else 0) for p in PILES}
    least, most = min(stock.sizes), max(totals.values())
    across, pitch = next((v for k, v in _STONE_LAYOUTS.items() if most <= k), (0, 0.0))
    is_cut = not across and most - least < _NEARLY_EQUAL * most

    def height(size: int) -> float:
        share = 0.45 + 0.55 * (size - least) / (most - least) if is_cut else size / most
        return round(max(_TALLEST * share, 3), 1)

    def column(pile: int) -> Column:
        size, total, x = stock.size(pile), totals[pile], 200 * pile - 100
        stones = [
            (
                x + (n % across - (across - 1) / 2) * pitch,
                _FLOOR - (n // across + 0.5) * pitch,
                n >= size,
            )
            for n in range(total if across else 0)
        ]
        written = f"{names(figure)[pile]} = {grouped(size)}" if figure.mirror else grouped(size)
        label, landing = f"Pile {pile}: {size}", ""
        if pile == stock.locked:
            label += ", locked"
        if total > size:
            collides = figure.gaps and total in stock.sizes
            landing = f"→ {grouped(total)}{' equal!' * collides}"
            label += f", would become {total}{', equal to another' * collides}"
        return Column(
            pile,
            x,
            written,
            size_to_fit(written, _TEXT_ROOM, 30),
            pile == stock.locked,
            stock.sizes.count(size) > 1,
            stones,
            round(pitch * 0.43, 1),
            height(size),
            height(total) if total > size else 0,
            is_cut,
            landing,
            size_to_fit(landing, _TEXT_ROOM, 21),
            label,
        )

    return list(map(column, PILES))
