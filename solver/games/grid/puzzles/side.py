"""Go First or Second, and prove it by winning."""

from dataclasses import replace
from random import Random

from solver.core.messages import _, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.presentation import figures
from solver.games.grid.presentation.reasons import why_coloured
from solver.games.grid.puzzles import random_boards
from solver.games.grid.rules import Grid
from solver.teaching.derived.puzzles import WhichSide
from solver.teaching.puzzle import PrintedPuzzle, Puzzle


class GridSide(random_boards.GridKind, WhichSide[Grid]):
    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Grid]]:
        first_wins = rng.random() < 0.5
        grids = random_boards.grids(level, rng, rules, random_boards.SIDES_BY_LEVEL[level])
        return (
            Record.replay(
                GAME, next(grid for grid in grids if strategy.mover_wins(grid) == first_wins)
            ),
        )

    def paper(self, puzzle: Puzzle[Grid]) -> PrintedPuzzle:
        grid = puzzle.position
        return PrintedPuzzle(
            _("Would you go First or Second? If First, draw your first move."),
            random_boards.unsolved(grid),
            sentences(_("{player}.", player=strategy.winner(grid)), self.reason(grid)),
            replace(figures.solved(grid), good_moves=tuple(strategy.winning_moves(grid))),
        )

    def reason(self, position: Grid) -> str:
        return why_coloured(position, position.pieces[0])
