"""Why a table: its work, beside that of a recursion which remembers nothing."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from solver.core.formatting import amount
from solver.core.messages import N_, _, ngettext, sentences
from solver.games.grid.board import Cell
from solver.games.grid.presentation import cell_colours
from solver.games.grid.presentation.figures import BoardFigure, TallyFigure
from solver.games.grid.rules import DIAGONAL, Grid
from solver.games.grid.strategy import solution
from solver.teaching.explanation import Chapter, Step

_HEATS = "12345"


def why_a_table(grid: Grid) -> Chapter[Grid]:
    def step(key: str) -> Step[Grid]:
        every_move = count_calls(grid, stops_at_a_win=False)
        most, hottest = sum(every_move.values()), max(every_move.values())
        amounts = {N_("No table"): most}
        if key == "recursion":
            heat = _heat(grid, every_move, hottest)
            return Step(_cost_of_recursion(grid, most), TallyFigure(heat, amounts))
        first_win = count_calls(grid, stops_at_a_win=True)
        amounts[N_("No table, stopping at a win")] = fewer = sum(first_win.values())
        if key == "shortcut":
            heat = _heat(grid, first_win, hottest)
            return Step(_cost_of_shortcut(grid, fewer, most), TallyFigure(heat, amounts))
        once = dict.fromkeys(grid.board.free_cells(), 1)
        amounts[N_("With a table")] = cells = len(once)
        heat = replace(
            _heat(grid, once, hottest), earlier=BoardFigure(grid, cell_colours.bare(grid))
        )
        return Step(
            _cost_of_table(cells, fewer),
            TallyFigure(heat, amounts),
            line="win:",
            values={"len(win)": cells},
        )

    keys = ("recursion", "shortcut", "table")
    return Chapter("table", _("Why a table"), keys, step, shows_code=True)


def _heat(grid: Grid, calls: Mapping[Cell, int], hottest: int) -> BoardFigure:
    """The coolest degree is for cells that are solved once. The others go up by ratios."""
    marks = [list(row) for row in cell_colours.bare(grid)]
    for (row, column), count in calls.items():
        share = math.log(count, max(hottest, 2))
        marks[row - 1][column - 1] = _HEATS[math.ceil(share * (len(_HEATS) - 1))]
    shades = tuple(map("".join, marks))
    return BoardFigure(grid, shades, "calls", calls, pieces=False, focus=grid.pieces[0])


def _cost_of_recursion(grid: Grid, calls: int) -> str:
    method = _(
        "With no table, a recursion that tries every move visits a cell again for each "
        "path that leads to it."
    )
    cost = ngettext(
        "From {cell} it makes {amount} visit.",
        "From {cell} it makes {amount} visits.",
        calls,
        cell=grid.pieces[0],
        amount=amount(calls),
    )
    return sentences(method, cost)


def _cost_of_shortcut(grid: Grid, made: int, otherwise: int) -> str:
    if DIAGONAL in grid.piece.directions:
        method = _(
            "It could try right, down and diagonally in that order, "
            "and stop at the first winning move."
        )
    else:
        method = _("It could try right and down in that order, and stop at the first winning move.")
    if made == otherwise:
        cost = ngettext(
            "That still makes {amount} visit.",
            "That still makes {amount} visits.",
            made,
            amount=amount(made),
        )
    else:
        cost = ngettext(
            "That makes {amount} visit.", "That makes {amount} visits.", made, amount=amount(made)
        )
    return sentences(method, cost)


def _cost_of_table(cells: int, calls: int) -> str:
    cost = ngettext(
        "The table visits each free cell just once: {n:,} cell.",
        "The table visits each free cell just once: {n:,} cells.",
        cells,
    )
    if cells < calls:
        moral = _("Remembering answers is what makes large boards possible.")
    else:
        moral = _("Recursion can get away with it here, but not on a large open board.")
    return sentences(cost, moral)


@lru_cache(4)
def count_calls(grid: Grid, *, stops_at_a_win: bool) -> Mapping[Cell, int]:
    """How often the recursion solves each cell, trying right, down, then diagonally, nearest first.

    Calls are counted, never made. They flow forwards along each direction, so a sliding piece
    costs no more to count than a king.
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
