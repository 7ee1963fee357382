"""A practice puzzle."""

from typing import Any

from solver.core.record import Record
from solver.games import catalogue
from solver.lessons.tasks.task import Actions, Task
from solver.teaching.puzzle import PrintedPuzzle, Puzzle, Scene


class SolvePuzzle(Task):
    """With `solution`, a clicker can go through the right actions one by one."""

    def __init__(self, puzzle: Puzzle[Any], solution: Actions = ()) -> None:
        super().__init__(puzzle.games[0])
        self.puzzle, self.solution = puzzle, solution

    @classmethod
    def of(
        cls, kind: str, level: int, *games: Record[Any], solution: Actions = ()
    ) -> "SolvePuzzle":
        return cls(
            Puzzle(catalogue.teaching(games[0].game.name).kinds[kind], level, games), solution
        )

    def scene(self, actions: Actions) -> Scene:
        return self.puzzle.scene(actions)

    def next_action(self, actions: Actions) -> str | None:
        is_on_the_way = self.solution[: len(actions)] == actions != self.solution
        return self.solution[len(actions)] if is_on_the_way else None

    def paper(self) -> PrintedPuzzle:
        return self.puzzle.kind.paper(self.puzzle)

    def spell(self, entry: str) -> str:
        return self.puzzle.kind.spell(entry)

    def label(self, action: str) -> str:
        return self.puzzle.kind.label(action)
