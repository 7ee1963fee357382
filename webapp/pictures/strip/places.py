"""The strip as one long row of cells and gaps, and how it is cut up to fit a page.

A line is cut into runs of equal length, which a phone puts one under another. Whatever crosses a
cut is drawn on both sides of it, as a slur is in music.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from solver.core.caching import cached_property
from solver.teaching.strip import LINE, StripFigure
from webapp.pictures.drawing import Controls

PITCH = 48
HALF = PITCH // 2
_LONGEST_LINE = 26
_LONGEST_LINED_UP = 28
# With the page to itself, and no arcs to break, a strip has short lines of large cells.
_ROOMY_LINE = 16
# Few enough that numbers of three digits are legible from the back row, or on paper.
_PROJECTED_LINE = 18
_PRINTED_LINE = 14
# A phone has room for this many legible cells, or this many that a finger can hit.
_RUN = 12
_CLICKABLE_RUN = 8


@dataclass(frozen=True)
class StripPlaces:
    # The size in each place. None is a gap.
    places: Sequence[int | None]

    @classmethod
    def of(cls, figure: StripFigure) -> "StripPlaces":
        sizes = [cell.size for cell in figure.cells]
        places: list[int | None] = []
        for size in sizes:
            places += [size] if not places or places[-1] == size - 1 else [None, size]
        targets = [arc.target for arc in figure.arcs]
        if targets and min(targets) < sizes[0]:
            places.insert(0, None)
        if targets and max(targets) > sizes[-1]:
            places.append(None)
        return cls(places)

    @cached_property
    def _cells(self) -> list[tuple[int, int]]:
        return [(size, place) for place, size in enumerate(self.places) if size is not None]

    def x(self, size: int) -> int:
        """The middle of a size's cell, or of the gap that stands for it."""
        index = bisect_left(self._cells, (size, 0))
        if index == len(self._cells):
            return middle(self._cells[-1][1] + 1)
        found, place = self._cells[index]
        return middle(place if found == size else place - 1)


def middle(place: int) -> int:
    return place * PITCH + HALF


def lines(strip: StripPlaces, figure: StripFigure, controls: Controls) -> list[list[range]]:
    """The places in each run of each line."""
    count = len(strip.places)
    length = _line_length(strip, figure, controls)
    longest = _CLICKABLE_RUN if controls.field and figure.actions else _RUN
    run = length if controls.printed else _evenly(length, longest)
    return [
        [range(at, min(at + run, first + length)) for at in range(first, first + length, run)]
        for first in range(0, count, length)
    ]


def _line_length(strip: StripPlaces, figure: StripFigure, controls: Controls) -> int:
    count, longest = len(strip.places), _LONGEST_LINE
    if controls.printed:
        longest = _PRINTED_LINE
    elif controls.projected:
        has_long_labels = any(len(str(cell.size)) > 2 for cell in figure.cells)
        longest = _PROJECTED_LINE if has_long_labels else LINE + 2
    room = longest if controls.printed or controls.projected else _LONGEST_LINED_UP
    if figure.line_length:
        return min(count, _evenly(figure.line_length, room))
    if not figure.is_low and not figure.arcs and count <= 3 * _ROOMY_LINE:
        longest = min(longest, _RUN if count <= 2 * _RUN else _ROOMY_LINE)
    # Lines of twenty make a long strip easy to count along.
    return 20 if count > 2 * longest >= 40 else _evenly(count, longest)


def _evenly(count: int, longest: int) -> int:
    """The length of the fewest equal parts that are short enough."""
    return ceil(count / ceil(count / longest))
