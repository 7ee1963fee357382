"""The grid's pictures. A large board is an overview of a few paths, beside a close-up of cells."""

import math
from dataclasses import replace

from solver.core.formatting import amount
from solver.core.messages import Words, ngettext
from solver.games.grid.board import Board, Cell
from solver.games.grid.presentation.figures import BoardFigure, RuleFigure, TallyFigure
from webapp.pictures.drawing import Controls, draw, templated
from webapp.pictures.grid.closeup import Closeup, closeup
from webapp.pictures.grid.ending import sign
from webapp.pictures.grid.heaps import heaps
from webapp.pictures.grid.legend import legend
from webapp.pictures.grid.overview import overview
from webapp.pictures.grid.text_sizes import text_sizes
from webapp.pictures.grid.timing import timing_of
from webapp.pictures.grid.window import window_on
from webapp.pictures.shapes import Drawing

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
    has_aside = figure.xor or beside is not None
    # A projector has room for only two panes.
    has_overview = not window.is_whole and not (has_aside and controls.projected)
    sizes = text_sizes(figure, window, controls, has_aside=has_aside)
    return templated(
        "grid/board",
        controls,
        window=window,
        closeup=closeup(figure, window, controls, picked, timing, sizes),
        overview=overview(figure, window, controls, timing) if has_overview else None,
        legend=legend(figure, controls.you),
        heaps=None if beside else heaps(figure, controls, timing.moves),
        sign=sign(figure, controls.you, timing),
        beside=_xor_columns(figure, controls) if figure.xor else beside,
    )


def _cell(board: Board, keys: tuple[str, ...]) -> Cell | None:
    return board.checked(Cell.read(keys[0])) if keys else None


def _xor_columns(figure: BoardFigure, controls: Controls) -> Drawing:
    columns = figure.xor_columns()
    bits = max(2, max([*columns.before, *columns.after]).bit_length())
    return templated(
        "grid/xor",
        controls,
        pieces=figure.grid.pieces,
        columns=columns,
        move=figure.xor_move,
        is_long=bits > _MOST_ROOMY_BITS,
        binary=lambda number: f"{number:0{bits}b}",
    )


@draw.register
def _rule(figure: RuleFigure, controls: Controls) -> Drawing:
    def case(caption: Words, scrap: BoardFigure, name: str) -> tuple[Words, Controls, Closeup]:
        plain = Controls(printed=True, animated=controls.animated, name=name)
        window = window_on(scrap, None, projected=False)
        sizes = text_sizes(scrap, window, plain, has_aside=False)
        timing = timing_of(scrap, window, plain)
        return caption, plain, closeup(scrap, window, plain, None, timing, sizes)

    cases = [case(*each, f"case-{number}") for number, each in enumerate(figure.cases.items())]
    return templated("grid/rule", controls, cases=cases, overview=None)


@draw.register
def _tally(figure: TallyFigure, controls: Controls) -> Drawing:
    most, least = max(figure.amounts.values()), min(figure.amounts.values())
    logarithmic = most > 200 * least
    bars = [
        (label, _visits(n), math.log(n + 1) / math.log(most + 1) if logarithmic else n / most)
        for label, n in figure.amounts.items()
    ]
    beside = templated("grid/tally", controls, bars=bars, logarithmic=logarithmic)
    return _board(figure.board, replace(controls, movable=False), beside)


def _visits(count: int) -> str:
    return ngettext("{amount} visit", "{amount} visits", count, amount=amount(count))
