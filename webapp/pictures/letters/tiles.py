"""A letter as a tile, and a row of them."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solver.games.letters.presentation.figures import in_order
from solver.games.letters.presentation.palette import Palette
from solver.games.letters.rules import Word
from webapp.pictures.shapes import Area, Bounds, Box, Canvas, Group, Line, Shape, Text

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
# Under a tile, an arc joins its neighbours. This one says that they differ.
OPEN_ARC = Line("M-72 53C-70 72-52 76-18 76M72 53C70 72 52 76 18 76M-8 71h16m0 10h-16M5 64l-10 24")


class TileStyle(NamedTuple):
    hue: int
    pattern: str


class Gap(NamedTuple):
    """Letters that are left out."""

    length: int


class SmallTile(NamedTuple):
    """A tile that is only looked at. One with no place stands for letters left out."""

    x: float
    letter: str
    style: TileStyle
    place: int


@cache
def _style(number: int) -> TileStyle:
    return TileStyle(number % HUES, _PATTERNS[number // HUES])


def style_of(letter: str, palette: Palette) -> TileStyle:
    return _style(palette[letter] % (HUES * len(_PATTERNS)))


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
        SmallTile(left + n * PITCH, "…", _style(0), 0)
        if isinstance(slot, Gap)
        else SmallTile(left + n * PITCH, word[slot - 1], style_of(word[slot - 1], palette), slot)
        for n, slot in enumerate(slots)
    ]


@lru_cache(maxsize=1024)
def tile(small: SmallTile, role: str = "", squeeze: float = 1) -> Shape:
    """Its role may be `deleted`, `dimmed` or `forced`."""
    x, half = small.x * squeeze, PITCH * squeeze / 2 - 4
    if not small.place:
        return Text(x, 0, small.letter, role="faint")
    mark: Shape | None = None
    if "deleted" in role:
        mark = Line(f"M{12 - half:g} 34L{half - 12:g}-34")
    elif small.style.pattern:
        mark = Group([Area(small.style.pattern)], squeeze=round(half / 46, 2), role="pattern")
    shapes = [Box(-half, -46, 2 * half, 92, 18 * squeeze), mark, Text(0, 0, small.letter)]
    return Group(shapes, x, role=f"small-tile hue-{small.style.hue} {role}".strip())


def tiles(row: Sequence[SmallTile], deleted: int = 0, squeeze: float = 1) -> list[Shape]:
    return [tile(small, "deleted" * (small.place == deleted), squeeze) for small in row]


def small_string(word: Word, palette: Palette, squeeze: float = 1) -> Canvas:
    """A string among words."""
    width, shapes = len(word) * PITCH * squeeze, tiles(small_tiles(word, palette), 0, squeeze)
    view = Bounds(-width / 2, -50, width, 100)
    letters = Group(shapes, role="lettered")
    return Canvas(view, [letters], in_order(word), role="picture small-string")


def pin(x: float = 0) -> Area:
    return Area(f"M{x:g}-44v-24m0-17a8 8 0 1 0 .01 0", role="pin")


def unknown_letters(x: float, width: float, height: float, radius: float) -> Box:
    bounds = Bounds(x - width / 2, -height / 2, width, height)
    return Box(*bounds, radius, role="outline pale", thickness=3, dashes="12 9")


@cache
def locked_arc(left_role: str = "", right_role: str = "") -> tuple[Shape, ...]:
    """Equal neighbours lock the tile between them."""
    return (
        Line("M-18 76C-52 76-70 72-72 53", role=left_role),
        Line("M18 76C52 76 70 72 72 53", role=right_role),
        Line("M-10 60V47a10 10 0 0 1 20 0V60", role="shackle"),
        Box(-18, 59, 36, 31, 7),
        Line("M-8 70h16m0 9h-16", role="equals"),
    )
