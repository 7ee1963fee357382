"""Move to a losing cell. A cell is losing when none of its moves reaches another losing cell.

Moves go only right and down, so `tables.py` settles every cell in one pass from the far corner.
With several pieces, move so that the XOR of their Grundy numbers is 0.
docs/games.md has the proofs.
"""

from collections.abc import Iterator
from functools import reduce
from operator import xor

from solver.core.position import Player
from solver.core.value import Value, final_value
from solver.games.grid.board import Cell
from solver.games.grid.rules import Grid, Move
from solver.games.grid.tables import NO_VALUE, Solution, Table, grundy_numbers, solve


def solution(grid: Grid) -> Solution:
    return solve(grid.board, grid.piece, grid.misere)


def grundy(grid: Grid) -> Table:
    return grundy_numbers(grid.board, grid.piece)


def nim_sum(grid: Grid) -> int:
    return reduce(xor, map(grundy(grid).__getitem__, grid.pieces))


def mover_wins(grid: Grid) -> bool:
    return nim_sum(grid) != 0 if grid.several else solution(grid).is_winning(grid.pieces[0])


def winner(grid: Grid) -> Player:
    return grid.to_move if mover_wins(grid) else grid.to_move.other


def value(grid: Grid) -> Value:
    if grid.several:
        return final_value(grid) or Value.win_or_loss(mover_wins(grid))
    return Value.win_or_loss(mover_wins(grid), solution(grid).distances[grid.pieces[0]])


def moves_to_losing_cells(grid: Grid, cell: Cell) -> Iterator[Move]:
    """A ray holds at most one losing cell: the nearer of two could move to the other."""
    lines = solution(grid).sightlines(cell, grid.piece)
    for direction, line in zip(grid.piece.directions, lines, strict=True):
        if "L" in line:
            yield Move(cell, direction.beyond(cell, line.index("L") + 1))


def winning_moves(grid: Grid) -> Iterator[Move]:
    if grid.several:
        numbers, total = grundy(grid), nim_sum(grid)
        return (m for m in grid.legal_moves() if numbers[m.target] == numbers[m.origin] ^ total)
    return moves_to_losing_cells(grid, grid.pieces[0])


def best_moves(grid: Grid) -> Iterator[str]:
    if grid.several:
        moves = winning_moves(grid) if mover_wins(grid) else grid.legal_moves()
    else:
        # One move nearer the end has the other parity, so it keeps the winner too.
        distances = solution(grid).distances
        moves = (m for m in grid.legal_moves() if distances[m.target] == distances[m.origin] - 1)
    return map(grid.write_move, moves)


def details(grid: Grid) -> dict[str, object]:
    numbers = None
    if not grid.misere:
        numbers = [[None if n == NO_VALUE else n for n in row] for row in grundy(grid).rows]
    return {"table": solution(grid).letters, "grundy": numbers}
