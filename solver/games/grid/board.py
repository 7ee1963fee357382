"""A board of free cells and obstacles. Rows and columns count from 1, as learners see them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.messages import _
from solver.parsing.text import plain

LONGEST_SIDE = 200
FREE = "."
OBSTACLE = "#"
_CELL = re.compile(r"\s*+\(?\s*+([0-9]{1,9})\s*+,\s*+([0-9]{1,9})\s*+\)?\s*+")


class Cell(NamedTuple):
    row: int
    column: int

    @classmethod
    def read(cls, text: str) -> Self:
        if match := _CELL.fullmatch(plain(text)):
            return cls(int(match[1]), int(match[2]))
        raise InputError(
            _("{text} is not a cell; write its row and column, as in 2,3.", text=quoted(text))
        )

    @property
    def key(self) -> str:
        return f"{self.row},{self.column}"

    def __str__(self) -> str:
        return f"({self.row},{self.column})"


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]

    @classmethod
    def open(cls, height: int, width: int) -> Self:
        return cls((FREE * width,) * height)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def has(self, cell: Cell) -> bool:
        return 1 <= cell.row <= self.height and 1 <= cell.column <= self.width

    def checked(self, cell: Cell) -> Cell:
        """The same cell. Raises InputError if it is off the board."""
        if not self.has(cell):
            raise InputError(
                _(
                    "{cell} is off the {height}×{width} board.",
                    cell=cell,
                    height=self.height,
                    width=self.width,
                )
            )
        return cell

    def is_free(self, cell: Cell) -> bool:
        return self.has(cell) and self.rows[cell.row - 1][cell.column - 1] == FREE

    def free_cells(self) -> Iterator[Cell]:
        for row, marks in enumerate(self.rows, 1):
            yield from (Cell(row, column) for column, mark in enumerate(marks, 1) if mark == FREE)

    def painted(self, cells: Iterable[Cell], mark: str) -> Self:
        rows = list(self.rows)
        for row, column in cells:
            rows[row - 1] = rows[row - 1][: column - 1] + mark + rows[row - 1][column:]
        return type(self)(tuple(rows))

    def resized(self, height: int, width: int) -> Self:
        rows = (*self.rows, *[""] * height)[:height]
        return type(self)(tuple(row[:width].ljust(width, FREE) for row in rows))
