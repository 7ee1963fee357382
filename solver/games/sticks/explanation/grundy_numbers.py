"""Grundy numbers by the mex rule: a few rows slowly, and then the rest at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice, takewhile

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.games.sticks.explanation import sizes_to_show
from solver.games.sticks.explanation.figures import MexFigure, RowsLeft
from solver.games.sticks.explanation.lone_rows import LoneRows
from solver.games.sticks.rules import Sticks, SticksRules
from solver.teaching import explanation
from solver.teaching.explanation import Chapter, Question, Step, chapter_of

_STEPS = 8
_SLOW_STEPS = 5
# As many as a picture has room for, in all that a row's moves leave.
_MOST_CELLS = 8
_FEWEST_SLOTS = 4


def chapters(rules: SticksRules) -> list[Chapter[Sticks]]:
    lone_rows, stretches = LoneRows.of_numbers(rules), _stretches(rules)
    by_key = {str(each[0]): each for each in stretches}
    last = stretches[:_SLOW_STEPS][-1]
    shortcut = str(last[0]) if last != stretches[-1] else None

    def step(key: str) -> Step[Sticks]:
        told = _step(lone_rows, by_key[key])
        return replace(told, onward=_("Number the rest")) if key == shortcut else told

    return [
        Chapter("numbers", _("Number by number"), tuple(by_key), step, shortcut=shortcut),
        chapter_of("more-numbers", _("The other numbers"), {"rest": _rest(lone_rows, last.stop)}),
    ]


@lru_cache(64)
def _stretches(rules: SticksRules) -> Sequence[range]:
    lone_rows = LoneRows.of_numbers(rules)

    def situation(size: int) -> frozenset[int] | int:
        # A row with too much to draw is like no other, which ends the search.
        is_drawn = _fits(options := _options(lone_rows, size))
        return frozenset(option.number for option in options) if is_drawn else size

    found = sizes_to_show.stretches(rules.takes.least, situation)
    return tuple(islice(takewhile(lambda each: _fits(_options(lone_rows, each[0])), found), _STEPS))


def _ways(lone_rows: LoneRows, size: int) -> list[tuple[int, ...]]:
    """The rows that each move leaves. A split and its mirror image count as one."""
    return [
        (short, rest - short) if short else (rest,)
        for rest in lone_rows.targets(size)
        for short in range(rest // 2 + 1 if lone_rows.rules.split else 1)
    ]


def _options(lone_rows: LoneRows, size: int) -> list[RowsLeft]:
    """Every way if there is room, and otherwise one for each number."""
    ways = [(_number(lone_rows, rows), rows) for rows in _ways(lone_rows, size)]
    if sum(len(rows) for _each, rows in ways) > _MOST_CELLS:
        ways = list(dict(reversed(ways)).items())
    return [RowsLeft(tuple(map(lone_rows.cell, rows)), number) for number, rows in sorted(ways)]


def _number(lone_rows: LoneRows, rows: tuple[int, ...]) -> int:
    return lone_rows[rows[0]] ^ lone_rows[rows[1]] if len(rows) > 1 else lone_rows[rows[0]]


def _fits(options: Sequence[RowsLeft]) -> bool:
    cells = sum(len(option.rows) for option in options)
    return cells <= _MOST_CELLS and all(option.number < _MOST_CELLS for option in options)


def _step(lone_rows: LoneRows, sizes: range) -> Step[Sticks]:
    size, number = sizes[0], lone_rows[sizes[0]]
    options = _options(lone_rows, size)
    seen = sorted({option.number for option in options})
    # A split leaves two rows, so no arrow can show it.
    targets = [] if lone_rows.rules.split else lone_rows.targets(size)
    strip = replace(lone_rows.close_up(size, targets).holding(size, targets), is_low=True)
    is_thinned = len(options) < len(_ways(lone_rows, size))
    asked = MexFigure(
        strip,
        options,
        slots=max(seen[-1] + 2, _FEWEST_SLOTS),
        caption=_("One move is shown for each number.") if is_thinned else "",
    )
    reason = ngettext(
        "Moves from {size} reach only the number {seen}, so the first one missing is {number}.",
        "Moves from {size} reach the numbers {seen}, so the first one missing is {number}.",
        len(seen),
        size=size,
        seen=listed(seen),
        number=number,
    )
    if len(sizes) > 1:
        ending = _("Every row from {size} to {last} gets that number.", size=size, last=sizes[-1])
    else:
        ending = _("That is the Grundy number of {size}.", size=size)
    lowest = min(max(number - size % _FEWEST_SLOTS, 0), asked.slots - _FEWEST_SLOTS)
    return Step(
        sentences(reason, ending),
        replace(asked, strip=lone_rows.filled(strip, sizes), mex=number),
        line="grundy.append",
        values={"size": size, "seen": set(seen), "grundy[size]": number},
        question=Question(
            _(
                "Here is what a move can leave from a row of {size}. "
                "Which is the first number that no move reaches?",
                size=size,
            ),
            explanation.numbers(range(lowest, lowest + _FEWEST_SLOTS)),
            str(number),
            asked,
        ),
    )


def _rest(lone_rows: LoneRows, first: int) -> Step[Sticks]:
    rules = lone_rows.rules
    if rules.takes.is_any and rules.split:
        text = _(
            "A row reaches every shorter row, and two parts never XOR to more than their sum. "
            "So a row’s number is simply its length."
        )
    elif rules.takes.is_any:
        text = _(
            "A row reaches every shorter row, and nothing else. "
            "So in this game, Nim, a row’s number is simply its length."
        )
    else:
        text = _(
            "The same rule numbers every row. "
            "The losing rows get 0, because no move from them reaches a 0."
        )
    return Step(text, sizes_to_show.swept(lone_rows, first), line="seen = set")
