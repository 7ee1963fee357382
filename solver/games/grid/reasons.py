"""Why a cell has its colour or its number."""

from functools import lru_cache

from solver.core.words import listed
from solver.games.grid.board import Cell
from solver.games.grid.rules import Grid, Piece
from solver.games.grid.strategy import grundy, solution

_NUMBERS_WORTH_LISTING = 5


def why_coloured(grid: Grid, cell: Cell) -> str:
    return _why_coloured(cell, grid.piece, grid.misere, solution(grid).sightlines(cell, grid.piece))


# A page asks about every cell, and a king's cell has only 27 possible views.
@lru_cache(4096)
def _why_coloured(cell: Cell, piece: Piece, misere: bool, sightlines: tuple[str, ...]) -> str:
    ways = [(way, line) for way, line in zip(piece.directions, sightlines, strict=True) if line]
    if not ways:
        if misere:
            return f"{cell} is winning: there is no move from it, and under misère rules that wins."
        return f"{cell} is losing: there is no move from it."
    for way, line in ways:
        if "L" in line:
            target = way.beyond(cell, line.index("L") + 1)
            return f"{cell} is winning: it can move to {target}, which is losing."
    if piece.slides:
        return f"{cell} is losing: every cell that it can reach is winning."
    targets = listed(way.beyond(cell) for way, _ in ways)
    if len(ways) == 1:
        return f"{cell} is losing: its only move is to {targets}, which is winning."
    every = "both" if len(ways) == 2 else "all"
    return f"{cell} is losing: its moves, to {targets}, {every} reach winning cells."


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
