"""The rules and the moves of sticks, in words."""

from solver.core.messages import _, ngettext, numeral, sentences
from solver.games.sticks.rules import Sticks, SticksRules, Take


def goal(rules: SticksRules) -> str:
    takes = rules.takes.label
    if rules.split:
        move = _("Take {takes} together, anywhere.", takes=takes)
    else:
        move = _("Take {takes} from one row.", takes=takes)
    return sentences(move, _("No move? You win.") if rules.misere else _("No move? You lose."))


def name_take(sticks: Sticks, take: Take) -> str:
    row, n, first = take.row, take.taken, sticks.left_of(take) + 1
    is_lone = len(sticks.rows) == 1
    if not sticks.rules.split:
        return _("taking {n:,}", n=n) if is_lone else _("taking {n:,} from row {row}", n=n, row=row)
    if n == 1:
        if is_lone:
            return _("taking stick {first:,}", first=first)
        return _("taking stick {first:,} of row {row}", first=first, row=row)
    ends = {"first": first, "last": first + n - 1}
    if is_lone:
        return _("taking sticks {first:,}–{last:,}", **ends)
    return _("taking sticks {first:,}–{last:,} of row {row}", row=row, **ends)


def label_take(sticks: Sticks, take: Take) -> str:
    """Short enough for three to share a line of the projector."""
    row, n, first = take.row, take.taken, sticks.left_of(take) + 1
    if not sticks.rules.split:
        is_lone = len(sticks.rows) == 1
        return _("take {n:,}", n=n) if is_lone else _("{n:,} from row {row}", n=n, row=row)
    places = numeral(first) if n == 1 else f"{numeral(first)}–{numeral(first + n - 1)}"
    if len(sticks.rows) == 1:
        return ngettext("stick {places}", "sticks {places}", n, places=places)
    return _("{places} of row {row}", places=places, row=row)


def tell_take(sticks: Sticks, take: Take, who: str | None) -> str:
    """`who` is None for "you"."""
    row, n, left = take.row, take.taken, sticks.left_of(take)
    if left and take.right:
        parts = {"n": n, "row": row, "left": left, "right": take.right}
        if who is None:
            return _("You took {n:,}, and split row {row} into {left:,} and {right:,}.", **parts)
        return _(
            "{who} took {n:,}, and split row {row} into {left:,} and {right:,}.", who=who, **parts
        )
    rest = left + take.right
    if len(sticks.rows) == 1:
        if who is None:
            return _("You took {n:,} and left {rest:,}.", n=n, rest=rest)
        return _("{who} took {n:,} and left {rest:,}.", who=who, n=n, rest=rest)
    if not rest:
        if who is None:
            return _("You took a whole row of {n:,}.", n=n)
        return _("{who} took a whole row of {n:,}.", who=who, n=n)
    if who is None:
        return _("You took {n:,} from row {row}.", n=n, row=row)
    return _("{who} took {n:,} from row {row}.", who=who, n=n, row=row)
