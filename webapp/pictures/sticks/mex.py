"""The mex rule: each move points at its number, and the first number left alone is the row's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solver.core.formatting import listed
from solver.core.messages import _, sentences
from solver.games.sticks.explanation.figures import MexFigure, RowsLeft
from solver.teaching.strip import StripCell
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.strip import drawn_after
from webapp.pictures.strip.tiles import SHADES
from webapp.pictures.timeline import Keyframe, Timeline, arrival

_WIDTH = 560
# From the middle of one cell to the next: within a split, between moves, and between numbers.
_WITHIN, _BETWEEN, _SLOT = 64, 70, 58
_SPARE_BETWEEN = 34
_MOST_STICKS, _STICK = 8, 6
_ARROW_TOP, _SPLIT_ARROW_TOP, _ARROW_END = 108, 140, 182


class MexPart(NamedTuple):
    x: int
    cell: StripCell
    shade: str
    sticks: str


class MexOption(NamedTuple):
    x: int
    parts: Sequence[MexPart]
    number: int
    arrow: str
    head: str
    motion: str


class MexSlot(NamedTuple):
    x: int
    number: int
    is_reached: bool


@draw.register
def _mex(figure: MexFigure, controls: Controls) -> Drawing:
    timeline, is_told = Timeline(), figure.mex is not None
    reached = {option.number for option in figure.options} if is_told else set()
    slots = [
        MexSlot((2 * number - figure.slots + 1) * _SLOT // 2, number, number in reached)
        for number in range(figure.slots)
    ]
    phases = {
        number: timeline.then("reach", 220) if controls.animated else None
        for number in sorted(reached)
    }
    has_sticks = all(row.size <= _MOST_STICKS for each in figure.options for row in each.rows)
    options = [
        _option(remains, x, slots[remains.number].x, has_sticks=has_sticks)._replace(
            motion=arrival(phases.get(remains.number))
        )
        for remains, x in zip(figure.options, _middles(figure.options), strict=True)
    ]
    found = timeline.then("mex", 300, pause=150) if is_told and controls.animated else None
    return drawing(
        "sticks/mex",
        controls,
        figure=figure,
        strip=drawn_after(timeline, figure.strip, replace(controls, name=f"{controls.name}-strip")),
        width=2
        * (max(slots[-1].x, *(abs(part.x) for each in options for part in each.parts)) + 25),
        options=options,
        slots=slots,
        reach_motions={number: arrival(phase) for number, phase in phases.items()},
        mex_motion=arrival(found, Keyframe(y=-14, opacity=0)),
        description=sentences(*map(_spoken, figure.options)),
    )


def _middles(options: Sequence[RowsLeft]) -> list[int]:
    """Spread about 0, with more room between moves where there is any to spare."""
    spans = [_WITHIN * (len(option.rows) - 1) for option in options]
    gaps = max(len(options) - 1, 1)
    between = min(_BETWEEN + _SPARE_BETWEEN, (_WIDTH - 50 - sum(spans)) // gaps)
    left, middles = -(sum(spans) + between * (len(options) - 1)) // 2, []
    for span in spans:
        middles.append(left + span // 2)
        left += span + between
    return middles


def _option(remains: RowsLeft, x: int, slot: int, *, has_sticks: bool) -> MexOption:
    is_split = len(remains.rows) > 1
    shifts = (-_WITHIN // 2, _WITHIN // 2) if is_split else (0,)
    parts = [
        MexPart(x + shift, row, SHADES[row.colour], _sticks(row.size) if has_sticks else "")
        for row, shift in zip(remains.rows, shifts, strict=True)
    ]
    top = _SPLIT_ARROW_TOP if is_split else _ARROW_TOP
    bend = (top + _ARROW_END) // 2
    arrow = f"M{x} {top}C{x} {bend} {slot} {bend} {slot} {_ARROW_END}"
    return MexOption(x, parts, remains.number, arrow, f"M{slot} {_ARROW_END + 9}l-4.5-9h9z", "")


def _sticks(count: int) -> str:
    return "".join(f"M{(2 * each - count + 1) * _STICK // 2} 6v22" for each in range(count))


def _spoken(remains: RowsLeft) -> str:
    return _(
        "A move leaves {sizes}, with the number {number}.",
        sizes=listed(row.size for row in remains.rows),
        number=remains.number,
    )
