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
        has_editor: bool = False,
    ) -> None:
        self.presenter = presenter
        self.explain: Explainer[P] = explain or induction.Explainer(presenter)
        self.kinds = {kind.name: kind for kind in puzzles or kinds_for(presenter)}
        self.has_editor = has_editor
