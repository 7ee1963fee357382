"""The grid's pictures. A large board is an overview of a few paths, beside a close-up of cells."""

import math
from dataclasses import replace

from solver.core.words import amount
from solver.games.grid.board import Board, Cell
from solver.games.grid.figures import BoardFigure, TallyFigure
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.grid.closeup import closeup
from webapp.pictures.grid.legend import legend
from webapp.pictures.grid.lettering import lettering
from webapp.pictures.grid.overview import overview
from webapp.pictures.grid.timing import timing_of
from webapp.pictures.grid.window import window_on

_MOST_ROOMY_BITS = 3


@draw.register
def _board(figure: BoardFigure, controls: Controls, beside: Drawing | None = None) -> Drawing:
    board = figure.grid.board
    picked = _cell(board, controls.pick)
    window = window_on(figure, _cell(board, controls.look) or picked, projected=controls.projected)
    if figure.sieved and figure.grid.piece.slides and not window.is_whole:
        # An overview changes by diagonals, and a sieve's long rays would run ahead of it.
        figure = replace(figure, sieved=False)
    timing = timing_of(figure, window, controls)
    sizes = lettering(figure, window, controls, has_aside=figure.xor or beside is not None)
    return drawing(
        "grid/board",
        controls,
        window=window,
        closeup=closeup(figure, window, controls, picked, timing, sizes),
        overview=None if window.is_whole else overview(figure, window, controls, timing),
        legend=legend(figure, controls.you),
        beside=_xor_columns(figure, controls) if figure.xor else beside,
    )


def _cell(board: Board, keys: tuple[str, ...]) -> Cell | None:
    return board.checked(Cell.read(keys[0])) if keys else None


def _xor_columns(figure: BoardFigure, controls: Controls) -> Drawing:
    columns = figure.xor_columns()
    bits = max(2, max([*columns.before, *columns.after]).bit_length())
    return drawing(
        "grid/xor",
        controls,
        pieces=figure.grid.pieces,
        columns=columns,
        move=figure.xor_move,
        is_long=bits > _MOST_ROOMY_BITS,
        binary=lambda number: f"{number:0{bits}b}",
    )


@draw.register
def _tally(figure: TallyFigure, controls: Controls) -> Drawing:
    most, least = max(figure.amounts.values()), min(figure.amounts.values())
    logarithmic = most > 200 * least
    bars = [
        (label, amount(n), math.log(n + 1) / math.log(most + 1) if logarithmic else n / most)
        for label, n in figure.amounts.items()
    ]
    beside = drawing("grid/tally", controls, bars=bars, logarithmic=logarithmic)
    return _board(figure.board, replace(controls, movable=False), beside)
