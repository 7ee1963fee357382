"""Backward induction: settle every cell from the cells that it can move to, its *options*.

`programs/king.py` is the plain version, so read that first. `tests/games/test_listings.py` holds
this module to it, cell by cell. This one also counts the moves left, and is quicker in two ways:

- A set of numbers is an integer, with bit n set if n is in the set. So `|` joins two sets.
- A sliding piece's options in one direction are its neighbour and that neighbour's own options
  in that direction. So every piece costs the same for each cell.
"""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from solver.core.caching import cached_property
from solver.games.grid.board import FREE, Board, Cell
from solver.games.grid.rules import DIAGONAL, Piece

NO_VALUE = -1
_CACHED_TABLES = 64


@lru_cache(_CACHED_TABLES)
def solve(board: Board, piece: Piece, misere: bool) -> "Solution":
    """How many moves are left from each cell. From a losing cell that is even, or in misère odd."""
    losing_distances = range(1 if misere else 0, board.height + board.width, 2)
    losing = sum(1 << distance for distance in losing_distances)

    def distance(options: int) -> int:
        if losing_options := options & losing:
            # The winner hurries.
            return _least(losing_options) + 1
        # The loser stalls. With no option at all, this is 0.
        return _greatest(options) + 1

    return Solution(_fill(board, piece, distance), misere)


@lru_cache(_CACHED_TABLES)
def grundy_numbers(board: Board, piece: Piece) -> "Table":
    """A cell's number is the mex: the least number that none of its options has."""
    return _fill(board, piece, lambda options: _least(~options))


def _fill(board: Board, piece: Piece, number_from: Callable[[int], int]) -> "Table":
    """From the bottom right, gives each free cell a number from the set of its options' numbers."""
    slides, has_diagonal = piece.slides, DIAGONAL in piece.directions
    number_from = cache(number_from)
    rows: list[array[int]] = []
    # The numbers that the current row can reach in each direction. Its cells use `diagonal` one
    # column to the right, so the next row's is gathered apart, in `diagonal_above`.
    down, diagonal = [0] * board.width, [0] * (board.width + 1)
    for marks in reversed(board.rows):
        numbers, right, diagonal_above = [NO_VALUE] * board.width, 0, [0] * (board.width + 1)
        for column in reversed(range(board.width)):
            if marks[column] != FREE:
                right = down[column] = 0
                continue
            numbers[column] = number = number_from(right | down[column] | diagonal[column + 1])
            here = 1 << number
            if slides:
                right |= here
                down[column] |= here
                diagonal_above[column] = diagonal[column + 1] | here
            else:
                right = down[column] = diagonal_above[column] = here
        if has_diagonal:
            diagonal = diagonal_above
        rows.append(array("h", numbers))
    return Table(tuple(reversed(rows)))


def _least(numbers: int) -> int:
    return (numbers & -numbers).bit_length() - 1


def _greatest(numbers: int) -> int:
    """−1 for the empty set."""
    return numbers.bit_length() - 1


@dataclass(frozen=True)
class Table:
    """A number for each cell, and NO_VALUE on obstacles."""

    rows: tuple["array[int]", ...]

    def __getitem__(self, cell: Cell) -> int:
        return self.rows[cell.row - 1][cell.column - 1]


@dataclass(frozen=True)
class Solution:
    """Who wins from each cell, and how soon. The parity of the distance says who moves last."""

    distances: Table
    misere: bool

    def is_winning(self, cell: Cell) -> bool:
        moves_last = self.distances[cell] % 2 == 1
        return moves_last != self.misere

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """A string for each row, of W, L and #."""
        rows = self.distances.rows
        # NO_VALUE is −1, so it finds the last of these.
        by_distance = [*("WL" if self.misere else "LW") * (len(rows) + len(rows[0])), "#"]
        return tuple("".join([by_distance[distance] for distance in row]) for row in rows)

    @cached_property
    def _in_one_string(self) -> str:
        """The rows with an obstacle between them, so that any ray is a slice with a step."""
        return "#".join(self.letters)

    def sightlines(self, cell: Cell, piece: Piece) -> tuple[str, ...]:
        """For each of the piece's directions, the letters of the cells that it can reach."""
        cells, row_length = self._in_one_string, len(self.letters[0]) + 1
        here = (cell.row - 1) * row_length + cell.column - 1
        lines = []
        for rows, columns, _arrow in piece.directions:
            step = rows * row_length + columns
            line = cells[here + step : None if piece.slides else here + step + 1 : step]
            lines.append(line.partition("#")[0])
        return tuple(lines)
