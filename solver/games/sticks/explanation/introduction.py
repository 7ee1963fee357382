"""The rules, and what winning and losing mean."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.games.sticks.explanation.lone_rows import CLOSE_UP
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching.explanation import WINNING_OR_LOSING, Chapter, Question, Step
from solver.teaching.strip import StripFigure, sizes_near


def chapter(sticks: Sticks) -> Chapter[Sticks]:
    steps = {"rules": _rules, "words": _words, "stuck": _stuck}
    return Chapter("meaning", _("Winning and losing"), tuple(steps), lambda key: steps[key](sticks))


def _rules(sticks: Sticks) -> Step[Sticks]:
    ending = _("Whoever cannot move wins.") if sticks.rules.misere else None
    text = sentences(_how_to_move(sticks.rules), ending or _("Whoever cannot move loses."))
    return Step(text, RowsFigure.of(sticks), line="TAKES =")


def _how_to_move(rules: SticksRules) -> str:
    takes = rules.takes
    if rules.split:
        return _(
            "A move takes neighbouring sticks ({takes}) from anywhere in a row, "
            "and may split it in two.",
            takes=takes.label,
        )
    return _("A move takes sticks ({takes}) from the end of one row.", takes=takes.label)


def _words(sticks: Sticks) -> Step[Sticks]:
    text = _(
        "Draw a cell for each length of a single row. Call it winning if the player about to move "
        "can force a win, and losing if not."
    )
    return Step(text, StripFigure.of(range(CLOSE_UP)))


def _stuck(sticks: Sticks) -> Step[Sticks]:
    misere, longest = sticks.rules.misere, sticks.rules.takes.least - 1
    sizes = sizes_near([0, longest + 1], CLOSE_UP)
    settled = StripFigure.of(sizes, lambda _size: misere).hiding(lambda size: size > longest)
    if misere:
        told = _("With no sticks you cannot move, which wins here, so 0 is winning.")
    else:
        told = _("With no sticks you cannot move, so 0 is losing.")
    too_short = _("So is every row up to {last}, which is too short for a move.", last=longest)
    return Step(
        sentences(told, too_short if longest else ""),
        replace(settled.holding(0), fresh=[size for size in sizes if size <= longest]),
        line="wins.append",
        values={"size": 0, "after": [], "wins[size]": misere},
        question=Question(
            _("It is your move, and there are no sticks. Is that winning or losing for you?"),
            WINNING_OR_LOSING,
            "winning" if misere else "losing",
            StripFigure.of(sizes).holding(0),
        ),
    )
