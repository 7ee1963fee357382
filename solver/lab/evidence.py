"""Data to guess a rule from, which the lab shows before any rule is tried."""

from collections.abc import Callable
from dataclasses import dataclass, field

from solver.core.messages import Words
from solver.core.options import Settings
from solver.lab.trial import Subject
from solver.teaching.figures import Figure


@dataclass(frozen=True)
class Evidence:
    invitation: Words
    # The label of a switch that arranges the data so that the pattern shows more readily.
    hint: Words
    figure: Callable[[Settings, bool], Figure]
    # Any rule that the picture leaves out, for a page that does not have the rules' controls.
    unseen_rule: Callable[[Settings], str] = lambda rules: ""


@dataclass(frozen=True)
class Lab:
    """A game's part in the lab."""

    subject: Subject
    evidence: Evidence
    # The view in which a counterexample is drawn.
    marks: Settings = field(default_factory=dict)
