"""Mark every winning move, possibly none."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.formatting import listed
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.board import Cell
from solver.games.grid.presentation import figures
from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.presentation.reasons import why_coloured
from solver.games.grid.puzzles import random_boards
from solver.games.grid.rules import DIAGONAL, DOWN, RIGHT, Direction, Grid, Piece
from solver.teaching.presenter import Choice
from solver.teaching.puzzle import SUBMIT, PrintedPuzzle, Puzzle, Scene, before_submitting, toggled

# All that a king allows: its diagonal move and a straight one cannot both win.
_ANSWERS: tuple[set[Direction], ...] = ({RIGHT}, {DOWN}, {DIAGONAL}, {RIGHT, DOWN}, set())
_NONE = Choice(SUBMIT.action, N_("No move wins"))


class GridWinningMoves(random_boards.GridKind):
    name = "moves"
    title = N_("Every winning move")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Grid]]:
        directions = set(Piece(rules["piece"]).directions)
        answer = rng.choice([answer for answer in _ANSWERS if answer <= directions])
        return (
            Record.replay(
                GAME,
                next(
                    grid
                    for grid in random_boards.grids(
                        level, rng, rules, random_boards.SIDES_BY_LEVEL[level]
                    )
                    if {move.direction for move in grid.legal_moves()} == directions
                    and {move.direction for move in strategy.winning_moves(grid)} == answer
                ),
            ),
        )

    def scene(self, puzzle: Puzzle[Grid], actions: Sequence[str]) -> Scene:
        grid = puzzle.position
        clicks, submitted = before_submitting(actions)
        marked = toggled([grid.play(click).pieces[0] for click in clicks])
        prompt = _("It is your move. Mark every move that wins; there may be none.")
        figure = replace(
            random_boards.unsolved(grid), legal_moves=True, ringed=marked, ring_meaning=N_("marked")
        )
        if not submitted:
            moves = [Choice(m, PRESENTER.name_move(grid, m)) for m in grid.moves_to_search()]
            few = len(moves) <= len(grid.piece.directions)
            suggestions = [*(moves if few else ()), *(() if marked else (_NONE,))]
            return Scene(
                prompt,
                figure,
                choices=(SUBMIT,),
                suggestions=suggestions,
                clickable=True,
                marked=frozenset(cell.key for cell in marked),
            )
        winning = {move.target for move in strategy.winning_moves(grid)}
        if marked == winning:
            good = tuple(strategy.winning_moves(grid))
            shown = replace(figures.solved(grid), good_moves=good, earlier=figure)
            return Scene(prompt, shown, _answer(grid), correct=True)
        cell = min(marked - winning or winning - marked)
        line = Record.replay(GAME, grid, [cell.key]).played_out()
        shown = replace(
            figure, legal_moves=False, trail=figures.trail(line), demonstrated=len(line.moves)
        )
        if cell in marked:
            shown = replace(shown, crossed=frozenset({cell}))
        return Scene(prompt, shown, _refutation(line, cell, cell in marked), correct=False)

    def paper(self, puzzle: Puzzle[Grid]) -> PrintedPuzzle:
        grid = puzzle.position
        return PrintedPuzzle(
            _("It is your move. Draw every move that wins, or write “none”."),
            random_boards.unsolved(grid),
            _answer(grid),
            replace(figures.solved(grid), good_moves=tuple(strategy.winning_moves(grid))),
            is_written=False,
        )


def _answer(grid: Grid) -> str:
    targets = [move.target for move in strategy.winning_moves(grid)]
    if not targets:
        return sentences(_("No move wins."), why_coloured(grid, grid.pieces[0]))
    return ngettext(
        "The move to {cells} wins, because that is the only losing cell in reach.",
        "The moves to {cells} win, because those are the losing cells in reach.",
        len(targets),
        cells=listed(targets),
    )


def _refutation(line: Record[Grid], cell: Cell, was_marked: bool) -> str:
    if was_marked:
        mistake = _("The move to {cell} loses.", cell=cell)
    else:
        mistake = _("You missed the move to {cell}.", cell=cell)
    return sentences(mistake, _where_it_ends(line))


def _where_it_ends(line: Record[Grid]) -> str:
    end = line.position
    cell, learner_is_stuck = end.pieces[0], end.to_move is line.start.to_move
    if learner_is_stuck and end.misere:
        return _(
            "Follow best play along the line: on {cell}, you have no move, and so the win.",
            cell=cell,
        )
    if learner_is_stuck:
        return _("Follow best play along the line: on {cell}, you have no move.", cell=cell)
    if end.misere:
        return _(
            "Follow best play along the line: on {cell}, "
            "your opponent has no move, and so the win.",
            cell=cell,
        )
    return _("Follow best play along the line: on {cell}, your opponent has no move.", cell=cell)
