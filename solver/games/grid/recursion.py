"""How many calls a recursion with no table would make. They are counted, never made."""

from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solver.games.grid.board import Board, Cell
from solver.games.grid.rules import Piece
from solver.games.grid.tables import sweep


class Calls(NamedTuple):
    every_move: int
    # Trying moves right, down, then diagonally, nearest first, and stopping at the first that wins.
    first_win: int


class _Ray(NamedTuple):
    every_move: int
    first_win: int
    has_losing_cell: bool


def _then(near: _Ray, far: _Ray) -> _Ray:
    first_win = near.first_win if near.has_losing_cell else near.first_win + far.first_win
    return _Ray(
        near.every_move + far.every_move, first_win, near.has_losing_cell or far.has_losing_cell
    )


@lru_cache(64)
def count_calls(board: Board, piece: Piece, misere: bool, start: Cell) -> Calls:
    def settle(right: _Ray, down: _Ray, diagonal: _Ray) -> tuple[Calls, _Ray]:
        options = _then(_then(right, down), diagonal)
        calls = Calls(1 + options.every_move, 1 + options.first_win)
        winning = options.has_losing_cell if options.every_move else misere
        return calls, _Ray(*calls, not winning)

    rows = sweep(
        board, piece, empty=_Ray(0, 0, False), blocked=Calls(0, 0), settle=settle, extend=_then
    )
    return next(islice(rows, board.height - start.row, None))[start.column - 1]
