from __future__ import annotations

from typing import TYPE_CHECKING

from solver.games.bundle import Bundle
from solver.games.grid import GAME
from solver.games.grid.rules import Grid

if TYPE_CHECKING:
    from solver.judge.suite import Contest
    from solver.lab.evidence import Lab
    from solver.teaching.kit import Kit


def _kit() -> Kit[Grid]:
    from solver.games.grid import coach, explanation, puzzles
    from solver.teaching.kit import Kit

    return Kit(coach.COACH, explain=explanation.explain, puzzles=puzzles.KINDS, has_editor=True)


def _lab() -> Lab:
    from solver.games.grid import conjectures, evidence
    from solver.lab.evidence import Lab

    return Lab(conjectures.SUBJECT, evidence.EVIDENCE)


def _contest() -> Contest[Grid]:
    from solver.games.grid import examples, judging
    from solver.judge.suite import Contest

    return Contest(examples.SAMPLES, judging.SUITES)


BUNDLE = Bundle(GAME, _kit, _lab, _contest)
