"""The order of backward induction, with a quick way to any cell of it."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from solver.games.grid.board import FREE, Board, Cell


def corner(board: Board) -> Cell:
    """The first cell of the order, from which there is never a move."""
    row, column = divmod("".join(board.rows).rindex(FREE), board.width)
    return Cell(row + 1, column + 1)


class BackwardOrder(Sequence[str]):
    """The keys of the free cells, from the bottom right to the top left."""

    def __init__(self, board: Board) -> None:
        self._board = board
        backwards = "".join(board.rows)[::-1]
        self._places = array("l", [place for place, mark in enumerate(backwards) if mark == FREE])

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        return self.cell(index).key

    def cell(self, index: int) -> Cell:
        rows_up, columns_back = divmod(self._places[index], self._board.width)
        return Cell(self._board.height - rows_up, self._board.width - columns_back)

    def index(self, value: str, start: int = 0, stop: int | None = None) -> int:
        cell = Cell.read(value)
        if not self._board.is_free(cell):
            raise ValueError(value)
        return self._count_before(cell)

    def row_end(self, index: int, direction: int) -> int:
        """The nearest index beyond this one, forwards or back, that finishes a row."""
        if direction < 0:
            return max(self._count_before(Cell(self.cell(index).row, self._board.width)) - 1, 0)
        row = self.cell(min(index + 1, len(self) - 1)).row
        return self._count_before(Cell(row, 0)) - 1

    def _count_before(self, cell: Cell) -> int:
        board = self._board
        place = (board.height - cell.row) * board.width + board.width - cell.column
        return bisect_left(self._places, place)
