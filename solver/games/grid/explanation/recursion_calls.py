"""How often a recursion with no table would solve each cell. Calls are counted, never made."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from solver.games.grid.board import Cell
from solver.games.grid.rules import Grid
from solver.games.grid.strategy import solution


@lru_cache(4)
def count_calls(grid: Grid, *, stops_at_a_win: bool) -> Mapping[Cell, int]:
    """For each cell that it reaches. It tries right, down, then diagonally, nearest first.

    Calls flow forwards along each direction, so a sliding piece costs no more to count than a king.
    """
    piece, solved = grid.piece, solution(grid)
    calls = {grid.pieces[0]: 1}
    flows = [Counter[Cell]() for _direction in piece.directions]
    for cell in grid.board.free_cells():
        arriving = [flow.pop(cell, 0) for flow in flows]
        if not (trying := calls.get(cell) or sum(arriving)):
            continue
        calls[cell] = trying
        flows_on = piece.slides and (solved.is_winning(cell) or not stops_at_a_win)
        lines = solved.sightlines(cell, piece)
        for way, line, flow, passing in zip(piece.directions, lines, flows, arriving, strict=True):
            if line:
                flow[way.beyond(cell)] = trying + passing * flows_on
            if stops_at_a_win and "L" in line:
                trying = 0
    return calls
