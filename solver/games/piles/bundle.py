from __future__ import annotations

from typing import TYPE_CHECKING

from solver.games.bundle import Bundle
from solver.games.piles import GAME
from solver.games.piles.rules import Piles

if TYPE_CHECKING:
    from solver.judge.suite import Contest
    from solver.lab.evidence import Lab
    from solver.teaching.game_teaching import Teaching


def _teaching() -> Teaching[Piles]:
    from solver.games.piles import explanation, puzzles
    from solver.games.piles.presentation import presenter
    from solver.teaching.game_teaching import Teaching

    return Teaching(presenter.PRESENTER, explain=explanation.explain, puzzles=puzzles.KINDS)


def _lab() -> Lab:
    from solver.games.piles.lab import cases, evidence
    from solver.lab.evidence import Lab

    return Lab(cases.SUBJECT, evidence.EVIDENCE)


def _contest() -> Contest[Piles]:
    from solver.games.piles.contest import bot, cases
    from solver.games.piles.presentation import examples
    from solver.judge.suite import Contest

    return Contest(examples.SAMPLES, cases.SUITES, bot.converse)


BUNDLE = Bundle(GAME, _teaching, _lab, _contest)
