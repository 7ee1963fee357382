from __future__ import annotations

from typing import TYPE_CHECKING

from solver.games.bundle import Bundle
from solver.games.piles import GAME
from solver.games.piles.rules import Piles

if TYPE_CHECKING:
    from solver.judge.suite import Contest
    from solver.lab.evidence import Lab
    from solver.teaching.kit import Kit


def _kit() -> Kit[Piles]:
    from solver.games.piles import coach, explanation, puzzles
    from solver.teaching.kit import Kit

    return Kit(coach.COACH, explain=explanation.explain, puzzles=puzzles.KINDS)


def _lab() -> Lab:
    from solver.games.piles import conjectures, evidence
    from solver.lab.evidence import Lab

    return Lab(conjectures.SUBJECT, evidence.EVIDENCE)


def _contest() -> Contest[Piles]:
    from solver.games.piles import bot, examples, judging
    from solver.judge.suite import Contest

    return Contest(examples.SAMPLES, judging.SUITES, bot.converse)


BUNDLE = Bundle(GAME, _kit, _lab, _contest)
