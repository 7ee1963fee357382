"""Which rows get a step of their own, and which are swept up after those."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from itertools import groupby

from solver.games.sticks.explanation.lone_rows import LoneRows
from solver.games.sticks.row_values import SPLIT_ROW_WITHOUT_PERIOD
from solver.teaching.strip import LINE, StripFigure
from solver.theory.periods import Period

_FEWEST_TO_SKIP = 4
_FEWEST_SHOWN = 14
_MOST_SHOWN = LINE + 2


def stretches(first: int, situation: Callable[[int], Hashable]) -> Iterator[range]:
    """The sizes from `first` up, one at a time, except where many in a row are alike."""
    for _situation, group in groupby(range(first, SPLIT_ROW_WITHOUT_PERIOD + 1), situation):
        sizes = list(group)
        if len(sizes) >= _FEWEST_TO_SKIP:
            yield range(sizes[0], sizes[-1] + 1)
        else:
            yield from (range(size, size + 1) for size in sizes)


def telling_sizes(period: Period) -> range:
    """Two periods or more; from 0, if that fits on a line."""
    start, length = period
    first = 0 if start + 2 * length <= _MOST_SHOWN else start
    stop = start + 2 * length
    while stop - first + length <= _MOST_SHOWN and (
        stop - first < _FEWEST_SHOWN or stop < start + 3 * length
    ):
        stop += length
    return range(first, stop)


def swept(lone_rows: LoneRows, first: int) -> StripFigure:
    """The strip, as the cells from `first` on are filled in one go."""
    period = lone_rows.series.period
    sizes = telling_sizes(period) if period else range(LINE)
    if sizes.start:
        sizes = range(LINE)
    if first + _FEWEST_TO_SKIP > sizes.stop:
        start = max(first - _FEWEST_TO_SKIP, 0)
        sizes = range(start, start + LINE)
    return replace(lone_rows.strip(sizes), fresh=range(first, sizes.stop))
