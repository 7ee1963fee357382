"""Letters counted in twos, so that odd and even can be seen."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.letters.figures import EndsFigure, PairsFigure, Tally, spelled
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.film import REST, Film, Pose, arrival, motion
from webapp.pictures.letters.tiles import PITCH, Chip, Gap, chips, with_gaps

_MOST_SLOTS = 12
_FEWEST_COLUMNS = 8
_ROW_PITCH = 232
# The space that opens between one pair and the next.
_PARTING = 34


class Brackets(NamedTuple):
    """The middle of each pair, and of the letter that is left over."""

    pairs: list[float]
    odd_one: float | None


class Count(NamedTuple):
    y: int
    tally: Tally
    chips: list[tuple[Chip, str]]
    brackets: Brackets
    motion: str


def in_twos(length: int, room: int) -> list[int | Gap]:
    """At most `room` slots. What is left out is whole pairs."""
    if length <= room:
        return list(range(1, length + 1))
    head, tail = room // 4 * 2, (room - 2) // 4 * 2 + length % 2
    return with_gaps([*range(1, head + 1), *range(length - tail + 1, length + 1)])


def brackets(row: Sequence[Chip], length: int) -> Brackets:
    middles = [chip.x + PITCH / 2 for chip in row if chip.place % 2 and chip.place < length]
    return Brackets(middles, row[-1].x if length % 2 else None)


def _parted(row: Sequence[Chip]) -> list[Chip]:
    """The row, with each pair drawn apart from the next."""
    shifts = [0]
    for chip in row[1:]:
        shifts.append(shifts[-1] + _PARTING * (not chip.place or chip.place % 2))
    return [
        chip._replace(x=chip.x + shift - shifts[-1] / 2)
        for chip, shift in zip(row, shifts, strict=False)
    ]


@draw.register
def _pairs(figure: PairsFigure, controls: Controls) -> Drawing:
    film, counts = Film(), list[Count]()
    for number, tally in enumerate(figure.tallies):
        length, y = len(tally.word), number * _ROW_PITCH
        close = chips(tally.word, figure.palette, in_twos(length, _MOST_SLOTS))
        row = _parted(close)
        pair = film.then(f"pair-{number + 1}", 650, pause=250)
        moving = []
        for chip, unparted in zip(row, close, strict=True):
            first = _source(chip, tally, counts, y) or Pose(unparted.x - chip.x)
            moving.append((chip, motion(first, (pair, REST)) * controls.animated))
        bracket = arrival(film.then(f"count-{number + 1}", 300)) * controls.animated
        counts.append(Count(y, tally, moving, brackets(row, length), bracket))
    reach = max(chip.x for count in counts for chip, _motion in count.chips) + PITCH * 0.7
    width = round(max(2 * reach, _FEWEST_COLUMNS * PITCH))
    told = (
        _("{string}. {count}.", string=spelled(tally.word), count=tally.caption)
        for tally in figure.tallies
    )
    return drawing(
        "letters/pairs",
        controls,
        counts=counts,
        width=width,
        font_size=round(max(width / 28, 42 if controls.projected else 32)),
        height=len(counts) * _ROW_PITCH - 30,
        description=sentences(*told),
    )


def _source(chip: Chip, tally: Tally, above: Sequence[Count], y: int) -> Pose | None:
    """Where a letter stands in the first row, or the gap there that hides it."""
    if not tally.sources:
        return None
    place = tally.sources[chip.place - 1] if chip.place else 0
    origins = {origin.place: origin.x for origin, _motion in above[0].chips}
    return Pose(origins.get(place, origins.get(0, 0)) - chip.x, -y, opacity=0)


@draw.register
def _ends(figure: EndsFigure, controls: Controls) -> Drawing:
    first, last = chips((figure.first, figure.last), figure.palette)
    return drawing(
        "letters/ends",
        controls,
        ends=(first._replace(x=-3 * PITCH), last._replace(x=3 * PITCH)),
        description=_(
            "A string that starts with “{first}” and ends with “{last}”.",
            first=figure.first,
            last=figure.last,
        ),
    )
