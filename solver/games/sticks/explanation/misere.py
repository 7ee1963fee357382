"""Misère play with more than one row: the XOR rule fails, and what can still be said."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.games.sticks import strategy
from solver.games.sticks.explanation.figures import RowPair, RowPairsFigure
from solver.games.sticks.explanation.lone_rows import CLOSE_UP
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching.explanation import WINNING_OR_LOSING, Chapter, Question, Step
from solver.teaching.strip import Colour, StripCell, StripFigure, sizes_near


def chapter(sticks: Sticks) -> Chapter[Sticks]:
    steps = {"twins": _twins, "no-xor": _no_xor}
    if not sticks.rules.takes.is_any:
        if sticks.rules.split:
            steps["lone-rows"] = _lone_rows
        steps["known"] = _known
    title = _("Several rows under misère")
    return Chapter("misere", title, tuple(steps), lambda key: steps[key](sticks))


def _pair(rules: SticksRules, *, misere: bool) -> RowPair:
    """Two rows that allow one move each."""
    row = StripCell(rules.takes.least, Colour.of(not misere))
    caption = _("Last move loses") if misere else _("Last move wins")
    return RowPair((row, row), Colour.of(misere), caption)


def _twins(sticks: Sticks) -> Step[Sticks]:
    pair = _pair(sticks.rules, misere=True)
    return Step(
        _(
            "A row of {size} is losing, but two of them are winning. You take one row, your "
            "opponent must take the other, and then you cannot move.",
            size=sticks.rules.takes.least,
        ),
        RowPairsFigure([pair]),
        question=Question(
            _(
                "A row of {size} is losing, since you must take it all. "
                "Are two such rows winning or losing?",
                size=sticks.rules.takes.least,
            ),
            WINNING_OR_LOSING,
            "winning",
            RowPairsFigure([pair._replace(together=Colour.HIDDEN)]),
        ),
    )


def _no_xor(sticks: Sticks) -> Step[Sticks]:
    text = _(
        "When the last move wins, a rule called XOR adds up any rows, and says that two equal rows "
        "lose. Under misère that rule is false."
    )
    pairs = [_pair(sticks.rules, misere=misere) for misere in (False, True)]
    return Step(text, RowPairsFigure(pairs))


def _lone_rows(sticks: Sticks) -> Step[Sticks]:
    rules = sticks.rules
    text = _(
        "A split makes two rows of one, so even these colours cannot be filled in from each other. "
        "Each colour was found by trying every way to play."
    )
    least = rules.takes.least
    sizes = sizes_near([least], CLOSE_UP)
    strip = StripFigure.of(sizes, lambda size: strategy.is_winning(strategy.lone_row(size, rules)))
    return Step(text, replace(strip, fresh=[size for size in sizes if size >= least]))


def _known(sticks: Sticks) -> Step[Sticks]:
    if strategy.is_winning(sticks) is None:
        outcome = _("These rows allow too many for us, so the winner is not known.")
    elif len(sticks.live_rows) <= 1 and not sticks.rules.split:
        outcome = _("But here at most one row has a move, so the strip is enough.")
    else:
        outcome = _("These rows allow few enough to try them all.")
    text = sentences(_("With no simple rule to use, we must try every way to play."), outcome)
    return Step(text, RowsFigure.of(sticks), line="def wins")
