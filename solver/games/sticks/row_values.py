"""The colour and the Grundy number of a lone row of each size, from the empty row up."""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from operator import itemgetter, or_, xor

from solver.games.sticks.rules import LONGEST_ROW, SticksRules
from solver.games.sticks.takes import Takes
from solver.theory.periods import Period, Series, period_by_window, period_with_splits
from solver.theory.sums import mex

# How far rows are worked out one by one, in search of a period.
ROW_WITHOUT_PERIOD = 100_000
SPLIT_ROW_WITHOUT_PERIOD = 1_000
# The longest row that the API lists.
ROW_IN_A_TABLE = 1_000
_RULES_REMEMBERED = 64
_FIRST_LOOK = 256
# What a take finds when the row is too short for it. No value is this large.
_NO_ROW = 255


def grundy_numbers(rules: SticksRules) -> Series:
    """Under normal play, whatever the rules say of misère."""
    if rules.takes.is_any:
        return Series(range(LONGEST_ROW + 1), None)
    return _numbers_with_splits(rules.takes) if rules.split else _numbers(rules.takes)


def colours(rules: SticksRules) -> Series | None:
    """1 for winning and 0 for losing; None where splits make them depend on more than colours."""
    if rules.takes.is_any:
        values = (1, 0, 1) if rules.misere else (0, 1)
        return Series(values, Period(len(values) - 1, 1))
    return None if rules.split else _colours(rules.takes, rules.misere)


@lru_cache(_RULES_REMEMBERED)
def _numbers(takes: Takes) -> Series:
    return _filled(takes, mex, at_the_end=0)


@lru_cache(_RULES_REMEMBERED)
def _colours(takes: Takes, misere: bool) -> Series:
    return _filled(takes, lambda options: 0 in options, at_the_end=misere)


def _filled(takes: Takes, value_of: Callable[[Iterable[int]], int], at_the_end: int) -> Series:
    """Works out twice as many rows each time, until a period is proved or the limit is met."""
    most = takes.numbers[-1]
    # Counted back from the end, so that one getter serves every row. With two, it gives a tuple.
    options_of_next = itemgetter(-most, *(-taken for taken in takes.numbers))
    padded, wanted = bytearray([_NO_ROW] * most + [at_the_end] * takes.least), _FIRST_LOOK
    while True:
        for _size in range(len(padded) - most, wanted + 1):
            padded.append(value_of(options_of_next(padded)))
        values = bytes(padded[most:])
        period = period_by_window(values, most)
        if period or wanted == ROW_WITHOUT_PERIOD:
            return Series(values, period)
        wanted = min(2 * wanted, ROW_WITHOUT_PERIOD)


@lru_cache(_RULES_REMEMBERED)
def _numbers_with_splits(takes: Takes) -> Series:
    numbers: list[int] = []
    # By the sticks that a move leaves: a bit for the XOR of each way to lay them in two rows.
    reachable: list[int] = []
    for size in range(SPLIT_ROW_WITHOUT_PERIOD + 1):
        options = reduce(or_, (reachable[size - taken] for taken in takes.up_to(size)), 0)
        numbers.append(_lowest_clear_bit(options))
        sums = set(map(xor, numbers[: size // 2 + 1], reversed(numbers)))
        reachable.append(sum(1 << each for each in sums))
    return Series(numbers, period_with_splits(numbers, takes.numbers[-1]))


def _lowest_clear_bit(bits: int) -> int:
    """The mex of the set that the bits stand for."""
    return (~bits & (bits + 1)).bit_length() - 1
