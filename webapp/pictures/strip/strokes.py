"""What stretches along the strip: arcs above the cells, frames on them and brackets below."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from solver.teaching.strip import Arc, Bracket
from webapp.pictures.shapes import Area, Group, Line, Shape
from webapp.pictures.strip.places import HALF, PITCH, StripPlaces

_FOOT = -HALF - 2
_HEAD = 9
# More arcs than these would be a tangle, so they share one rail with a tooth for each.
_MOST_ARCS = 6
_RAIL = 20


class StripStroke(NamedTuple):
    look: str
    left: int
    right: int
    path: str
    # Arrowheads, which are filled.
    heads: str = ""
    motion: str = ""

    def crosses(self, run: range) -> bool:
        return self.left < run.stop * PITCH and self.right > run.start * PITCH

    @property
    def shape(self) -> Shape:
        if self.heads:
            return Group([Line(self.path), Area(self.heads, role="heads")], role=self.look)
        return Line(self.path, role=self.look, motion=self.motion)


def arcs(strip: StripPlaces, moves: Sequence[Arc], height: int) -> Iterator[StripStroke]:
    """The best come last, and so lie on top."""
    ends = {(strip.x(arc.origin), strip.x(arc.target)) for arc in moves}
    best = {(strip.x(arc.origin), strip.x(arc.target)) for arc in moves if arc.is_best}
    is_crowded = len(ends) > _MOST_ARCS
    curved = best if is_crowded else ends
    if is_crowded:
        for origin in sorted({origin for origin, _ in ends}):
            yield _rail(origin, sorted(target for start, target in ends if start == origin))
    longest = max((abs(target - origin) for origin, target in curved), default=0)
    for origin, target in sorted(curved, key=lambda pair: (pair in best, pair)):
        # Heights that grow as the root of the span keep arcs from one cell from crossing.
        span = abs(target - origin)
        rise = height if is_crowded else min(3.6 * sqrt(span), height * sqrt(span / (longest or 1)))
        yield _arc(origin, target, max(rise, 16) - _HEAD, (origin, target) in best)


def _arc(origin: int, target: int, rise: float, is_best: bool) -> StripStroke:
    curve = f"A{abs(target - origin) // 2} {rise:.0f} 0 0 {int(target > origin)}"
    path = f"M{origin} {_FOOT}v-{_HEAD}{curve} {target} {_FOOT - _HEAD}"
    left, right = sorted((origin, target))
    return StripStroke("move-arc best" if is_best else "move-arc", left, right, path, _head(target))


def _rail(origin: int, targets: Sequence[int]) -> StripStroke:
    left, right = min(origin, targets[0]), max(origin, targets[-1])
    top, path = _FOOT - _RAIL, ""
    for x in (origin, *targets):
        bend = 8 if x == left or origin > x != right else -8
        path += f"M{x} {_FOOT - (x != origin) * _HEAD}V{top + 8}q0-8 {bend}-8"
    path += f"M{left + 8} {top}H{right - 8}"
    return StripStroke("move-arc", left, right, path, "".join(map(_head, targets)))


def _head(x: int) -> str:
    return f"M{x} {_FOOT}l-4.5-{_HEAD}h9z"


def frame(left: int, right: int) -> str:
    """Round the cells with these middles, in the space between them and their neighbours."""
    across, corner = right - left + 29, "a8 8 0 0 1"
    return (
        f"M{left - 14.5} -22.5h{across}{corner} 8 8v29{corner}-8 8"
        f"h-{across}{corner}-8-8v-29{corner} 8-8z"
    )


def levels(brackets: Sequence[Bracket]) -> list[int]:
    """How far down each goes, so that none overlaps another."""
    found: list[int] = []
    for bracket in brackets:
        taken = {
            level
            for level, other in zip(found, brackets, strict=False)
            if other.first <= bracket.last and bracket.first <= other.last
        }
        found.append(min(set(range(len(taken) + 1)) - taken))
    return found


def bracket(left: int, right: int, top: float) -> StripStroke:
    left, right = left - HALF + 5, right + HALF - 5
    return StripStroke("bracket", left, right, f"M{left} {top}v3q0 5 5 5H{right - 5}q5 0 5-5v-3")
