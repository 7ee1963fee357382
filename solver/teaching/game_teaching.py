"""All that teaches one game. Whatever a game leaves out is derived from its rules."""

from collections.abc import Callable, Sequence
from typing import Generic

from solver.core.options import Settings
from solver.core.position import P
from solver.core.record import Record
from solver.teaching.derived import induction
from solver.teaching.derived.puzzles import kinds_for
from solver.teaching.explanation import Explanation
from solver.teaching.presenter import Presenter
from solver.teaching.puzzle import PuzzleKind

# Explains the position that a game has reached, under the page's view.
Explainer = Callable[[Record[P], Settings], Explanation[P]]


class Teaching(Generic[P]):
    def __init__(
        self,
        presenter: Presenter[P],
        *,
        explain: Explainer[P] | None = None,
        puzzles: Sequence[PuzzleKind[P]] = (),
        former_puzzles: Sequence[Sequence[PuzzleKind[P]]] = (),
        has_editor: bool = False,
    ) -> None:
        self.presenter = presenter
        self.explain: Explainer[P] = explain or induction.Explainer(presenter)
        # The oldest first. A printed code names one, and draws its sheet again with those kinds.
        self.puzzle_versions = [
            {kind.name: kind for kind in kinds}
            for kinds in (*former_puzzles, puzzles or kinds_for(presenter))
        ]
        self.kinds = self.puzzle_versions[-1]
        self.has_editor = has_editor
