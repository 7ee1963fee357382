"""SVG path data for the marks on a close-up."""

import math
from collections.abc import Iterable
from functools import lru_cache

from solver.games.grid.board import Cell
from solver.games.grid.rules import Move
from webapp.pictures.drawing import Box

UNIT = 40
_CORNER = 3
# A line keeps this far from the middle of a cell, where the label is; and an arrow's tip, which
# meets a disc, a little further.
_CLEARANCE = 9
_TIP_CLEARANCE = 12.5
_HEAD_LENGTH = 4.4
_HEAD_WIDTH = 3.8


@lru_cache(4096)
def centre(cell: Cell) -> tuple[int, int]:
    return cell.column * UNIT - UNIT // 2, cell.row * UNIT - UNIT // 2


def dots(cells: Iterable[Cell]) -> str:
    """Strokes of no length, which round caps turn into discs."""
    return "".join([_to(cell) + "h0" for cell in cells])


def tiles(cells: Iterable[Cell]) -> str:
    """Small squares, which a thick stroke fills out and rounds."""
    return "".join([_to(cell) + "m-15-15h30v30h-30z" for cell in cells])


@lru_cache(64)
def lattice(area: Box) -> str:
    x, y, width, height = map(int, area)
    across = "".join(f"M{x} {line}h{width}" for line in range(y, y + height + 1, UNIT))
    return across + "".join(f"M{line} {y}v{height}" for line in range(x, x + width + 1, UNIT))


def outlines(cells: Iterable[Cell], inset: int = 2) -> str:
    r, half = _CORNER, UNIT // 2 - inset
    side = 2 * (half - r)
    outline = (
        f"m{r - half} {-half}h{side}q{r} 0 {r} {r}v{side}q0 {r} {-r} {r}"
        f"h{-side}q{-r} 0 {-r} {-r}v{-side}q0 {-r} {r} {-r}"
    )
    return "".join([_to(cell) + outline for cell in cells])


def rings(cells: Iterable[Cell]) -> str:
    return "".join([_to(cell) + "m-14 0a14 14 0 0 0 28 0a14 14 0 0 0-28 0" for cell in cells])


def crosses(cells: Iterable[Cell]) -> str:
    return "".join([_to(cell) + "m8-16l8 8m0-8l-8 8" for cell in cells])


def segments(moves: Iterable[Move]) -> str:
    return "".join(["{}L{} {}".format(_to(move.origin), *centre(move.target)) for move in moves])


@lru_cache(4096)
def arrows(moves: tuple[Move, ...]) -> str:
    return "".join([_to(move.origin) + _line(*_span(move), has_head=True) for move in moves])


def first_steps(moves: Iterable[Move]) -> str:
    """Each move as far as the next cell, with a head only if it ends there.

    Every cell on the way to a losing cell can move there too, so their first steps join up into
    one arrow, where whole arrows would lie on top of each other.
    """
    return "".join(dict.fromkeys(map(_first_step, moves)))


@lru_cache(4096)
def _first_step(move: Move) -> str:
    down, across = _span(move)
    steps = max(down, across)
    return _to(move.origin) + _line(down // steps, across // steps, has_head=steps == 1)


@lru_cache(4096)
def _to(cell: Cell) -> str:
    return "M{} {}".format(*centre(cell))


def _span(move: Move) -> tuple[int, int]:
    return move.target.row - move.origin.row, move.target.column - move.origin.column


@lru_cache(1024)
def _line(down: int, across: int, *, has_head: bool) -> str:
    """Relative to the middle of its first cell."""
    cells = math.hypot(down, across)

    def offset(along: float, aside: float = 0) -> str:
        x, y = along * across - aside * down, along * down + aside * across
        return f"{round(x / cells, 1):g} {round(y / cells, 1):g}"

    end = _TIP_CLEARANCE + _HEAD_LENGTH if has_head else _CLEARANCE
    shaft = f"m{offset(_CLEARANCE)}l{offset(cells * UNIT - _CLEARANCE - end)}"
    half = _HEAD_WIDTH / 2
    head = f"m{offset(0, half)}l{offset(_HEAD_LENGTH, -half)} {offset(-_HEAD_LENGTH, -half)}z"
    return shaft + head if has_head else shaft
