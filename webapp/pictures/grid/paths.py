"""SVG path data for the marks on a close-up."""

import math
from collections.abc import Iterable
from functools import lru_cache

from solver.games.grid.board import Cell
from solver.games.grid.rules import Move

UNIT = 40
_ARROW_CLEARANCE = 11
_ARROW_HEAD = 7


def centre(cell: Cell) -> tuple[int, int]:
    return cell.column * UNIT - UNIT // 2, cell.row * UNIT - UNIT // 2


@lru_cache(1024)
def _square(cell: Cell, inset: int) -> str:
    side = UNIT - 2 * inset
    x, y = (cell.column - 1) * UNIT + inset, (cell.row - 1) * UNIT + inset
    return f"M{x} {y}h{side}v{side}h-{side}z"


def squares(cells: Iterable[Cell], inset: int) -> str:
    return "".join([_square(cell, inset) for cell in cells])


def segment(move: Move) -> str:
    (x, y), (to_x, to_y) = map(centre, move)
    return f"M{x} {y}L{to_x} {to_y}"


def arrow(move: Move) -> str:
    (x, y), (to_x, to_y) = map(centre, move)
    angle = math.atan2(to_y - y, to_x - x)

    def point(x: float, y: float, distance: float, turn: float = 0) -> tuple[float, float]:
        return x + distance * math.cos(angle + turn), y + distance * math.sin(angle + turn)

    tail, tip = point(x, y, _ARROW_CLEARANCE), point(to_x, to_y, -_ARROW_CLEARANCE)
    left, right = (point(*tip, -_ARROW_HEAD, turn) for turn in (0.55, -0.55))
    return "M{:.1f} {:.1f}L{:.1f} {:.1f}M{:.1f} {:.1f}L{:.1f} {:.1f}L{:.1f} {:.1f}".format(
        *tail, *tip, *left, *tip, *right
    )


def cross(cell: Cell) -> str:
    x, y = centre(cell)
    return f"M{x - 15} {y + 6}l9 9m0 -9l-9 9"
