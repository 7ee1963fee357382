"""The simplest contest program that answers a position."""

from solver.games.sticks import row_values, strategy
from solver.games.sticks.row_values import ROW_WITHOUT_PERIOD, SPLIT_ROW_WITHOUT_PERIOD
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching.listing import Constant, Listing, load_listing

# Python's own limit on recursion is 1,000, and each move uses three levels.
_LONGEST_RECURSION = 300
_STEPS_IN_A_SECOND = 1_000_000


def listing_for(sticks: Sticks) -> Listing | None:
    """None where the winner is not known, or is beyond a short program."""
    if strategy.is_winning(sticks) is None or (name := _program(sticks)) is None:
        return None
    rules = sticks.rules
    constants: dict[str, Constant] = {
        "TAKES": list(rules.takes.numbers),
        "SPLIT": rules.split,
        "MISERE": rules.misere,
    }
    if name in ("strip", "grundy") and max(sticks.rows, default=0) > longest_tabled(rules):
        series = row_values.colours(rules) if name == "strip" else row_values.grundy_numbers(rules)
        if series and series.period:
            name += "_period"
            constants |= {"START": series.period.start, "PERIOD": series.period.length}
    return load_listing("sticks", name, constants).for_mover(sticks.to_move)


def longest_tabled(rules: SticksRules) -> int:
    """The longest row that a plain table in Python reaches in about a second."""
    steps = _STEPS_IN_A_SECOND // len(rules.takes.numbers)
    if rules.split:
        return min(int((2 * steps) ** 0.5), SPLIT_ROW_WITHOUT_PERIOD)
    return min(steps, ROW_WITHOUT_PERIOD)


def _program(sticks: Sticks) -> str | None:
    rules = sticks.rules
    if rules.takes.is_any:
        return "nim"
    if len(sticks.rows) <= 1 and not rules.split:
        return "strip"
    if rules.misere:
        return "misere" if sum(sticks.rows) // rules.takes.least <= _LONGEST_RECURSION else None
    return "grundy" if strategy.row_numbers(sticks) is not None else None
