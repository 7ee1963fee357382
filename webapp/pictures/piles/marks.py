"""What is drawn between towers: their steps, a magnifier on a tiny one, and equal heights."""

from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from solver.core.messages import _
from solver.games.piles.presentation.escapes import Escape
from solver.games.piles.presentation.figures import EqualisingOffer, PilesFigure, StepMarks
from webapp.pictures.drawing import grouped
from webapp.pictures.piles.scale import FittedText, Scale, TowerArea, in_order
from webapp.pictures.piles.towers import Tower

SMALLEST_VISIBLE = 3
_LEAST_RISE, _GREATEST_RISE = 7, 24
_MAGNIFIER_GUTTER = 3


class StepMark(NamedTuple):
    x: float
    low: float
    high: float
    label: FittedText
    label_y: float


@dataclass(frozen=True)
class Stairs:
    step_marks: list[StepMark]
    # The line along the treads and step marks, if the steps are equal.
    outline: str
    # The pile whose rod both steps are, if joined rods have just landed.
    rod_of: int | None


class Magnifier(NamedTuple):
    x: float
    y: float
    # The level that it magnifies.
    spot_y: float
    # The two towers' tops as seen through it: a pile and a path for each.
    tops: list[tuple[int, str]]
    label: FittedText


class LevelLine(NamedTuple):
    """A line that joins two equal heights."""

    offer: int
    pile: int
    path: str
    y: float
    badge_x: float


def stairs(figure: PilesFigure, area: TowerArea, scale: Scale) -> Stairs | None:
    a, b, c = figure.state.abc
    is_even = b - a == c - b
    reasons = figure.escapes.values()
    is_wanted = figure.steps is StepMarks.ALWAYS or (figure.steps is StepMarks.IF_EQUAL and is_even)
    if figure.offer or figure.state.collided or not (is_wanted or Escape.STEPS_DIFFER in reasons):
        return None
    lefts = [x - area.tower / 2 for x in area.centres(figure.state).values()]
    step_marks = []
    for left, (low, high) in zip(lefts[1:], pairwise((a, b, c)), strict=True):
        if (high - low) * scale.unit >= SMALLEST_VISIBLE:
            bottom, top = scale.y(low), scale.y(high)
            label_y = min((bottom + top) / 2, bottom - area.font * 0.8)
            step_marks.append(
                StepMark(left, bottom, top, area.numeral(high - low), round(label_y, 1))
            )
    climb = "".join(f"H{step_mark.x}V{step_mark.high}" for step_mark in step_marks)
    outline = f"M{lefts[0]} {scale.y(a)}{climb}H{lefts[2] + area.tower}"
    rod_of = figure.state.by_size[0] if figure.is_built_of_rods else None
    # Steps that Second has escaped into must not look like the trap.
    is_outlined = is_even and step_marks and not rod_of and Escape.TALLEST_OPEN not in reasons
    return Stairs(step_marks, outline if is_outlined else "", rod_of)


def magnifiers(
    figure: PilesFigure, area: TowerArea, scale: Scale, towers: list[Tower]
) -> list[Magnifier]:
    size, centres = figure.state.size, area.centres(figure.state)
    tiny = {
        (low, high): gap
        for low, high in pairwise(centres)
        if 0 < (gap := size(high) - size(low)) * scale.unit < SMALLEST_VISIBLE
    }

    def magnifier(low: int, high: int, gap: int) -> Magnifier:
        # Two magnifiers share a magnification, unless that would hide the smaller gap again.
        rise = max(_GREATEST_RISE * gap / max(tiny.values()), _LEAST_RISE)
        spot_y = scale.y(size(low))
        labels = [y for tower in towers if tower.pile in (low, high) for y in tower.label_ys]
        return Magnifier(
            (centres[low] + centres[high]) / 2,
            _clear_of(labels, min(spot_y, -scale.base_height - area.magnifier - 24), area),
            spot_y,
            [
                (low, _seen_top(-1, rise / 2, area.magnifier)),
                (high, _seen_top(1, -rise / 2, area.magnifier)),
            ],
            area.fitted(_("{gap} apart", gap=grouped(gap))),
        )

    return [magnifier(*piles, gap) for piles, gap in tiny.items()]


def _clear_of(labels: list[float], wanted: float, area: TowerArea) -> float:
    """The nearest y to the one wanted at which a magnifier and its own label cover no other."""
    below, above = area.magnifier + area.font // 2, area.magnifier + 2 * area.font
    places = [wanted, *(y - below for y in labels), *(y + above for y in labels)]
    clear = (
        y
        for y in places
        if above - area.room - area.above <= y <= -area.magnifier - 4
        and not any(y - above + 1 < label < y + below - 1 for label in labels)
    )
    # Any lower, and a long label would lie across the towers.
    return min(clear, key=lambda y: (y > wanted, abs(y - wanted)), default=wanted)


def _seen_top(side: int, y: float, r: int) -> str:
    """The part of a magnifier that is below y, on its left (−1) or right (1)."""
    inner = side * _MAGNIFIER_GUTTER
    outer, bottom = side * sqrt(r**2 - y**2), sqrt(r**2 - inner**2)
    return f"M{inner} {y:.1f}H{outer:.1f}A{r} {r} 0 0 {int(side > 0)} {inner} {bottom:.1f}z"


def level_lines(figure: PilesFigure, area: TowerArea, scale: Scale) -> list[LevelLine]:
    state, centres = figure.state, area.centres(figure.state)
    equal = [
        EqualisingOffer(0, pile, other)
        for pile, other in pairwise(in_order(state))
        if state.size(pile) == state.size(other)
    ]

    def level_line(offer: int, pile: int, other: int) -> LevelLine:
        left, right, y = centres[pile], centres[other], scale.y(state.size(other))
        # In two halves, so that it does not strike out whatever stands between.
        half, reach = area.tower / 2, area.pitch - 6 * (right - left > area.pitch)
        path = f"M{left - half} {y}h{reach}M{right + half} {y}h-{reach}"
        return LevelLine(offer, pile, path, y, left + area.pitch / 2)

    return [level_line(*match) for match in equal or figure.matches()]
