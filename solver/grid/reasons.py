"""Why a cell has its colour or its number."""

from solver.grid.board import Cell
from solver.grid.rules import Grid
from solver.grid.strategy import grundy, moves_to_losing_cells, solution
from solver.words import listed

_NUMBERS_WORTH_LISTING = 5


def why_coloured(grid: Grid, cell: Cell) -> str:
    solved = solution(grid)
    if solved.distances[cell] == 0:
        if grid.misere:
            return f"{cell} is winning: there is no move from it, and under misère rules that wins."
        return f"{cell} is losing: there is no move from it."
    if move := next(moves_to_losing_cells(grid, cell), None):
        return f"{cell} is winning: it can move to {move.target}, which is losing."
    if grid.piece.slides:
        return f"{cell} is losing: every cell that it can reach is winning."
    *others, last = grid.targets(cell)
    if not others:
        return f"{cell} is losing: its only move is to {last}, which is winning."
    every = "both" if len(others) == 1 else "all"
    return (
        f"{cell} is losing: its moves, to {listed((*others, last))}, {every} reach winning cells."
    )


def why_numbered(grid: Grid, cell: Cell) -> str:
    number = grundy(grid)[cell]
    if number == 0:
        stuck = next(grid.targets(cell), None) is None
        cause = "there is no move from it" if stuck else "no cell that it can reach has 0"
    elif number <= _NUMBERS_WORTH_LISTING:
        cause = f"it can reach {listed(range(number))}, but not {number}"
    else:
        cause = f"it can reach every number from 0 to {number - 1}, but not {number}"
    return f"{cell} has Grundy number {number}: {cause}."


def xor_sum(grid: Grid) -> str:
    """`1 ⊕ 3 ⊕ 2`."""
    return " ⊕ ".join(str(grundy(grid)[cell]) for cell in grid.pieces)
