"""Letters counted in twos, so that odd and even can be seen."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.letters.presentation.figures import EndsFigure, LetterPairsFigure, spelled
from webapp.pictures.drawing import Controls, draw, templated
from webapp.pictures.letters.tiles import PITCH, Gap, SmallTile, small_tiles, with_gaps
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import Keyframe, Timeline, arrival

MOST_SLOTS = 12
_FEWEST_COLUMNS = 9
_ROW_PITCH = 370
_HEADROOM = 170
# The space that opens between one pair and the next.
_PARTING = 34


class Brackets(NamedTuple):
    """The middle of each pair, and of the letter that is left over."""

    pairs: list[float]
    odd_one: float | None


class Count(NamedTuple):
    y: int
    small_tiles: list[SmallTile]
    brackets: Brackets
    caption: str
    motions: list[str]
    caption_motion: str


def in_twos(length: int, room: int) -> list[int | Gap]:
    """At most `room` slots. What is left out is whole pairs."""
    if length <= room:
        return list(range(1, length + 1))
    head, tail = room // 4 * 2, (room - 2) // 4 * 2 + length % 2
    return with_gaps([*range(1, head + 1), *range(length - tail + 1, length + 1)])


def brackets(row: Sequence[SmallTile], length: int) -> Brackets:
    middles = [(one.x + other.x) / 2 for one, other in pairwise(row) if one.place % 2]
    return Brackets(middles, row[-1].x if length % 2 else None)


def parted(row: Sequence[SmallTile], spread: float = 1) -> list[SmallTile]:
    """The row, with each pair drawn apart from the next."""
    shifts = [0]
    for small_tile in row[1:]:
        shifts.append(shifts[-1] + _PARTING * (not small_tile.place or small_tile.place % 2))
    return [
        small_tile._replace(x=round(small_tile.x * spread + shift - shifts[-1] / 2))
        for small_tile, shift in zip(row, shifts, strict=False)
    ]


def partings(row: Sequence[SmallTile], timeline: Timeline) -> list[str]:
    """The letters of a parted row start shoulder to shoulder."""
    phase = timeline.then("pair", 600, pause=200)
    return [
        arrival(phase, Keyframe(row[0].x + n * PITCH - small_tile.x))
        for n, small_tile in enumerate(row)
    ]


@draw.register
def _pairs(figure: LetterPairsFigure, controls: Controls) -> Drawing:
    timeline, counts = Timeline(), []
    for n, word in enumerate(figure.words):
        row = parted(small_tiles(word, figure.palette, in_twos(len(word), MOST_SLOTS)))
        counts.append(
            Count(
                n * _ROW_PITCH,
                row,
                brackets(row, len(word)),
                _("Stuck with equal ends: odd length")
                if word[0] == word[-1]
                else _("Stuck with different ends: even length"),
                partings(row, timeline),
                arrival(timeline.then(f"count-{n}", 300, pause=150)),
            )
        )
    reach = max(count.small_tiles[-1].x for count in counts) + PITCH
    width = round(max(2 * reach, _FEWEST_COLUMNS * PITCH))
    told = (
        _("{string}. {count}.", string=spelled(word), count=count.caption)
        for word, count in zip(figure.words, counts, strict=True)
    )
    return templated(
        "letters/pairs",
        controls,
        counts=counts,
        width=width,
        font_size=round(max(width / 28, 44 if controls.projected else 38)),
        height=counts[-1].y + _HEADROOM + 190,
        headroom=_HEADROOM,
        description=sentences(*told),
    )


@draw.register
def _ends(figure: EndsFigure, controls: Controls) -> Drawing:
    first, last = small_tiles((figure.first, figure.last), figure.palette)
    return templated(
        "letters/ends",
        controls,
        ends=(first._replace(x=-3 * PITCH), last._replace(x=3 * PITCH)),
        description=_(
            "A string that starts with “{first}” and ends with “{last}”.",
            first=figure.first,
            last=figure.last,
        ),
    )
