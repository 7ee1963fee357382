"""What decides a position, and so what may be drawn and said of it."""

from enum import Enum, auto

from solver.core.formatting import listed
from solver.core.messages import _, ngettext
from solver.games.sticks import row_values, strategy
from solver.games.sticks.rules import Sticks
from solver.theory.sums import nim_sum


class SolvingMethod(Enum):
    # One row that stays whole: its cell of the strip.
    COLOUR = auto()
    COLUMNS = auto()
    # In misère Nim, once no more than one row has several sticks.
    SINGLE_STICKS = auto()
    SEARCH = auto()
    TOO_LONG = auto()
    TOO_LARGE_TO_SEARCH = auto()


def is_lone_row(sticks: Sticks) -> bool:
    """Whether the strip alone explains it. Where any number may go, no split is ever needed."""
    return len(sticks.rows) <= 1 and (sticks.rules.takes.is_any or not sticks.rules.split)


def method(sticks: Sticks, *, as_a_sum: bool = False) -> SolvingMethod:
    """`as_a_sum` keeps to the columns for the last row of several, where they are true of it."""
    rules = sticks.rules
    is_whole = len(sticks.live_rows) <= 1 and not rules.split
    if strategy.is_winning(sticks) is None:
        return (
            SolvingMethod.TOO_LARGE_TO_SEARCH
            if rules.misere and not is_whole
            else SolvingMethod.TOO_LONG
        )
    if is_whole and not (as_a_sum and strategy.row_numbers(sticks) is not None):
        return SolvingMethod.COLOUR
    if not rules.misere:
        return SolvingMethod.COLUMNS
    if not rules.takes.is_any:
        return SolvingMethod.SEARCH
    return (
        SolvingMethod.COLUMNS
        if sum(size > 1 for size in sticks.rows) > 1
        else SolvingMethod.SINGLE_STICKS
    )


def numbers(sticks: Sticks) -> tuple[int, ...]:
    """Those in the columns. Misère Nim borrows them from normal play."""
    return strategy.row_numbers(sticks) or sticks.rows


def powers(number: int) -> list[int]:
    """The different powers of two that add up to it, the highest first."""
    return [1 << bit for bit in reversed(range(number.bit_length())) if number >> bit & 1]


def why(sticks: Sticks, *, as_a_sum: bool = False) -> str:
    """One sentence on why the player to move wins or loses, or on why that is not known."""
    wins = strategy.is_winning(sticks)
    match method(sticks, as_a_sum=as_a_sum):
        case SolvingMethod.COLOUR:
            return _colour(sticks, wins=bool(wins))
        case SolvingMethod.COLUMNS if wins and len(sticks.rows) == 1:
            return _("The row’s Grundy number is not 0, so a move can leave an XOR of 0.")
        case SolvingMethod.COLUMNS if wins:
            return ngettext(
                "With {n} odd column, a move can make them all even.",
                "With {n} odd columns, a move can make them all even.",
                nim_sum(numbers(sticks)).bit_count(),
            )
        case SolvingMethod.COLUMNS:
            return _("No column is odd, and any move will make one odd.")
        case SolvingMethod.SINGLE_STICKS if wins:
            return _("A move can leave an odd number of single sticks, and nothing else.")
        case SolvingMethod.SINGLE_STICKS:
            return _("An odd number of single sticks is left, so whoever moves now takes the last.")
        case SolvingMethod.SEARCH if wins:
            return _("A search of every game from here finds a winning move.")
        case SolvingMethod.SEARCH:
            return _("A search of every game from here finds no winning move.")
        case SolvingMethod.TOO_LONG:
            series = row_values.grundy_numbers(sticks.rules)
            if sticks.rules.misere:
                series = row_values.colours(sticks.rules) or series
            return _(
                "Rows are worked out up to {most:,} sticks, and no period was proved for longer "
                "ones.",
                most=len(series.values) - 1,
            )
        case SolvingMethod.TOO_LARGE_TO_SEARCH:
            return _("Under misère rules XOR does not decide, and this is too large to search.")


def _colour(sticks: Sticks, *, wins: bool) -> str:
    n = sum(sticks.live_rows)
    if wins:
        return _("From {n:,}, a move reaches a losing cell.", n=n)
    return _("From {n:,}, every move reaches a winning cell.", n=n)


def why_coloured(row: Sticks) -> str:
    """For a lone row whose colour is known."""
    size = sum(row.rows)
    if row.outcome():
        if row.rules.misere:
            return _("A row of {size} is winning: there is no move, and that wins.", size=size)
        return _("A row of {size} is losing: there is no move.", size=size)
    if not strategy.is_winning(row):
        return _("A row of {size} is losing: every move leaves a winning position.", size=size)
    take = row.read(next(strategy.best_moves(row)))
    left = row.after(take).rows or (0,)
    return ngettext(
        "A row of {size} is winning: taking {taken} leaves {left}, which is losing.",
        "A row of {size} is winning: taking {taken} can leave rows of {left}, which is losing.",
        len(left),
        size=size,
        taken=take.taken,
        left=listed(left),
    )
