"""A board with no obstacles, on which all that matters is the distance to the corner."""

from math import isqrt
from typing import NamedTuple


class CornerDistance(NamedTuple):
    """A cell of an open board, by how far it is from the bottom-right corner."""

    rows: int
    columns: int

    @property
    def order(self) -> tuple[int, int]:
        return self.rows + self.columns, self.rows


CORNER = CornerDistance(0, 0)


class QueenLines:
    """The queen's losing cells, by backward induction over lines in place of a million cells.

    She can move to any nearer cell of her row, column or diagonal, so each holds one at most.
    """

    def __init__(self, side: int, misere: bool) -> None:
        self.by_row: dict[int, CornerDistance] = {}
        self._by_column: dict[int, CornerDistance] = {}
        self._by_diagonal: dict[int, CornerDistance] = {}
        free_columns = list(range(side))
        for rows in range(side):
            for columns in free_columns:
                if rows - columns in self._by_diagonal or (misere and (rows, columns) == CORNER):
                    continue
                cell = self.by_row[rows] = CornerDistance(rows, columns)
                self._by_column[columns] = self._by_diagonal[rows - columns] = cell
                free_columns.remove(columns)
                break

    def target(self, cell: CornerDistance) -> CornerDistance | None:
        """A losing cell that she can move to."""
        in_line = (
            self.by_row.get(cell.rows),
            self._by_column.get(cell.columns),
            self._by_diagonal.get(cell.rows - cell.columns),
        )
        return next((other for other in in_line if other and sum(other) < sum(cell)), None)


def wythoff_target(cell: CornerDistance) -> CornerDistance | None:
    """As `QueenLines.target`, at any distance from the corner but the few cells nearest to it.

    By Wythoff's theorem, the losing cells are ⌊dφ⌋ and ⌊dφ⌋ + d from the corner, in either order.
    """
    if cell.rows > cell.columns:
        mirrored = wythoff_target(CornerDistance(cell.columns, cell.rows))
        return mirrored and CornerDistance(mirrored.columns, mirrored.rows)
    in_line = (
        CornerDistance(cell.rows, _partner(cell.rows)),
        wythoff_cell(cell.columns - cell.rows),
    )
    return next((other for other in in_line if sum(other) < sum(cell)), None)


def wythoff_cell(difference: int) -> CornerDistance:
    """The losing cell that has this many more columns than rows left."""
    rows = (difference + isqrt(5 * difference**2)) // 2
    return CornerDistance(rows, rows + difference)


def _partner(number: int) -> int:
    """The other number of the one losing pair that has this one."""
    over_phi = wythoff_cell(number).rows - number
    is_smaller = wythoff_cell(over_phi + 1).rows == number
    return number + over_phi + 1 if is_smaller else over_phi
