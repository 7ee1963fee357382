"""What a picture of a board shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from solver.core.position import Player, Position
from solver.core.record import Record
from solver.games.grid.board import Cell
from solver.games.grid.rules import Grid, Move
from solver.games.grid.strategy import grundy, solution
from solver.games.grid.tables import NO_VALUE
from solver.teaching.figures import Figure

# A string for each row. Beside the board's own "." and "#": W is winning and L is losing; N and Z
# have a Grundy number, other than zero or zero, and no colour.
Shades = tuple[str, ...]
Numbers = Literal["none", "distance", "grundy"]


@dataclass(frozen=True)
class BoardFigure(Figure):
    grid: Grid
    shades: Shades
    numbers: Numbers = "none"
    # False where the shades are a learner's guesses, which have no reasons.
    proven: bool = True
    pieces: bool = True
    legal_moves: bool = False
    every_winning_move: bool = False
    focus: Cell | None = None
    options: tuple[Move, ...] = ()
    good_moves: tuple[Move, ...] = ()
    trail: tuple[Move, ...] = ()
    trail_from: Player = Player.FIRST
    ringed: frozenset[Cell] = frozenset()
    ring_meaning: str = ""
    crossed: frozenset[Cell] = frozenset()
    # Numbers the axes by the rows and columns left, as the lab's rules do.
    axes_from_corner: bool = False
    # Binary columns of the pieces' Grundy numbers, and a move to show beside them.
    xor: bool = False
    xor_move: Move | None = None

    def shows(self, position: Position) -> bool:
        """With the pieces left out, a lone piece may stand on the cell in focus."""
        if self.pieces:
            return position == self.grid
        return (
            isinstance(position, Grid)
            and not self.grid.several
            and (position.board, position.pieces) == (self.grid.board, (self.focus,))
        )


@dataclass(frozen=True)
class TallyFigure(Figure):
    """Amounts of work to compare, beside the board that they were counted on."""

    board: BoardFigure
    amounts: Mapping[str, int]

    def shows(self, position: Position) -> bool:
        return self.board.shows(position)


def bare(grid: Grid) -> Shades:
    return grid.board.rows


def coloured(grid: Grid) -> Shades:
    return solution(grid).letters


def numbered(grid: Grid) -> Shades:
    marks = {NO_VALUE: "#", 0: "Z"}
    return tuple("".join([marks.get(n, "N") for n in row]) for row in grundy(grid).rows)


def settled_back_to(cell: Cell, shades: Shades, grid: Grid, *, inclusive: bool = True) -> Shades:
    """The shades of the cells that backward induction has reached, and no others."""
    row, column = cell.row - 1, cell.column - inclusive
    unsettled = bare(grid)
    return (*unsettled[:row], unsettled[row][:column] + shades[row][column:], *shades[row + 1 :])


def differences(one: Shades, other: Shades) -> frozenset[Cell]:
    """The cells that are winning in one table and losing in the other."""
    return frozenset(
        Cell(row, column)
        for row, (these, those) in enumerate(zip(one, other, strict=False), 1)
        if these != those
        for column, (this, that) in enumerate(zip(these, those, strict=False), 1)
        if this != that and "#" not in (this, that)
    )


def trail(record: Record[Grid]) -> tuple[Move, ...]:
    return tuple(map(Grid.read_move, record.positions, record.moves))
