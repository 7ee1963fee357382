"""The shade of every cell of a board, as one value."""

from solver.games.grid.board import Cell
from solver.games.grid.rules import Grid
from solver.games.grid.strategy import grundy, solution
from solver.games.grid.tables import NO_VALUE

# A string for each row. Beside the board's own "." and "#": W is winning and L is losing; N and Z
# have a Grundy number, other than zero or zero, and no colour; 1 to 5 are degrees of heat.
Shades = tuple[str, ...]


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
