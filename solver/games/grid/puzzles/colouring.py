"""Colour the board yourself."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from solver.core.errors import InputError
from solver.core.messages import N_, _, ngettext, pgettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.board import Cell
from solver.games.grid.presentation import figures
from solver.games.grid.presentation.figures import BoardFigure, letters
from solver.games.grid.presentation.reasons import why_coloured
from solver.games.grid.puzzles import random_boards
from solver.games.grid.rules import Grid, Move
from solver.teaching.explanation import WINNING_OR_LOSING
from solver.teaching.presenter import Choice
from solver.teaching.puzzle import SUBMIT, PrintedPuzzle, Puzzle, Scene, before_submitting, chosen

_SIDES_BY_LEVEL = {1: (3, 4), 2: (4, 5), 3: (6, 7)}
_FILL = Choice("fill", N_("Mark the rest winning"))
_CLICK_CYCLE = ".LW"


class ColourTheBoard(random_boards.GridKind):
    name = "colour"
    title = N_("Colour the board")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Grid]]:
        return (
            Record.replay(
                GAME, next(random_boards.grids(level, rng, rules, _SIDES_BY_LEVEL[level]))
            ),
        )

    def scene(self, puzzle: Puzzle[Grid], actions: Sequence[str]) -> Scene:
        return (_cell_by_cell if puzzle.level == 1 else _all_at_once)(puzzle.position, actions)

    def paper(self, puzzle: Puzzle[Grid]) -> PrintedPuzzle:
        grid = puzzle.position
        if grid.misere:
            rule = _("A cell is winning exactly when it can move to a losing cell, or has no move.")
        else:
            rule = _("A cell is winning exactly when it can move to a losing cell.")
        return PrintedPuzzle(
            _(
                "Write {W} (winning) or {L} (losing) in every free cell, "
                "for the player about to move from it.",
                **letters(),
            ),
            replace(random_boards.unsolved(grid), pieces=False),
            sentences(rule, why_coloured(grid, grid.pieces[0])),
            replace(figures.solved(grid), pieces=False),
            is_written=False,
        )


def _right_mark(grid: Grid, cell: Cell) -> str:
    return "W" if strategy.solution(grid).is_winning(cell) else "L"


def _painted(grid: Grid, marks: Mapping[Cell, str]) -> BoardFigure:
    board = grid.board
    for cell, mark in marks.items():
        board = board.painted([cell], mark)
    return BoardFigure(grid, board.rows, proven=False, pieces=False)


def _refuted(grid: Grid, figure: BoardFigure, cell: Cell) -> BoardFigure:
    """With the move that shows a cell to be winning, or every move if it is losing."""
    good = tuple(strategy.moves_to_losing_cells(grid, cell))
    options = () if good else tuple(Move(cell, target) for target in grid.targets(cell))
    return replace(figure, good_moves=good, options=options)


def _cell_by_cell(grid: Grid, actions: Sequence[str]) -> Scene:
    cells = list(grid.board.free_cells())[::-1]
    if len(actions) > len(cells):
        raise InputError(_("Every cell has been coloured."))
    answers = dict(zip(cells, ("WL"[chosen(a, WINNING_OR_LOSING)] for a in actions), strict=False))
    missed = frozenset(cell for cell, mark in answers.items() if mark != _right_mark(grid, cell))
    figure = replace(
        _painted(grid, {cell: _right_mark(grid, cell) for cell in answers}), crossed=missed
    )
    feedback = ""
    if answers:
        last = cells[len(answers) - 1]
        if last in missed:
            reply, figure = pgettext("to a wrong answer", "No."), _refuted(grid, figure, last)
        else:
            reply = pgettext("to a right answer", "Yes.")
        feedback = sentences(reply, why_coloured(grid, last))
    if len(answers) == len(cells):
        tally = ngettext(
            "You coloured {right} of {n} cell correctly.",
            "You coloured {right} of {n} cells correctly.",
            len(cells),
            right=len(cells) - len(missed),
        )
        prompt = _("Colour the board, a cell at a time.")
        feedback = sentences(tally, why_coloured(grid, cells[-1]))
        return Scene(prompt, figure, feedback, correct=not missed)
    cell = cells[len(answers)]
    return Scene(
        _("Is {cell} winning or losing for the player about to move from it?", cell=cell),
        replace(figure, focus=cell),
        feedback,
        slipped=bool(missed),
        choices=WINNING_OR_LOSING,
        right=WINNING_OR_LOSING["WL".index(_right_mark(grid, cell))].action,
    )


def _all_at_once(grid: Grid, actions: Sequence[str]) -> Scene:
    clicks, submitted = before_submitting(actions)
    cells = list(grid.board.free_cells())
    turns: Counter[Cell] = Counter()
    for action in clicks:
        if action == _FILL.action:
            turns.update({cell: 2 for cell in cells if turns[cell] % 3 == 0})
        else:
            turns[random_boards.free_cell(grid, action)] += 1
    marks = {cell: _CLICK_CYCLE[turns[cell] % 3] for cell in cells}
    prompt = _("Colour every free cell: choose it once for losing, and again for winning.")
    if not submitted:
        losing = frozenset(cell.key for cell in cells if marks[cell] == "L")
        figure = _painted(grid, marks)
        return Scene(
            prompt,
            figure,
            choices=(_FILL, SUBMIT),
            clickable=True,
            marked=losing,
            has_two_colours=True,
        )
    if blank := [cell for cell in cells if marks[cell] == "."]:
        raise InputError(_("Colour every cell first: {cell} is still blank.", cell=blank[-1]))
    wrong = [cell for cell in cells if marks[cell] != _right_mark(grid, cell)]
    if not wrong:
        feedback = ngettext("The {n} cell is right.", "All {n} cells are right.", len(cells))
        return Scene(prompt, replace(figures.solved(grid), pieces=False), feedback, correct=True)
    # The last wrong cell's options are all coloured rightly, so the board itself refutes it.
    figure = _refuted(grid, replace(_painted(grid, marks), crossed=frozenset(wrong)), wrong[-1])
    tally = ngettext(
        "{n} cell is wrong. Look at {cell}.",
        "{n} cells are wrong. Start with {cell}.",
        len(wrong),
        cell=wrong[-1],
    )
    feedback = sentences(tally, why_coloured(grid, wrong[-1]))
    return Scene(prompt, figure, feedback, correct=False)
