"""What each cell says when it is pointed at or read aloud, and what a click on it submits."""

from typing import NamedTuple

from solver.games.grid import strategy
from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure
from solver.games.grid.reasons import why_coloured, why_numbered
from solver.games.grid.rules import Move
from webapp.pictures.drawing import Controls

_GUESSES = {".": "is free", "W": "is marked winning", "L": "is marked losing"}


class Spot(NamedTuple):
    key: str
    label: str
    field: str | None
    value: str
    # Where the keyboard enters the board.
    is_home: bool


def spot(
    figure: BoardFigure,
    controls: Controls,
    cell: Cell,
    mark: str,
    ways: dict[Cell, list[Move]],
    picked: Cell | None,
) -> Spot:
    grid, key = figure.grid, cell.key
    has_piece = figure.pieces and cell in grid.pieces
    label = _reason(figure, cell, mark)
    if has_piece:
        label += " A piece is here." if grid.several else " The piece is here."
    if cell in ways:
        label += " A legal move."
    if cell in figure.ringed:
        label += f" Ringed: {figure.ring_meaning}."
    if cell in figure.crossed:
        label += " Crossed as wrong."
    field, value = controls.field, key
    if field and figure.legal_moves and grid.several:
        if has_piece:
            field, value = "pick", "" if cell == picked else key
        elif origin := picked or (len(ways.get(cell, ())) == 1 and ways[cell][0].origin):
            value = grid.write_move(Move(origin, cell))
    return Spot(key, label, field, value, cell == figure.focus or has_piece)


def _reason(figure: BoardFigure, cell: Cell, mark: str) -> str:
    if mark == "#":
        return f"{cell} is an obstacle."
    if mark == "." or not figure.proven:
        return f"{cell} {_GUESSES[mark]}."
    if figure.numbers == "grundy":
        return why_numbered(figure.grid, cell)
    reason = why_coloured(figure.grid, cell)
    if figure.numbers == "distance":
        return f"{reason} Moves left: {strategy.solution(figure.grid).distances[cell]}."
    return reason
