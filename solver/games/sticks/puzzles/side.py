"""Go First or Second, and prove it by winning."""

from dataclasses import replace
from random import Random

from solver.core.messages import _, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.presentation.analysis import analysed_figure
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.puzzles import random_rows
from solver.games.sticks.rules import Sticks
from solver.teaching.derived.puzzles import WhichSide
from solver.teaching.puzzle import PrintedPuzzle, Puzzle


class SticksSide(random_rows.RowsKind, WhichSide[Sticks]):
    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Sticks]]:
        return random_rows.drawn(level, rng, rules, wins=rng.random() < 0.5)

    def paper(self, puzzle: Puzzle[Sticks]) -> PrintedPuzzle:
        game, sticks = puzzle.games[0], puzzle.position
        best = GAME.best_move(sticks) if strategy.is_winning(sticks) else None
        return PrintedPuzzle(
            _("Would you go First or Second? If First, cross out the sticks that you take."),
            RowsFigure.of(sticks),
            sentences(_("{player}.", player=game.winner(0)), self.reason(sticks)),
            replace(analysed_figure(game), raised=best),
        )

    def reason(self, position: Sticks) -> str:
        return random_rows.reason(position)
