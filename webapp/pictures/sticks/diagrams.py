"""The proofs' small pictures: a strip and its echo, pairs of rows, a cut, and the recipe."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.sticks.explanation.figures import (
    CutFigure,
    EchoFigure,
    Pair,
    RecipeFigure,
    RowPairsFigure,
)
from solver.teaching.strip import Colour, StripCell
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.strip import words
from webapp.pictures.strip.tiles import SHADES
from webapp.pictures.timeline import Keyframe, Timeline, arrival

_MOST_STICKS, _STICK = 9, 15
_BAR = 540
# Every part of a bar has room for its label, and shares the rest by its length.
_NARROWEST = 58


class DiagramRow(NamedTuple):
    size: int
    shade: str
    face: str
    # Empty for a row that is too long to draw stick by stick.
    sticks: str


class Stretch(NamedTuple):
    x: int
    width: int


@draw.register
def _echo(figure: EchoFigure, controls: Controls) -> Drawing:
    return drawing(
        "sticks/echo",
        controls,
        earlier=draw(figure.earlier, replace(controls, name=f"{controls.name}-earlier")),
        later=draw(figure.later, replace(controls, name=f"{controls.name}-later")),
        period=figure.period,
    )


@draw.register
def _pairs(figure: RowPairsFigure, controls: Controls) -> Drawing:
    pairs = [
        (list(map(_row, pair.rows)), _row(StripCell(0, pair.together)), pair.caption)
        for pair in figure.pairs
    ]
    description = sentences(*map(_spoken, figure.pairs))
    longest = min(max(row.size for pair in figure.pairs for row in pair.rows), _MOST_STICKS)
    # Short rows leave room on the left, so the view moves by half of it.
    left = (_MOST_STICKS - longest) * _STICK // 2
    return drawing("sticks/pairs", controls, pairs=pairs, left=left, description=description)


def _row(cell: StripCell) -> DiagramRow:
    drawn = range(cell.size if cell.size <= _MOST_STICKS else 0)
    sticks = "".join(f"M{each * _STICK} -17v34" for each in drawn)
    face = words.face(cell, cell.colour) or "?"
    return DiagramRow(cell.size, SHADES.get(cell.colour, "bare"), face, sticks)


def _spoken(pair: Pair) -> str:
    first, second = (row.size for row in pair.rows)
    if pair.together is Colour.WINNING:
        return _("Rows of {first} and {second} are winning together.", first=first, second=second)
    if pair.together is Colour.LOSING:
        return _("Rows of {first} and {second} are losing together.", first=first, second=second)
    return _("Rows of {first} and {second}.", first=first, second=second)


@draw.register
def _cut(figure: CutFigure, controls: Controls) -> Drawing:
    period = figure.longer.size - figure.long.size
    lengths = (figure.short.size, figure.taken, figure.long.size, period)
    spare = _BAR - _NARROWEST * len(lengths)
    widths = [_NARROWEST + spare * length // sum(lengths) for length in lengths]
    short, taken, long, extra = map(Stretch, accumulate(widths, initial=0), widths)
    growth = Timeline().then("grow", 600, pause=300) if controls.animated else None
    return drawing(
        "sticks/cut",
        controls,
        figure=figure,
        shades=SHADES,
        short=short,
        taken=taken,
        long=long,
        extra=extra,
        period=period,
        size=sum(lengths) - period,
        growth=arrival(growth, Keyframe(x=-extra.width / 2, opacity=0)),
    )


@draw.register
def _recipe(figure: RecipeFigure, controls: Controls) -> Drawing:
    return drawing("sticks/recipe", controls, figure=figure)
