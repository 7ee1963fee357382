"""A whole large board as one path a colour, with a cell as the unit."""

import math
import re
from dataclasses import dataclass

from solver.core.messages import _
from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure, Shades
from solver.games.grid.rules import Piece
from webapp.pictures.grid.closeup import SHADE_CLASSES
from webapp.pictures.grid.window import fits_whole

_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


@dataclass(frozen=True)
class Overview:
    height: int
    width: int
    description: str
    # The commonest shade is the background, and needs no path.
    background: str
    shades: dict[str, str]
    flipped: str
    trail: str
    golden_lines: str
    pieces: tuple[Cell, ...]


def overview(figure: BoardFigure) -> Overview:
    grid, cells = figure.grid, "".join(figure.shades)
    background, *others = sorted("".join(SHADE_CLASSES), key=cells.count, reverse=True)
    return Overview(
        grid.board.height,
        grid.board.width,
        _(
            "A board of {height} by {width} cells, seen whole",
            height=grid.board.height,
            width=grid.board.width,
        ),
        SHADE_CLASSES[background],
        {SHADE_CLASSES[mark]: _runs(figure.shades, mark) for mark in others if mark in cells},
        "".join([f"M{column - 0.5} {row - 0.5}h0" for row, column in figure.ringed]),
        "".join(
            f"M{a.column - 0.5} {a.row - 0.5}L{b.column - 0.5} {b.row - 0.5}"
            for a, b in (*figure.trail, *figure.good_moves)
        ),
        _golden_lines(figure) if has_golden_lines(figure) else "",
        grid.pieces if figure.pieces else (figure.focus,) if figure.focus else (),
    )


def has_golden_lines(figure: BoardFigure) -> bool:
    """Wythoff's game is the queen on an open board, once every cell has its colour."""
    board = figure.grid.board
    cells = "".join(figure.shades)
    return figure.grid.piece is Piece.QUEEN and not fits_whole(board) and not cells.strip("WL")


def _runs(shades: Shades, mark: str) -> str:
    """Strokes one cell thick, along each run of a shade."""
    find = re.compile(f"{re.escape(mark)}+").finditer
    parts = []
    for row, marks in enumerate(shades):
        parts.append(f"M0 {row}.5")
        end = 0
        for run in find(marks):
            start, stop = run.span()
            parts.append(f"m{start - end} 0h{stop - start}")
            end = stop
    return "".join(parts)


def _golden_lines(figure: BoardFigure) -> str:
    x, y = figure.grid.board.width - 0.5, figure.grid.board.height - 0.5

    def line(across: float, up: float) -> str:
        reach = min(x / across, y / up)
        return f"M{x} {y}l{-across * reach:.2f} {-up * reach:.2f}"

    return line(1, _GOLDEN_RATIO) + line(_GOLDEN_RATIO, 1)
