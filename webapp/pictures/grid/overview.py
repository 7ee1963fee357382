"""A whole large board as one path a colour, with a cell as the unit."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from solver.core.messages import _
from solver.games.grid.board import Cell
from solver.games.grid.presentation.cell_colours import Shades
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.presentation.recolouring_order import ChangedCells
from solver.games.grid.rules import Move, Piece
from webapp.pictures.drawing import Controls
from webapp.pictures.grid.cell_colours import SHADE_CLASSES
from webapp.pictures.grid.choice_tags import tagged_cells
from webapp.pictures.grid.pieces import piece_motions
from webapp.pictures.grid.timing import Timing
from webapp.pictures.grid.window import CellWindow, fits_whole
from webapp.pictures.timeline import departure

_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2
# As a share of the board's longer side.
_PIN_RADIUS = 0.053
# Neighbouring cells are too close for their letters, which fan out towards the middle of the board.
_PIN_LENGTH = 2.6
_PIN_TURNS = (0.85, 0, -0.85)


class Pin(NamedTuple):
    """A letter for a cell beyond the close-up."""

    cell: Cell
    x: float
    y: float
    radius: float
    letter: str


@dataclass(frozen=True)
class Overview:
    height: int
    width: int
    description: str
    # The commonest shade is the background, and needs no path.
    background: str
    shades: dict[str, str]
    ringed: str
    # The shades that each band of a wave lifts off, and its motion.
    earlier: list[tuple[dict[str, str], str]]
    trail: str
    good_moves: str
    # Where those end.
    aims: list[Cell]
    golden_lines: str
    pieces: list[tuple[Cell, str]]
    pins: list[Pin]


def overview(
    figure: BoardFigure, window: CellWindow, controls: Controls, timing: Timing
) -> Overview:
    grid, cells = figure.grid, "".join(figure.shades)
    height, width = grid.board.height, grid.board.width
    background, *others = sorted("".join(SHADE_CLASSES), key=cells.count, reverse=True)
    if figure.pieces:
        pieces = list(zip(grid.pieces, piece_motions(figure, timing, unit=1), strict=True))
    else:
        pieces = [(figure.focus, "")] if figure.focus else []
    return Overview(
        height,
        width,
        _("A board of {height} by {width} cells, seen whole", height=height, width=width),
        SHADE_CLASSES[background],
        {SHADE_CLASSES[mark]: _runs(figure.shades, mark) for mark in others if mark in cells},
        "".join([f"M{column - 0.5} {row - 0.5}h0" for row, column in figure.ringed]),
        [(_band(runs), departure(timing.wave[moment])) for moment, runs in timing.bands.items()],
        _lines(figure.trail),
        _lines(figure.stressed_moves),
        [move.target for move in figure.stressed_moves],
        _golden_lines(figure) if has_golden_lines(figure) else "",
        pieces,
        _pins(window, controls),
    )


def has_golden_lines(figure: BoardFigure) -> bool:
    """Wythoff's game is the queen on an open board, once every cell has its colour."""
    board = figure.grid.board
    cells = "".join(figure.shades)
    return figure.grid.piece is Piece.QUEEN and not fits_whole(board) and not cells.strip("WL")


def _runs(shades: Shades, mark: str) -> str:
    """Strokes one cell thick, along each run of a shade."""
    return "".join([f"M0 {row}.5{_runs_in_row(marks, mark)}" for row, marks in enumerate(shades)])


# An edit or a move leaves most rows as they were.
@lru_cache(1024)
def _runs_in_row(marks: str, mark: str) -> str:
    gaps_and_runs = re.findall(f"([^{mark}]*+)([{mark}]+)", marks[: marks.rfind(mark) + 1])
    return "".join([f"m{len(gap)} 0h{len(run)}" for gap, run in gaps_and_runs])


def _band(runs: Sequence[ChangedCells]) -> dict[str, str]:
    paths: dict[str, str] = defaultdict(str)
    for (row, column), length, mark in runs:
        paths[SHADE_CLASSES[mark]] += f"M{column - 1} {row - 1}.5h{length}"
    return paths


def _lines(moves: Iterable[Move]) -> str:
    return "".join(
        f"M{a.column - 0.5} {a.row - 0.5}L{b.column - 0.5} {b.row - 0.5}" for a, b in moves
    )


def _pins(window: CellWindow, controls: Controls) -> list[Pin]:
    height, width = window.board.height, window.board.width
    radius = round(max(height, width) * _PIN_RADIUS, 2)

    def pin(cell: Cell, letter: str, turn: float) -> Pin:
        angle = math.atan2(height / 2 - cell.row, width / 2 - cell.column) + turn
        x = cell.column - 0.5 + _PIN_LENGTH * radius * math.cos(angle)
        y = cell.row - 0.5 + _PIN_LENGTH * radius * math.sin(angle)
        return Pin(cell, round(x, 2), round(y, 2), radius, letter)

    beyond = [(c, text) for c, (text, _share) in tagged_cells(controls).items() if c not in window]
    return [pin(*each, turn) for each, turn in zip(beyond, cycle(_PIN_TURNS))]


def _golden_lines(figure: BoardFigure) -> str:
    x, y = figure.grid.board.width - 0.5, figure.grid.board.height - 0.5

    def line(across: float, up: float) -> str:
        reach = min(x / across, y / up)
        return f"M{x} {y}l{-across * reach:.2f} {-up * reach:.2f}"

    return line(1, _GOLDEN_RATIO) + line(_GOLDEN_RATIO, 1)
