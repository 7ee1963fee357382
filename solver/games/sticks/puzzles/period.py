"""Find how often the colours repeat, and then use that on a long row."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

from solver.core.errors import InputError
from solver.core.messages import N_, _, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.sticks import GAME, strategy
from solver.games.sticks.puzzles import random_strips
from solver.games.sticks.rules import Sticks, SticksRules
from solver.games.sticks.takes import Takes
from solver.teaching.explanation import WINNING_OR_LOSING, numbers
from solver.teaching.presenter import Choice
from solver.teaching.puzzle import PrintedPuzzle, Puzzle, Scene, chosen
from solver.teaching.strip import LINE, StripFigure
from solver.theory.periods import Period

_CHOICES = 4
# No choice is then 1, nor a multiple of the answer.
_SHORTEST_PERIOD = _CHOICES + 1
# How many takes there are, the largest that they may be, the longest period, and the long rows.
_SHAPES_BY_LEVEL = {
    1: (2, 6, 8, range(30, 60)),
    2: (3, 8, 11, range(100, 200)),
    3: (3, 10, 14, range(500, 1_000)),
}


class FindThePeriod(random_strips.StripKind):
    name = "period"
    title = N_("Find the period")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Sticks]]:
        drawn = rng.choice(rng.choice(_rules_by_period(level, rules["misere"])))
        wins, long_rows = rng.random() < 0.5, _SHAPES_BY_LEVEL[level][-1]
        size = rng.choice(
            [each for each in long_rows if random_strips.is_winning(each, drawn) == wins]
        )
        return (Record.replay(GAME, Sticks((size,), drawn)),)

    def is_sound(self, puzzle: Puzzle[Sticks]) -> bool:
        return super().is_sound(puzzle) and _suits(puzzle.position.rules)

    def scene(self, puzzle: Puzzle[Sticks], actions: Sequence[str]) -> Scene:
        row = puzzle.position
        period, strip, lengths = _period(row.rules), _strip(row.rules), _lengths(row)
        asked = sentences(
            random_strips.stated(row.rules), _("After how many cells do the colours repeat?")
        )
        if not actions:
            return Scene(asked, strip, choices=lengths)
        guess = int(lengths[chosen(actions[0], lengths)].action)
        if len(actions) > (2 if guess == period.length else 1):
            raise InputError(_("This puzzle has already been answered."))
        if guess != period.length:
            return _refuted(asked, row.rules, guess)
        asked = _("So is a row of {size} winning or losing?", size=row.rows[0])
        if len(actions) == 1:
            found = _bracketed(row.rules)
            return Scene(asked, found, _repeats(period), choices=WINNING_OR_LOSING)
        says_winning = chosen(actions[1], WINNING_OR_LOSING) == 0
        correct = says_winning == strategy.is_winning(row)
        return Scene(asked, _reduced(row), _reduction(row), correct)

    def paper(self, puzzle: Puzzle[Sticks]) -> PrintedPuzzle:
        row = puzzle.position
        return PrintedPuzzle(
            sentences(
                random_strips.stated(row.rules),
                _("After how many cells do the colours repeat?"),
                _("So is a row of {size} winning or losing?", size=row.rows[0]),
            ),
            _strip(row.rules),
            sentences(_repeats(_period(row.rules)), _reduction(row)),
            _reduced(row),
        )


@cache
def _rules_by_period(level: int, misere: bool) -> list[list[SticksRules]]:
    """Grouped, so that each period is drawn as often. Only the last level's settle late."""
    count, most, longest, _long_rows = _SHAPES_BY_LEVEL[level]
    groups = defaultdict(list)
    for takes in combinations(range(1, most + 1), count):
        if _suits(rules := SticksRules(Takes(takes), misere=misere)):
            start, length = _period(rules)
            if length <= longest and (level == max(_SHAPES_BY_LEVEL) or not start):
                groups[length].append(rules)
    return list(groups.values())


def _suits(rules: SticksRules) -> bool:
    period = strategy.colours_period(rules)
    return period is not None and period.length >= _SHORTEST_PERIOD and _cells(rules) <= 2 * LINE


def _period(rules: SticksRules) -> Period:
    period = strategy.colours_period(rules)
    assert period
    return period


def _cells(rules: SticksRules) -> int:
    """Enough to see the period twice, and to prove it."""
    start, length = _period(rules)
    return start + length + max(length, rules.takes.numbers[-1]) + _CHOICES


def _strip(rules: SticksRules) -> StripFigure:
    return random_strips.coloured(range(LINE if _cells(rules) <= LINE else 2 * LINE), rules)


def _bracketed(rules: SticksRules) -> StripFigure:
    start, length = _period(rules)
    return _strip(rules).bracketing(start, length, str(length))


def _reduced(row: Sticks) -> StripFigure:
    return _bracketed(row.rules).holding(_period(row.rules).reduced(row.rows[0]))


def _lengths(row: Sticks) -> tuple[Choice, ...]:
    least = _period(row.rules).length - Random(row.rows[0]).randrange(_CHOICES)
    return numbers(range(least, least + _CHOICES))


def _refuted(prompt: str, rules: SticksRules, guess: int) -> Scene:
    start, length = period = _period(rules)
    size = next(
        size
        for size in range(start, start + length)
        if random_strips.is_winning(size, rules) != random_strips.is_winning(size + guess, rules)
    )
    clash = _(
        "Cells {size} and {later} are {guess} apart, but their colours differ.",
        size=size,
        later=size + guess,
        guess=guess,
    )
    figure = replace(_bracketed(rules), chosen=frozenset((size, size + guess)))
    return Scene(prompt, figure, sentences(clash, _repeats(period)), correct=False)


def _repeats(period: Period) -> str:
    if not period.start:
        return _("The colours repeat every {length} cells.", length=period.length)
    return _(
        "From {start} on, the colours repeat every {length} cells.",
        start=period.start,
        length=period.length,
    )


def _reduction(row: Sticks) -> str:
    size, period = row.rows[0], _period(row.rules)
    small = period.reduced(size)
    facts = {"size": size, "small": small, "length": period.length}
    times = (size - small) // period.length
    if strategy.is_winning(row):
        return _(
            "{size} = {small} + {times} × {length}, so it is winning, like {small}.",
            times=times,
            **facts,
        )
    return _(
        "{size} = {small} + {times} × {length}, so it is losing, like {small}.",
        times=times,
        **facts,
    )
