"""The grid's pictures. A large board is an overview of a few paths, beside a close-up of cells."""

import math
from dataclasses import replace

from solver.core.words import amount
from solver.games.grid.figures import BoardFigure, TallyFigure
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.grid.closeup import closeup
from webapp.pictures.grid.legend import legend
from webapp.pictures.grid.overview import overview
from webapp.pictures.grid.window import window_on


@draw.register
def _board(figure: BoardFigure, controls: Controls, beside: Drawing | None = None) -> Drawing:
    window = window_on(figure, controls)
    return drawing(
        "grid/board",
        controls,
        window=window,
        closeup=closeup(figure, window, controls),
        overview=None if window.is_whole else overview(figure),
        legend=legend(figure),
        beside=_xor_columns(figure, controls) if figure.xor else beside,
    )


def _xor_columns(figure: BoardFigure, controls: Controls) -> Drawing:
    columns = figure.xor_columns()
    bits = max(2, max([*columns.before, *columns.after]).bit_length())
    return drawing(
        "grid/xor",
        controls,
        pieces=figure.grid.pieces,
        columns=columns,
        move=figure.xor_move,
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
