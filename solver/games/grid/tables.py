"""Backward induction: settle every cell from the cells that it can move to.

A sliding piece has many moves, but the ray from a cell is its neighbour plus that neighbour's own
ray. So each cell passes on a summary of its ray, and every piece costs the same for each cell.
"""

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from solver.core.caching import cached_property
from solver.games.grid.board import FREE, Board, Cell
from solver.games.grid.rules import DIAGONAL, Piece

Value = TypeVar("Value")
Summary = TypeVar("Summary")

NO_VALUE = -1
_CACHED_TABLES = 64
_LONGER_THAN_ANY_GAME = 10_000


def sweep(
    board: Board,
    piece: Piece,
    *,
    empty: Summary,
    blocked: Value,
    settle: Callable[[Summary, Summary, Summary], tuple[Value, Summary]],
    extend: Callable[[Summary, Summary], Summary],
) -> Iterator[list[Value]]:
    """Each row's values, from the bottom row up.

    `settle` turns the summaries of the rays right, down and diagonally into the cell's value and
    the summary of that cell alone. `extend` puts such a summary in front of a ray's.
    """
    width, slides, diagonals = board.width, piece.slides, DIAGONAL in piece.directions
    down, diagonal = [empty] * width, [empty] * (width + 1)
    for marks in reversed(board.rows):
        values, right, diagonal_above = [blocked] * width, empty, [empty] * (width + 1)
        for column in reversed(range(width)):
            if marks[column] != FREE:
                right = down[column] = empty
                continue
            slant = diagonal[column + 1] if diagonals else empty
            values[column], alone = settle(right, down[column], slant)
            if slides:
                right = extend(alone, right)
                down[column] = extend(alone, down[column])
                diagonal_above[column] = extend(alone, slant)
            else:
                right = down[column] = diagonal_above[column] = alone
        diagonal = diagonal_above
        yield values


@dataclass(frozen=True)
class Table:
    """A number for each cell, and NO_VALUE on obstacles."""

    rows: tuple["array[int]", ...]

    @classmethod
    def from_sweep(cls, rows: Iterator[list[int]]) -> "Table":
        return cls(tuple(array("h", row) for row in rows)[::-1])

    def __getitem__(self, cell: Cell) -> int:
        return self.rows[cell.row - 1][cell.column - 1]


@dataclass(frozen=True)
class Solution:
    """Who wins from each cell, and how soon. The parity of the distance says who moves last."""

    distances: Table
    misere: bool

    def is_winning(self, cell: Cell) -> bool:
        return self.distances[cell] % 2 != self.misere

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """A string for each row, of W, L and #."""
        by_parity = "WL" if self.misere else "LW"
        return tuple(
            "".join(["#" if distance < 0 else by_parity[distance % 2] for distance in row])
            for row in self.distances.rows
        )

    @cached_property
    def _walled(self) -> str:
        return "#".join(self.letters)

    def sightlines(self, cell: Cell, piece: Piece) -> tuple[str, ...]:
        """For each of the piece's directions, the letters of the cells that it can reach."""
        walled, below = self._walled, len(self.letters[0]) + 1
        here = (cell.row - 1) * below + cell.column - 1
        lines = []
        for rows, columns, _arrow in piece.directions:
            step = rows * below + columns
            line = (
                walled[here + step :: step]
                if piece.slides
                else walled[here + step : here + step + 1]
            )
            lines.append(line.partition("#")[0])
        return tuple(lines)


@lru_cache(_CACHED_TABLES)
def solve(board: Board, piece: Piece, misere: bool) -> Solution:
    """A ray's summary is the appeal of its best cell to the player who would move there.

    A losing cell appeals more than any winning one, and the nearer its end the better. Among
    winning cells, the furthest from the end is best.
    """

    def settle(right: int, down: int, diagonal: int) -> tuple[int, int]:
        # This runs for every cell at every edit, and is much quicker than a call to max.
        best = right if right > down else down
        best = best if best > diagonal else diagonal
        if best > _LONGER_THAN_ANY_GAME:
            distance = 2 * _LONGER_THAN_ANY_GAME - best + 1
        else:
            distance = best + 1
        winning = distance % 2 != misere
        return distance, distance if winning else 2 * _LONGER_THAN_ANY_GAME - distance

    rows = sweep(board, piece, empty=-1, blocked=NO_VALUE, settle=settle, extend=max)
    return Solution(Table.from_sweep(rows), misere)


@lru_cache(_CACHED_TABLES)
def grundy_numbers(board: Board, piece: Piece) -> Table:
    """A ray's summary is the set of its numbers, as the bits of an integer."""

    def settle(right: int, down: int, diagonal: int) -> tuple[int, int]:
        taken = right | down | diagonal
        lowest_missing = ~taken & (taken + 1)
        return lowest_missing.bit_length() - 1, lowest_missing

    rows = sweep(board, piece, empty=0, blocked=NO_VALUE, settle=settle, extend=int.__or__)
    return Table.from_sweep(rows)
