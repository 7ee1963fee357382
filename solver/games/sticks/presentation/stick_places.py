"""Where each stick lies. Sticks keep their first places, so a gap shows where some were taken."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.games.sticks.rules import Sticks, Take

# A longer row is a bundle, and then its last sticks.
LONGEST_LOOSE = 24
MOST_STICK_LINES = 60
_LONE_REACH, _REACH = 10, 4
# A bundle holds a multiple of this, so that most moves leave it alone.
_HANDFUL = 5
_ROOM_FOR_A_TAKE = 2


class PlaceRange(NamedTuple):
    """Neighbouring places in one of the starting rows. All count from 0."""

    origin: int
    start: int
    stop: int

    @property
    def size(self) -> int:
        return self.stop - self.start

    def holds(self, origin: int, place: int) -> bool:
        return origin == self.origin and self.start <= place < self.stop


class StickLine(NamedTuple):
    """One line of a picture: a starting row, or one part of a long one."""

    # The places that are drawn one by one.
    loose: PlaceRange
    # The numbers of the rows that lie here.
    rows: tuple[int, ...]
    # How many sticks of its row come before the loose ones.
    bundled: int = 0


def first_spans(start: Sticks) -> tuple[PlaceRange, ...]:
    return tuple(PlaceRange(origin, 0, size) for origin, size in enumerate(start.rows))


def span_of(take: Take, spans: Sequence[PlaceRange]) -> PlaceRange:
    row = spans[take.row - 1]
    return PlaceRange(row.origin, row.stop - take.right - take.taken, row.stop - take.right)


def take_from(spans: list[PlaceRange], take: Take) -> None:
    (origin, start, stop), gap = spans[take.row - 1], span_of(take, spans)
    parts = (PlaceRange(origin, start, gap.start), PlaceRange(origin, gap.stop, stop))
    spans[take.row - 1 : take.row] = [part for part in parts if part.size]


def stick_lines(start: Sticks, spans: Sequence[PlaceRange]) -> Iterator[StickLine]:
    reach = _reach(len(spans))
    by_origin: list[dict[int, PlaceRange]] = [{} for _size in start.rows]
    for number, row in enumerate(spans, 1):
        by_origin[row.origin][number] = row
    for whole, rows in zip(first_spans(start), by_origin, strict=True):
        if whole.size <= LONGEST_LOOSE:
            yield StickLine(whole, tuple(rows))
        elif not rows:
            yield StickLine(whole._replace(stop=reach), ())
        else:
            yield from (_part(number, row, whole, reach) for number, row in rows.items())


def around(laid: Sequence[StickLine], row: int) -> tuple[StickLine, ...]:
    """As many as a picture draws, with this row among them. Splits can leave thousands."""
    before = sum(1 for stick_line in laid if stick_line.rows and stick_line.rows[-1] < row)
    filled = [stick_line for stick_line in laid if stick_line.rows]
    if len(filled) <= MOST_STICK_LINES:
        return tuple(laid)
    first = max(0, min(before - MOST_STICK_LINES // 2, len(filled) - MOST_STICK_LINES))
    return tuple(filled[first : first + MOST_STICK_LINES])


def is_all_in_reach(sticks: Sticks) -> bool:
    """Whether every move takes only sticks that are drawn one by one."""
    longest, rules = max(sticks.rows, default=0), sticks.rules
    if len(sticks.rows) > MOST_STICK_LINES and not sticks.outcome():
        return False
    if longest <= LONGEST_LOOSE or sticks.outcome():
        return True
    return not rules.split and rules.takes.up_to(longest)[-1] <= _reach(len(sticks.rows))


def _reach(rows: int) -> int:
    """The fewest loose sticks that follow a bundle."""
    return _LONE_REACH if rows == 1 else _REACH


def _part(number: int, row: PlaceRange, whole: PlaceRange, reach: int) -> StickLine:
    if row.size <= LONGEST_LOOSE:
        stop = min(row.start + (row.size // _HANDFUL + 1) * _HANDFUL + _ROOM_FOR_A_TAKE, whole.stop)
        return StickLine(row._replace(stop=stop), (number,))
    bundled = (row.size - reach) // _HANDFUL * _HANDFUL
    first = row.start + bundled
    stop = min(first + reach + _HANDFUL + _ROOM_FOR_A_TAKE, whole.stop)
    return StickLine(PlaceRange(row.origin, first, stop), (number,), bundled)
