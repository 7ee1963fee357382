"""A game and all that comes with it. Only the game is required.

The other parts are given as functions that import them, so that each loads when first needed:
`lastmove solve` loads the rules alone, and a page never loads the judge.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic

from solver.core.caching import cached_property
from solver.core.game import Game
from solver.core.position import P

if TYPE_CHECKING:
    from solver.judge.suite import Contest
    from solver.lab.evidence import Lab
    from solver.teaching.game_teaching import Teaching


@dataclass(frozen=True, eq=False)
class Bundle(Generic[P]):
    game: Game[P]
    load_teaching: Callable[[], Teaching[P]] | None = None
    load_lab: Callable[[], Lab] | None = None
    load_contest: Callable[[], Contest[P]] | None = None

    @cached_property
    def teaching(self) -> Teaching[P]:
        from solver.teaching.game_teaching import Teaching
        from solver.teaching.presenter import Presenter

        return self.load_teaching() if self.load_teaching else Teaching(Presenter(self.game))

    @cached_property
    def lab(self) -> Lab | None:
        return self.load_lab() if self.load_lab else None

    @cached_property
    def contest(self) -> Contest[P] | None:
        return self.load_contest() if self.load_contest else None
