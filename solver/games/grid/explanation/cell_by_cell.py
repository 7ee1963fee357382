"""Backward induction, cell by cell: for colours, and for Grundy numbers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from solver.core.messages import _
from solver.core.position import Player
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.board import Cell
from solver.games.grid.explanation import remaining_cells
from solver.games.grid.explanation.induction_order import BackwardOrder, corner
from solver.games.grid.presentation import cell_colours
from solver.games.grid.presentation.cell_colours import Shades
from solver.games.grid.presentation.figures import BoardFigure, Numbers
from solver.games.grid.presentation.reasons import why_coloured, why_numbered
from solver.games.grid.rules import Grid, Move
from solver.teaching import explanation
from solver.teaching.explanation import WINNING_OR_LOSING, Chapter, Question, Step

_CELLS_WORTH_A_STRIDE = 16
_NUMBERS_OFFERED = 3


def colouring(grid: Grid) -> list[Chapter[Grid]]:
    def step(cell: Cell) -> Step[Grid]:
        solved = strategy.solution(grid)
        before, after = before_and_after(grid, cell, solved.letters, "none")
        winning = solved.is_winning(cell)
        question: Question | None = Question(
            _("Is {cell} winning or losing for the player about to move from it?", cell=cell),
            WINNING_OR_LOSING,
            "winning" if winning else "losing",
            before,
        )
        if cell == corner(grid.board):
            # The chapter before has asked about it, and coloured it.
            question, after = None, replace(after, earlier=None)
        return Step(
            why_coloured(grid, cell),
            replace(after, good_moves=tuple(strategy.moves_to_losing_cells(grid, cell))),
            line="win[r, c] =",
            values={
                "r": cell.row,
                "c": cell.column,
                "options": [solved.is_winning(move.target) for move in after.options],
                "win[r, c]": winning,
            },
            question=question,
            game=_game_from(grid, cell),
        )

    return _chapters("cells", _("Cell by cell"), grid, step, remaining_cells.of_colours)


def numbering(grid: Grid) -> list[Chapter[Grid]]:
    shades = cache(partial(cell_colours.numbered, grid))

    def step(cell: Cell) -> Step[Grid]:
        numbers = strategy.grundy(grid)
        before, after = before_and_after(grid, cell, shades(), "grundy")
        # The right number takes each place among the choices equally often, where it can.
        lowest = max(numbers[cell] - sum(cell) % _NUMBERS_OFFERED, 0)
        return Step(
            why_numbered(grid, cell),
            after,
            line="grundy[r, c] =",
            values={
                "r": cell.row,
                "c": cell.column,
                "taken": {numbers[move.target] for move in after.options},
                "grundy[r, c]": numbers[cell],
            },
            question=Question(
                _("What is the Grundy number of {cell}?", cell=cell),
                explanation.numbers(range(lowest, lowest + _NUMBERS_OFFERED)),
                str(numbers[cell]),
                before,
            ),
            game=_game_from(grid, cell),
        )

    return _chapters("numbers", _("Number by number"), grid, step, remaining_cells.of_numbers)


def _is_asked(grid: Grid, cell: Cell, last_slow: Cell | None) -> bool:
    """Beyond the slow cells it would be a chore, so ask at one in three, and under the pieces."""
    is_slow = last_slow is not None and cell > last_slow
    return is_slow or (cell.row - cell.column) % 3 == 0 or cell in grid.pieces


def _chapters(
    name: str,
    title: str,
    grid: Grid,
    step: Callable[[Cell], Step[Grid]],
    swept_after: Callable[[Grid, Cell], Chapter[Grid]],
) -> list[Chapter[Grid]]:
    """A step for every cell; and the sweep, unless the board is too small to need one."""
    order = BackwardOrder(grid.board)
    last = remaining_cells.last_slow_cell(grid, order)

    def step_at(key: str) -> Step[Grid]:
        cell = Cell.read(key)
        if cell == last:
            return replace(step(cell), onward=_("Sweep the rest"))
        return step(cell) if _is_asked(grid, cell, last) else replace(step(cell), question=None)

    slowly = Chapter(
        name,
        title,
        order,
        step_at,
        stride=order.row_end if len(order) > _CELLS_WORTH_A_STRIDE else None,
        stride_labels=(_("Previous row"), _("Next row")),
        shortcut=last.key if last else None,
    )
    return [slowly, swept_after(grid, last)] if last else [slowly]


def before_and_after(
    grid: Grid, cell: Cell, shades: Shades, numbers: Numbers
) -> tuple[BoardFigure, BoardFigure]:
    options = tuple(Move(cell, target) for target in grid.targets(cell))
    before = BoardFigure(
        grid,
        cell_colours.settled_back_to(cell, shades, grid, inclusive=False),
        numbers,
        pieces=False,
        every_winning_move=numbers == "none",
        focus=cell,
        options=options,
    )
    settled = cell_colours.settled_back_to(cell, shades, grid)
    return before, replace(before, shades=settled, stuck=() if options else (cell,), earlier=before)


def _game_from(grid: Grid, cell: Cell) -> Record[Grid]:
    return Record.replay(GAME, replace(grid, pieces=(cell,), to_move=Player.FIRST))
