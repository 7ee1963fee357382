"""Data to guess a rule from, which the lab shows before any rule is tried."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from solver.core.game import Game
from solver.core.options import Settings
from solver.games import catalogue
from solver.teaching.coach import Figure


@dataclass(frozen=True)
class Evidence:
    invitation: str
    # The label of a switch that arranges the data so that the pattern shows more readily.
    hint: str
    figure: Callable[[Settings, bool], Figure]


def evidence(game: Game[Any]) -> Evidence:
    found: Evidence = catalogue.part(game.name, "evidence", "EVIDENCE")
    return found
