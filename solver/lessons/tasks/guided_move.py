"""One move, over a picture that holds what the learner needs and no more."""

from collections.abc import Callable
from typing import Any

from solver.core.record import Record
from solver.lessons.tasks.play_moves import WhichMove
from solver.teaching.figures import Figure

Drawer = Callable[[Record[Any]], Figure]


class GuidedMove(WhichMove):
    """Where no move wins, the task is only to try one and see what it does."""

    def __init__(self, record: Record[Any], before: Drawer, after: Drawer) -> None:
        super().__init__(record)
        self.before, self.after = before, after
        self.is_marked = record.winner() is record.position.to_move

    def figure(self, record: Record[Any]) -> Figure:
        has_moved = len(record.moves) > len(self.record.moves)
        return self.after(record) if has_moved else self.before(record)
