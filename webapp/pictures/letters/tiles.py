"""A letter as a tile, and a row of them."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from solver.games.letters.presentation.palette import Palette
from solver.games.letters.rules import Word

PITCH = 100
HUES = 6
# Once the hues run out, they come round again with a half, bands, checks or a disc shaded in.
# None is a small mark, which could be taken for an accent.
_PATTERNS = (
    "",
    "M41-41q5 5 5 13V28q0 18-18 18H-28q-8 0-13-5z",
    "M-46-28h92v18h-92zm0 38h92v18h-92z",
    "M0-46H28q18 0 18 18V0H-46V28q0 18 18 18H0z",
    "M0-38a38 38 0 1 0 .01 0z",
)


class Look(NamedTuple):
    hue: int
    pattern: str


class Gap(NamedTuple):
    """Letters that are left out."""

    length: int


class SmallTile(NamedTuple):
    """A tile that is only looked at. One with no place stands for letters left out."""

    x: float
    letter: str
    look: Look
    place: int


@cache
def _look(number: int) -> Look:
    return Look(number % HUES, _PATTERNS[number // HUES])


def look_of(letter: str, palette: Palette) -> Look:
    return _look(palette[letter] % (HUES * len(_PATTERNS)))


def with_gaps(places: Iterable[int]) -> list[int | Gap]:
    """Places in order. A lone letter is never left out, since its gap would take as much room."""
    ordered = sorted(places)
    slots: list[int | Gap] = [*ordered[:1]]
    for before, place in pairwise(ordered):
        if missing := place - before - 1:
            slots.append(Gap(missing) if missing > 1 else before + 1)
        slots.append(place)
    return slots


def excerpt(length: int, room: int, near: int | None = None) -> list[int | Gap]:
    """At most `room` slots: both ends of a string, and the stretch round one letter."""
    if length <= room:
        return list(range(1, length + 1))
    if near is None:
        head = room // 2
        return with_gaps([*range(1, head + 1), *range(length - room + head + 2, length + 1)])
    width = room - 4
    first = max(3, min(near - width // 2, length - width - 1))
    stretch = range(first, first + width)
    return with_gaps({1, length, *stretch})


def small_tiles(
    word: Word, palette: Palette, slots: Sequence[int | Gap] | None = None
) -> list[SmallTile]:
    """A row, centred on 0."""
    slots = range(1, len(word) + 1) if slots is None else slots
    left = (1 - len(slots)) * PITCH // 2
    return [
        SmallTile(left + n * PITCH, "…", _look(0), 0)
        if isinstance(slot, Gap)
        else SmallTile(left + n * PITCH, word[slot - 1], look_of(word[slot - 1], palette), slot)
        for n, slot in enumerate(slots)
    ]
