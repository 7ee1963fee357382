"""Colour the board yourself."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from solver.core.errors import InputError
from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import count
from solver.games.grid import GAME, strategy
from solver.games.grid.board import Cell
from solver.games.grid.figures import BoardFigure
from solver.games.grid.puzzles import boards
from solver.games.grid.reasons import why_coloured
from solver.games.grid.rules import Grid, Move
from solver.teaching.coach import Choice
from solver.teaching.puzzle import SUBMIT, Paper, Puzzle, Scene, before_submitting, chosen

_SIDES_BY_LEVEL = {1: (3, 4), 2: (4, 5), 3: (6, 7)}
_COLOURS = (Choice("winning", "Winning"), Choice("losing", "Losing"))
_FILL = Choice("fill", "Mark the rest winning")
_CLICK_CYCLE = ".LW"


class Colouring(boards.GridKind):
    name = "colour"
    title = "Colour the board"

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Grid]]:
        return (Record.replay(GAME, next(boards.grids(level, rng, rules, _SIDES_BY_LEVEL[level]))),)

    def scene(self, puzzle: Puzzle[Grid], actions: Sequence[str]) -> Scene:
        return (_cell_by_cell if puzzle.level == 1 else _all_at_once)(puzzle.position, actions)

    def paper(self, puzzle: Puzzle[Grid]) -> Paper:
        grid = puzzle.position
        return Paper(
            "Write W (winning) or L (losing) in every free cell, "
            "for the player about to move from it.",
            replace(boards.unsolved(grid), pieces=False),
            "A cell is winning exactly when it can move to a losing cell"
            f"{', or has no move' if grid.misere else ''}. {why_coloured(grid, grid.pieces[0])}",
            replace(boards.solved(grid), pieces=False),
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
        raise InputError("Every cell has been coloured.")
    answers = dict(zip(cells, ("WL"[chosen(a, _COLOURS)] for a in actions), strict=False))
    missed = frozenset(cell for cell, mark in answers.items() if mark != _right_mark(grid, cell))
    figure = replace(
        _painted(grid, {cell: _right_mark(grid, cell) for cell in answers}), crossed=missed
    )
    feedback = ""
    if answers:
        last = cells[len(answers) - 1]
        feedback = f"{'No' if last in missed else 'Yes'}: {why_coloured(grid, last)}"
        figure = _refuted(grid, figure, last) if last in missed else figure
    if len(answers) == len(cells):
        tally = f"You coloured {len(cells) - len(missed)} of {len(cells)} cells correctly."
        prompt = "Colour the board, a cell at a time."
        return Scene(prompt, figure, f"{tally} {why_coloured(grid, cells[-1])}", correct=not missed)
    cell = cells[len(answers)]
    return Scene(
        f"Is {cell} winning or losing for the player about to move from it?",
        replace(figure, focus=cell),
        feedback,
        slipped=bool(missed),
        choices=_COLOURS,
    )


def _all_at_once(grid: Grid, actions: Sequence[str]) -> Scene:
    clicks, submitted = before_submitting(actions)
    cells = list(grid.board.free_cells())
    turns: Counter[Cell] = Counter()
    for action in clicks:
        if action == _FILL.action:
            turns.update({cell: 2 for cell in cells if turns[cell] % 3 == 0})
        else:
            turns[boards.free_cell(grid, action)] += 1
    marks = {cell: _CLICK_CYCLE[turns[cell] % 3] for cell in cells}
    prompt = "Colour every free cell: choose it once for losing, and again for winning."
    if not submitted:
        return Scene(prompt, _painted(grid, marks), choices=(_FILL, SUBMIT), clickable=True)
    if blank := [cell for cell in cells if marks[cell] == "."]:
        raise InputError(f"Colour every cell first: {blank[-1]} is still blank.")
    wrong = [cell for cell in cells if marks[cell] != _right_mark(grid, cell)]
    if not wrong:
        feedback = f"All {len(cells)} cells are right."
        return Scene(prompt, _painted(grid, marks), feedback, correct=True)
    # The last wrong cell's options are all coloured rightly, so the board itself refutes it.
    figure = _refuted(grid, replace(_painted(grid, marks), crossed=frozenset(wrong)), wrong[-1])
    feedback = f"{count(len(wrong), 'cell')} wrong. Start here: {why_coloured(grid, wrong[-1])}"
    return Scene(prompt, figure, feedback, correct=False)
