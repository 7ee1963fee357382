"""Why a table: its work, beside that of a recursion which remembers nothing."""

from dataclasses import replace

from solver.core.messages import N_, _, ngettext, sentences
from solver.core.words import amount
from solver.games.grid import figures
from solver.games.grid.figures import BoardFigure, TallyFigure
from solver.games.grid.recursion import Calls, count_calls
from solver.games.grid.rules import DIAGONAL, Grid
from solver.teaching.explanation import Chapter, Step


def why_a_table(grid: Grid) -> Chapter[Grid]:
    def step(key: str) -> Step[Grid]:
        calls = count_calls(grid.board, grid.piece, grid.misere, grid.pieces[0])
        cells = sum(row.count(".") for row in grid.board.rows)
        amounts = {N_("Recursion, every move"): calls.every_move}
        board = BoardFigure(grid, figures.bare(grid))
        if key == "recursion":
            return Step(_cost_of_recursion(grid, calls), TallyFigure(board, amounts))
        amounts[N_("Recursion, first win only")] = calls.first_win
        if key == "shortcut":
            return Step(_cost_of_shortcut(grid, calls), TallyFigure(board, amounts))
        amounts[N_("Table")] = cells
        return Step(
            _cost_of_table(cells, calls),
            TallyFigure(replace(figures.solved(grid), earlier=board), amounts),
            line="win:",
            values={"len(win)": cells},
        )

    keys = ("recursion", "shortcut", "table")
    return Chapter("table", _("Why a table"), keys, step, shows_code=True)


def _cost_of_recursion(grid: Grid, calls: Calls) -> str:
    method = _(
        "With no table, a recursion that tries every move solves a cell again for each "
        "path that leads to it."
    )
    cost = ngettext(
        "From {cell} it makes {amount} call.",
        "From {cell} it makes {amount} calls.",
        calls.every_move,
        cell=grid.pieces[0],
        amount=amount(calls.every_move),
    )
    return sentences(method, cost)


def _cost_of_shortcut(grid: Grid, calls: Calls) -> str:
    if DIAGONAL in grid.piece.directions:
        method = _(
            "It could try right, down and diagonally in that order, "
            "and stop at the first winning move."
        )
    else:
        method = _("It could try right and down in that order, and stop at the first winning move.")
    made = calls.first_win
    if made == calls.every_move:
        cost = ngettext(
            "That still makes {amount} call.",
            "That still makes {amount} calls.",
            made,
            amount=amount(made),
        )
    else:
        cost = ngettext(
            "That makes {amount} call.", "That makes {amount} calls.", made, amount=amount(made)
        )
    return sentences(method, cost)


def _cost_of_table(cells: int, calls: Calls) -> str:
    cost = ngettext(
        "The table settles each free cell just once: {n:,} cell.",
        "The table settles each free cell just once: {n:,} cells.",
        cells,
    )
    if cells < calls.first_win:
        moral = _("Remembering answers is what makes large boards possible.")
    else:
        moral = _("Recursion can get away with it here, but not on a large open board.")
    return sentences(cost, moral)
