"""What is drawn between towers: their steps, a magnifier on a tiny one, and equal heights."""

from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from solver.core.messages import _
from solver.games.piles.escapes import Reason
from solver.games.piles.figures import Match, PilesFigure, Steps
from webapp.pictures.drawing import grouped
from webapp.pictures.piles.scale import Numeral, Scale, Sheet, in_order
from webapp.pictures.piles.towers import Tower

SMALLEST_VISIBLE = 3
_LEAST_RISE, _GREATEST_RISE = 7, 24
_LENS_GUTTER = 3


class Riser(NamedTuple):
    x: float
    low: float
    high: float
    label: Numeral
    label_y: float


@dataclass(frozen=True)
class Stairs:
    risers: list[Riser]
    # The line along the treads and risers, if the steps are equal.
    outline: str
    # The pile whose rod both steps are, if joined rods have just landed.
    rod_of: int | None


class Lens(NamedTuple):
    x: float
    y: float
    # The level that it magnifies.
    spot_y: float
    # The two towers' tops as seen through it: a pile and a path for each.
    tops: list[tuple[int, str]]
    label: Numeral


class Beam(NamedTuple):
    """A line that joins two equal heights."""

    offer: int
    pile: int
    path: str
    y: float
    badge_x: float


def stairs(figure: PilesFigure, sheet: Sheet, scale: Scale) -> Stairs | None:
    a, b, c = figure.stock.abc
    is_even = b - a == c - b
    reasons = figure.escapes.values()
    is_wanted = figure.steps is Steps.ALWAYS or (figure.steps is Steps.IF_EQUAL and is_even)
    if figure.offer or figure.stock.collided or not (is_wanted or Reason.STEPS_DIFFER in reasons):
        return None
    lefts = [x - sheet.tower / 2 for x in sheet.centres(figure.stock).values()]
    risers = []
    for left, (low, high) in zip(lefts[1:], pairwise((a, b, c)), strict=True):
        if (high - low) * scale.unit >= SMALLEST_VISIBLE:
            bottom, top = scale.y(low), scale.y(high)
            label_y = min((bottom + top) / 2, bottom - sheet.font * 0.8)
            risers.append(Riser(left, bottom, top, sheet.numeral(high - low), round(label_y, 1)))
    climb = "".join(f"H{riser.x}V{riser.high}" for riser in risers)
    outline = f"M{lefts[0]} {scale.y(a)}{climb}H{lefts[2] + sheet.tower}"
    rod_of = figure.stock.by_size[0] if figure.is_built_of_rods else None
    # Steps that Second has escaped into must not look like the trap.
    is_outlined = is_even and risers and not rod_of and Reason.TALLEST_OPEN not in reasons
    return Stairs(risers, outline if is_outlined else "", rod_of)


def lenses(figure: PilesFigure, sheet: Sheet, scale: Scale, towers: list[Tower]) -> list[Lens]:
    size, centres = figure.stock.size, sheet.centres(figure.stock)
    tiny = {
        (low, high): gap
        for low, high in pairwise(centres)
        if 0 < (gap := size(high) - size(low)) * scale.unit < SMALLEST_VISIBLE
    }

    def lens(low: int, high: int, gap: int) -> Lens:
        # Two lenses share a magnification, unless that would hide the smaller gap again.
        rise = max(_GREATEST_RISE * gap / max(tiny.values()), _LEAST_RISE)
        spot_y = scale.y(size(low))
        labels = [y for tower in towers if tower.pile in (low, high) for y in tower.label_ys]
        return Lens(
            (centres[low] + centres[high]) / 2,
            _clear_of(labels, min(spot_y, -scale.plinth - sheet.lens - 24), sheet),
            spot_y,
            [
                (low, _seen_top(-1, rise / 2, sheet.lens)),
                (high, _seen_top(1, -rise / 2, sheet.lens)),
            ],
            sheet.fitted(_("{gap} apart", gap=grouped(gap))),
        )

    return [lens(*piles, gap) for piles, gap in tiny.items()]


def _clear_of(labels: list[float], wanted: float, sheet: Sheet) -> float:
    """The nearest y to the one wanted at which a lens and its own label cover no other."""
    below, above = sheet.lens + sheet.font // 2, sheet.lens + 2 * sheet.font
    places = [wanted, *(y - below for y in labels), *(y + above for y in labels)]
    clear = (
        y
        for y in places
        if above - sheet.room - sheet.above <= y <= -sheet.lens - 4
        and not any(y - above + 1 < label < y + below - 1 for label in labels)
    )
    # Any lower, and a long label would lie across the towers.
    return min(clear, key=lambda y: (y > wanted, abs(y - wanted)), default=wanted)


def _seen_top(side: int, y: float, r: int) -> str:
    """The part of a lens that is below y, on its left (−1) or right (1)."""
    inner = side * _LENS_GUTTER
    outer, bottom = side * sqrt(r**2 - y**2), sqrt(r**2 - inner**2)
    return f"M{inner} {y:.1f}H{outer:.1f}A{r} {r} 0 0 {int(side > 0)} {inner} {bottom:.1f}z"


def beams(figure: PilesFigure, sheet: Sheet, scale: Scale) -> list[Beam]:
    stock, centres = figure.stock, sheet.centres(figure.stock)
    equal = [
        Match(0, pile, other)
        for pile, other in pairwise(in_order(stock))
        if stock.size(pile) == stock.size(other)
    ]

    def beam(offer: int, pile: int, other: int) -> Beam:
        left, right, y = centres[pile], centres[other], scale.y(stock.size(other))
        # In two halves, so that it does not strike out whatever stands between.
        half, reach = sheet.tower / 2, sheet.pitch - 6 * (right - left > sheet.pitch)
        path = f"M{left - half} {y}h{reach}M{right + half} {y}h-{reach}"
        return Beam(offer, pile, path, y, left + sheet.pitch / 2)

    return [beam(*match) for match in equal or figure.matches()]
