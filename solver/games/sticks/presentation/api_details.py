"""What the API's analysis adds for sticks."""

from solver.core.record import Record
from solver.games.sticks import row_values, strategy
from solver.games.sticks.row_values import ROW_IN_A_TABLE
from solver.games.sticks.rules import Sticks

_LETTERS = {True: "W", False: "L", None: "?"}


def details(record: Record[Sticks]) -> dict[str, object]:
    rules = record.start.rules
    sizes = range(min(max(record.start.rows, default=0), ROW_IN_A_TABLE) + 1)
    colours = (strategy.is_winning(strategy.lone_row(size, rules)) for size in sizes)
    period = strategy.period(rules)
    return {
        "table": "".join(_LETTERS[colour] for colour in colours),
        "grundy": None if rules.misere else list(map(row_values.grundy_numbers(rules).at, sizes)),
        "period": {"from": period.start, "length": period.length} if period else None,
    }
