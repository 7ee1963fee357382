"""The three piles side by side: countable stones when they are small, and bars when not."""

from dataclasses import dataclass

from solver.core.messages import _, pgettext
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
    if figure.mirror:
        return dict(zip(piles, "abc", strict=True))
    return {pile: pgettext("a pile, in two characters", "P{pile}", pile=pile) for pile in piles}


def columns(figure: PilesFigure) -> list[Column]:
    stock = figure.stock
    totals = {pile: figure.size_after(pile) for pile in PILES}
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
        landing = _landing(figure, pile)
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
            _label(figure, pile),
        )

    return list(map(column, PILES))


def _landing(figure: PilesFigure, pile: int) -> str:
    total = figure.size_after(pile)
    if _warns_of_collision(figure, pile):
        return _("→ {size} equal!", size=grouped(total))
    return f"→ {grouped(total)}" if total > figure.stock.size(pile) else ""


def _label(figure: PilesFigure, pile: int) -> str:
    size, total = figure.stock.size(pile), figure.size_after(pile)
    if _warns_of_collision(figure, pile):
        return _(
            "Pile {pile}: {size}, would become {total}, equal to another",
            pile=pile,
            size=size,
            total=total,
        )
    if total > size:
        return _("Pile {pile}: {size}, would become {total}", pile=pile, size=size, total=total)
    if pile == figure.stock.locked:
        return _("Pile {pile}: {size}, locked", pile=pile, size=size)
    return _("Pile {pile}: {size}", pile=pile, size=size)


def _warns_of_collision(figure: PilesFigure, pile: int) -> bool:
    """A picture that hides the gaps is asking a question, and must not give this away either."""
    return figure.gaps and figure.would_collide(pile)
