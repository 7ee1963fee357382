"""The piles on a number line, with their gaps, their landings and their mirror images."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver.core.messages import _
from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES
from webapp.pictures.drawing import Label, grouped, text_width

WIDTH = 600
LINE_Y = 352
_MARGIN = 40
_LEAST_GAP = 30
_FONT = 19
_LINE_HEIGHT = 21
_MOST_TICKS = 40


class Marker(NamedTuple):
    pile: int
    x: float
    # How far it is raised, to clear another at the same place.
    lift: int = 0


class Arc(NamedTuple):
    pile: int
    start: float
    end: float
    rise: int
    lift: int


@dataclass(frozen=True)
class NumberLine:
    markers: list[Marker]
    arcs: list[Arc]
    ticks: list[float]
    values: list[Label]
    brackets: list[tuple[float, float, float]]
    gaps: list[Label]
    gaps_equal: bool
    mirror: float | None
    to_scale: bool
    height: int


def number_line(figure: PilesFigure) -> NumberLine:
    stock, (a, b, c) = figure.stock, figure.stock.abc
    arrivals = {pile: figure.image(pile) for pile in figure.reflected}
    arrivals |= {pile: figure.size_after(pile) for pile in figure.landing}
    shown = sorted({*stock.sizes, *arrivals.values()})
    # Room is kept for the images, so that nothing shifts when they appear.
    images = map(figure.image, PILES if figure.mirror else ())
    places, to_scale = _places(sorted({*shown, *images}))
    values = _staggered(((places[value], grouped(value)) for value in shown), LINE_Y + 34)
    bracket_y = max(label.y for label in values) + 14
    spans = [(low, high) for low, high in ((a, b), (b, c)) if figure.gaps and low < high]
    gaps = _staggered(
        (
            ((places[low] + places[high]) / 2, _("gap {size}", size=grouped(high - low)))
            for low, high in spans
        ),
        bracket_y + 24,
    )
    first, last = min(places), max(places)
    ticks = range(first, last + 1) if to_scale and last - first <= _MOST_TICKS else ()
    return NumberLine(
        markers=[
            Marker(p, places[stock.size(p)], 26 * stock.sizes[: p - 1].count(stock.size(p)))
            for p in PILES
        ],
        arcs=[
            Arc(
                pile,
                places[stock.size(pile)],
                places[value],
                50 + 14 * n,
                26 * (value in stock.sizes),
            )
            for n, (pile, value) in enumerate(arrivals.items())
        ],
        ticks=[
            round(_MARGIN + (WIDTH - 2 * _MARGIN) * (n - first) / (last - first), 1) for n in ticks
        ],
        values=values,
        brackets=[(places[low] + 2, places[high] - 2, bracket_y) for low, high in spans],
        gaps=gaps,
        gaps_equal=b - a == c - b,
        mirror=places[c] if figure.mirror else None,
        to_scale=to_scale,
        height=max(
            446, round(max(label.y for label in (*values, *gaps))) + (16 if to_scale else 32)
        ),
    )


def _places(values: list[int]) -> tuple[dict[int, float], bool]:
    """Each value's x, and whether that is to scale. Gaps too narrow to see are widened alike."""
    gaps = [high - low for low, high in pairwise(values)]
    narrow: list[int] = []
    for gap in sorted(gaps):
        scale = (WIDTH - 2 * _MARGIN - _LEAST_GAP * len(narrow)) / (sum(gaps) - sum(narrow))
        if gap * scale >= _LEAST_GAP - 4:
            break
        narrow.append(gap)
    widths = (_LEAST_GAP if gap in narrow else gap * scale for gap in gaps)
    xs = (round(x, 1) for x in accumulate(widths, initial=_MARGIN))
    return dict(zip(values, xs, strict=True)), not narrow


def _staggered(labels: Iterable[tuple[float, str]], top: float) -> list[Label]:
    """Labels from left to right, each on the first line where it fits."""
    line_ends: list[float] = []
    placed = []
    for wanted, text in labels:
        half = text_width(text, _FONT) * 0.46
        x = round(min(max(wanted, half + 2), WIDTH - half - 2), 1)
        line = next((n for n, end in enumerate(line_ends) if end + 6 < x - half), len(line_ends))
        line_ends[line : line + 1] = [x + half]
        placed.append(Label(x, top + line * _LINE_HEIGHT, text))
    return placed
