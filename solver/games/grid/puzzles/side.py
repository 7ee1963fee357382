"""Go First or Second, and prove it by winning."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, strategy
from solver.games.grid.coach import COACH
from solver.games.grid.puzzles import boards
from solver.games.grid.reasons import why_coloured
from solver.games.grid.rules import Grid
from solver.teaching import review
from solver.teaching.puzzle import SIDES, Paper, Puzzle, Scene, chosen_side, duel, latest_reply


class ChooseSide(boards.GridKind):
    name = "side"
    title = "First or Second?"

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Grid]]:
        first_wins = rng.random() < 0.5
        grids = boards.grids(level, rng, rules, boards.SIDES_BY_LEVEL[level])
        return (
            Record.replay(
                GAME, next(grid for grid in grids if strategy.mover_wins(grid) == first_wins)
            ),
        )

    def scene(self, puzzle: Puzzle[Grid], actions: Sequence[str]) -> Scene:
        grid = puzzle.position
        if not actions:
            prompt = "Will you go First or Second? Choose, then prove it by winning."
            return Scene(prompt, boards.unsolved(grid), choices=SIDES)
        learner = chosen_side(actions[0])
        record = duel(GAME, grid, learner, actions[1:])
        outcome = record.position.outcome()
        scene = Scene(
            f"You are {learner}. Now prove it by winning.",
            COACH.figure(record, {}, analysed=outcome is not None),
            latest_reply(COACH, record, learner),
        )
        if outcome is None:
            return replace(scene, clickable=True, suggestions=COACH.choices(record.position))
        if outcome.winner is learner:
            cause = "You chose the right side, and kept the win."
        elif record.verdicts[0].winner is learner:
            cause = f"The side was right. {review.decision(COACH, record)}"
        else:
            cause = f"The side was wrong. {why_coloured(grid, grid.pieces[0])}"
        return replace(
            scene, feedback=f"{outcome.reason} {cause}", correct=outcome.winner is learner
        )

    def paper(self, puzzle: Puzzle[Grid]) -> Paper:
        grid = puzzle.position
        return Paper(
            "Would you go First or Second? If First, draw your first move.",
            boards.unsolved(grid),
            f"{strategy.verdict(grid).winner}. {why_coloured(grid, grid.pieces[0])}",
            replace(boards.solved(grid), good_moves=tuple(strategy.winning_moves(grid))),
        )
