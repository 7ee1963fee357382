"""The rest of the induction in one step, once its first few cells have been taken slowly."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.games.grid import strategy
from solver.games.grid.board import Cell
from solver.games.grid.explanation.induction_order import BackwardOrder
from solver.games.grid.presentation import cell_colours, figures
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.rules import Grid
from solver.teaching.explanation import Chapter, Step

_SLOW_CELLS = range(6, 9)
_FEWEST_WORTH_SWEEPING = 3


def last_slow_cell(grid: Grid, order: BackwardOrder) -> Cell | None:
    """If it can be, a cell that loses although it has a choice: that is the rule's harder half."""
    counts = [count for count in _SLOW_CELLS if count + _FEWEST_WORTH_SWEEPING <= len(order)]
    cells = [order.cell(count - 1) for count in counts]
    solved = strategy.solution(grid)
    telling = (c for c in cells if not solved.is_winning(c) and len(list(grid.targets(c))) > 1)
    return next(telling, cells[0] if cells else None)


def spares_the_start(grid: Grid) -> bool:
    """Whether there is a sweep that leaves the piece's cell, as the last of all, to be asked."""
    order = BackwardOrder(grid.board)
    return order.cell(-1) == grid.pieces[0] and last_slow_cell(grid, order) is not None


def of_colours(grid: Grid, last: Cell) -> Chapter[Grid]:
    def step(key: str) -> Step[Grid]:
        text = sentences(
            _("Each losing cell makes winners of all the cells that can reach it."),
            _("A cell that can reach only winners is losing, unless it has no move at all.")
            if grid.misere
            else _("A cell that can reach only winners is losing, and so the wave rolls on."),
        )
        figure = _after(last, replace(figures.solved(grid), sieved=True))
        if spares_the_start(grid):
            figure = replace(figures.unsettled_at(grid.pieces[0], figure), pieces=True)
        return Step(text, figure, line="for r in")

    return Chapter("sweep", _("The sweep"), ("rest",), step)


def of_numbers(grid: Grid, last: Cell) -> Chapter[Grid]:
    def step(key: str) -> Step[Grid]:
        text = _(
            "The same rule numbers every cell, back to the start: "
            "take the least number that no move reaches."
        )
        figure = BoardFigure(grid, cell_colours.numbered(grid), "grundy")
        return Step(text, _after(last, figure), line="for r in")

    return Chapter("sweep", _("The sweep"), ("rest",), step)


def _after(last: Cell, figure: BoardFigure) -> BoardFigure:
    earlier = replace(figure, shades=cell_colours.settled_back_to(last, figure.shades, figure.grid))
    return replace(figure, pieces=False, earlier=earlier)
