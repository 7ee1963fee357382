"""The strip's cells, as they are drawn."""

from collections.abc import Mapping
from typing import NamedTuple

from solver.teaching.strip import Colour, StripCell, StripFigure
from webapp.pictures.drawing import Controls, size_to_fit
from webapp.pictures.shapes import Box, Disc, Group, Text
from webapp.pictures.strip import words

_SHADES = {Colour.WINNING: "win", Colour.LOSING: "lose"}
# A cell's outline, about its middle.
SQUARE = (-21.5, -21.5, 43, 43, 7)
FONT = 21
_FACE_WIDTH = 42


class StripTile(NamedTuple):
    size: int
    x: int
    shade: str
    face: str
    # The face's font size, where the strip's own would not fit.
    face_size: float | None
    label: str
    is_held: bool
    # "right", "wrong" or nothing.
    badge: str
    # The motion of a blank that lies over it at first.
    cover: str
    tag: str
    # The share of a class that marked it.
    heat: float
    action: str | None
    spoken: str


def lone_cell(x: float, y: float, cell: StripCell, scale: float = 1) -> Group:
    """One of the strip's cells, for another picture."""
    shapes = [Box(*SQUARE), Disc(0, 0, 15), Text(0, 0, words.face(cell, cell.colour) or "?")]
    return Group(shapes, x, y, scale, role=f"square {_SHADES.get(cell.colour, 'bare')}")


def tile(
    cell: StripCell,
    x: int,
    figure: StripFigure,
    controls: Controls,
    font: float,
    covers: Mapping[int, str],
) -> StripTile:
    size, mark = cell.size, figure.marks.get(cell.size)
    colour, badge = cell.colour, "right" if size in figure.chosen else ""
    if mark and colour is Colour.HIDDEN:
        colour = mark
    elif mark:
        badge = "right" if mark is colour else "wrong"
    face = words.face(cell, colour)
    fitted = size_to_fit(face, _FACE_WIDTH, font)
    action = figure.actions.get(size)
    is_clickable = action is not None and controls.is_clickable
    return StripTile(
        size,
        x,
        _SHADES.get(colour, "bare"),
        face,
        fitted if fitted < font else None,
        words.label(size),
        size in figure.in_hand,
        badge,
        covers.get(size, ""),
        controls.tags.get(action or "", ""),
        round(controls.shares.get(action or "", 0), 2) if controls.is_heat_map else 0,
        action if is_clickable else None,
        words.spoken(cell, figure) if is_clickable else "",
    )
