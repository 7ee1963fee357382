"""A board with no obstacles, on which all that matters is the distance to the corner."""

from typing import NamedTuple


class Left(NamedTuple):
    """A cell of an open board, by how far it is from the bottom-right corner."""

    rows: int
    columns: int

    @property
    def order(self) -> tuple[int, int]:
        return self.rows + self.columns, self.rows


CORNER = Left(0, 0)


class QueenLines:
    """The queen's losing cells, by backward induction over lines in place of a million cells.

    She can move to any nearer cell of her row, column or diagonal, so each holds one at most.
    """

    def __init__(self, side: int, misere: bool) -> None:
        self.by_row: dict[int, Left] = {}
        self._by_column: dict[int, Left] = {}
        self._by_diagonal: dict[int, Left] = {}
        free_columns = list(range(side))
        for rows in range(side):
            for columns in free_columns:
                if rows - columns in self._by_diagonal or (misere and (rows, columns) == CORNER):
                    continue
                cell = self.by_row[rows] = Left(rows, columns)
                self._by_column[columns] = self._by_diagonal[rows - columns] = cell
                free_columns.remove(columns)
                break

    def target(self, cell: Left) -> Left | None:
        """A losing cell that she can move to."""
        in_line = (
            self.by_row.get(cell.rows),
            self._by_column.get(cell.columns),
            self._by_diagonal.get(cell.rows - cell.columns),
        )
        return next((other for other in in_line if other and sum(other) < sum(cell)), None)
