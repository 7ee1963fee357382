"""Mark every winning move, possibly none."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.formatting import listed
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks import strategy
from solver.games.sticks.presentation.analysis import analysed_figure
from solver.games.sticks.presentation.figures import RowsFigure, TakeMark
from solver.games.sticks.presentation.presenter import PRESENTER
from solver.games.sticks.puzzles import random_rows
from solver.games.sticks.rules import Sticks
from solver.teaching.presenter import Choice
from solver.teaching.puzzle import SUBMIT, PrintedPuzzle, Puzzle, Scene, before_submitting, toggled

# With three takes, each of them and "none" are then the answer equally often.
_SHARE_WITH_A_WIN = 0.75
_MOST_SUGGESTED = 3
_MOST_NAMED = 4
_NONE = Choice(SUBMIT.action, N_("No move wins"))


class SticksWinningMoves(random_rows.RowsKind):
    name = "moves"
    title = N_("Every winning move")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Sticks]]:
        return random_rows.drawn(level, rng, rules, wins=rng.random() < _SHARE_WITH_A_WIN)

    def scene(self, puzzle: Puzzle[Sticks], actions: Sequence[str]) -> Scene:
        game, sticks = puzzle.games[0], puzzle.position
        clicks, submitted = before_submitting(actions)
        marked = toggled([game.play(click).moves[0] for click in clicks])
        prompt = _("It is your move. Mark every move that wins; there may be none.")
        if not submitted:
            figure = replace(RowsFigure.of(sticks), marks=dict.fromkeys(marked, TakeMark.CHOSEN))
            moves = [Choice(m, PRESENTER.name_move(sticks, m)) for m in sticks.moves_to_search()]
            suggestions = [*moves * (len(moves) <= _MOST_SUGGESTED), *[_NONE] * (not marked)]
            return Scene(
                prompt,
                figure,
                choices=(SUBMIT,),
                suggestions=suggestions,
                clickable=True,
                marked=marked,
            )
        winning = _winning(sticks)
        marks = dict.fromkeys(winning, TakeMark.MISSED)
        marks |= {move: TakeMark.RIGHT if move in winning else TakeMark.WRONG for move in marked}
        wrong = [move for move in sticks.moves_to_search() if marks.get(move) is TakeMark.WRONG]
        feedback = sentences(_refutation(sticks, wrong[0]) if wrong else "", _answer(sticks))
        figure = replace(analysed_figure(game), marks=marks)
        return Scene(prompt, figure, feedback, correct=marked == set(winning))

    def paper(self, puzzle: Puzzle[Sticks]) -> PrintedPuzzle:
        sticks = puzzle.position
        marks = dict.fromkeys(_winning(sticks), TakeMark.RIGHT)
        return PrintedPuzzle(
            _("It is your move. List every move that wins, or write “none”."),
            RowsFigure.of(sticks),
            _answer(sticks),
            replace(analysed_figure(puzzle.games[0]), marks=marks),
        )


def _winning(sticks: Sticks) -> list[str]:
    return [move for move in sticks.moves_to_search() if not strategy.is_winning(sticks.play(move))]


def _answer(sticks: Sticks) -> str:
    if not (winning := _winning(sticks)):
        return sentences(_("No move wins."), random_rows.reason(sticks))
    if len(winning) > _MOST_NAMED:
        return _("The {n} marked moves win: each leaves a losing position.", n=len(winning))
    return ngettext(
        "One move leaves a losing position, and so wins: {moves}.",
        "These moves leave a losing position, and so win: {moves}.",
        len(winning),
        moves=listed(PRESENTER.name_move(sticks, move) for move in winning),
    )


def _refutation(sticks: Sticks, move: str) -> str:
    after, name = sticks.play(move), PRESENTER.name_move(sticks, move)
    if after.outcome():
        return _("“{move}” loses: your opponent then has no move, and so the win.", move=name)
    reply = PRESENTER.name_move(after, next(strategy.best_moves(after)))
    return _("“{move}” loses to the reply “{reply}”.", move=name, reply=reply)
