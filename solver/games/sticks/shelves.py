"""Where each stick lies. Sticks keep their first places, so a gap shows where some were taken."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.games.sticks.rules import Sticks, Take

# A longer row is a bundle, and then its last sticks.
LONGEST_LOOSE = 24
MOST_SHELVES = 60
_LONE_REACH, _REACH = 10, 4
# A bundle holds a multiple of this, so that most moves leave it alone.
_HANDFUL = 5
_ROOM_FOR_A_TAKE = 2


class Span(NamedTuple):
    """Neighbouring places in one of the starting rows. All count from 0."""

    origin: int
    start: int
    stop: int

    @property
    def size(self) -> int:
        return self.stop - self.start

    def holds(self, origin: int, place: int) -> bool:
        return origin == self.origin and self.start <= place < self.stop


class Shelf(NamedTuple):
    """One line of a picture: a starting row, or one part of a long one."""

    # The places that are drawn one by one.
    loose: Span
    # The numbers of the rows that lie here.
    rows: tuple[int, ...]
    # How many sticks of its row come before the loose ones.
    bundled: int = 0


def first_spans(start: Sticks) -> tuple[Span, ...]:
    return tuple(Span(origin, 0, size) for origin, size in enumerate(start.rows))


def span_of(take: Take, spans: Sequence[Span]) -> Span:
    row = spans[take.row - 1]
    return Span(row.origin, row.stop - take.right - take.taken, row.stop - take.right)


def take_from(spans: list[Span], take: Take) -> None:
    (origin, start, stop), gap = spans[take.row - 1], span_of(take, spans)
    parts = (Span(origin, start, gap.start), Span(origin, gap.stop, stop))
    spans[take.row - 1 : take.row] = [part for part in parts if part.size]


def shelves(start: Sticks, spans: Sequence[Span]) -> Iterator[Shelf]:
    reach = _reach(len(spans))
    by_origin: list[dict[int, Span]] = [{} for _size in start.rows]
    for number, row in enumerate(spans, 1):
        by_origin[row.origin][number] = row
    for whole, rows in zip(first_spans(start), by_origin, strict=True):
        if whole.size <= LONGEST_LOOSE:
            yield Shelf(whole, tuple(rows))
        elif not rows:
            yield Shelf(whole._replace(stop=reach), ())
        else:
            yield from (_part(number, row, whole, reach) for number, row in rows.items())


def around(laid: Sequence[Shelf], row: int) -> tuple[Shelf, ...]:
    """As many as a picture draws, with this row among them. Splits can leave thousands."""
    before = sum(1 for shelf in laid if shelf.rows and shelf.rows[-1] < row)
    filled = [shelf for shelf in laid if shelf.rows]
    if len(filled) <= MOST_SHELVES:
        return tuple(laid)
    first = max(0, min(before - MOST_SHELVES // 2, len(filled) - MOST_SHELVES))
    return tuple(filled[first : first + MOST_SHELVES])


def is_all_in_reach(sticks: Sticks) -> bool:
    """Whether every move takes only sticks that are drawn one by one."""
    longest, rules = max(sticks.rows, default=0), sticks.rules
    if len(sticks.rows) > MOST_SHELVES and not sticks.outcome():
        return False
    if longest <= LONGEST_LOOSE or sticks.outcome():
        return True
    return not rules.split and rules.takes.up_to(longest)[-1] <= _reach(len(sticks.rows))


def _reach(rows: int) -> int:
    """The fewest loose sticks that follow a bundle."""
    return _LONE_REACH if rows == 1 else _REACH


def _part(number: int, row: Span, whole: Span, reach: int) -> Shelf:
    if row.size <= LONGEST_LOOSE:
        stop = min(row.start + (row.size // _HANDFUL + 1) * _HANDFUL + _ROOM_FOR_A_TAKE, whole.stop)
        return Shelf(row._replace(stop=stop), (number,))
    bundled = (row.size - reach) // _HANDFUL * _HANDFUL
    first = row.start + bundled
    stop = min(first + reach + _HANDFUL + _ROOM_FOR_A_TAKE, whole.stop)
    return Shelf(Span(row.origin, first, stop), (number,), bundled)
