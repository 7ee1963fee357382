"""Letters counted in twos, so that odd and even can be seen."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.core.position import Player
from solver.games.letters.figures import EndsFigure, PairsFigure, Tally, spelled
from solver.games.letters.palette import Palette
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.film import Film, Pose, arrival
from webapp.pictures.letters.tiles import PITCH, Chip, Gap, chips, with_gaps

_MOST_SLOTS = 12
_MOST_DELETIONS = 6
_FEWEST_COLUMNS = 8
_ROW_PITCH = 290
# More, under a link between the ends or over the larger words of a wide picture.
_TALL_ROW_PITCH = 340
# Deleted letters stand further apart, to leave room for their players' names.
_NAMED_SPREAD = 1.55
# The space that opens between one pair and the next.
_PARTING = 34


class Brackets(NamedTuple):
    """The middle of each pair, and of the letter that is left over."""

    pairs: list[float]
    odd_one: float | None


class Turn(NamedTuple):
    x: float
    player: Player


class Count(NamedTuple):
    y: int
    tally: Tally
    chips: list[Chip]
    brackets: Brackets
    # Who deletes each letter, and last of all who finds none to delete.
    turns: list[Turn]


def in_twos(length: int, room: int) -> list[int | Gap]:
    """At most `room` slots. What is left out is whole pairs."""
    if length <= room:
        return list(range(1, length + 1))
    head, tail = room // 4 * 2, (room - 2) // 4 * 2 + length % 2
    return with_gaps([*range(1, head + 1), *range(length - tail + 1, length + 1)])


def brackets(row: Sequence[Chip], length: int) -> Brackets:
    middles = [(one.x + other.x) / 2 for one, other in pairwise(row) if one.place % 2]
    return Brackets(middles, row[-1].x if length % 2 else None)


def _parted(row: Sequence[Chip], spread: float = 1) -> list[Chip]:
    """The row, with each pair drawn apart from the next."""
    shifts = [0]
    for chip in row[1:]:
        shifts.append(shifts[-1] + _PARTING * (not chip.place or chip.place % 2))
    return [
        chip._replace(x=round(chip.x * spread + shift - shifts[-1] / 2))
        for chip, shift in zip(row, shifts, strict=False)
    ]


def _count(tally: Tally, palette: Palette, y: int) -> Count:
    length, mover = len(tally.word), tally.mover
    if mover is None:
        row = _parted(chips(tally.word, palette, in_twos(length, _MOST_SLOTS)))
        return Count(y, tally, row, brackets(row, length), [])
    # One slot more, for the turn that cannot be taken.
    slots = [*in_twos(length, _MOST_DELETIONS), length + 1]
    row = _parted(chips((*tally.word, next(iter(palette))), palette, slots), _NAMED_SPREAD)
    turns = [Turn(chip.x, mover if chip.place % 2 else mover.other) for chip in row if chip.place]
    return Count(y, tally, row[:-1], brackets(row[:-1], length), turns)


@draw.register
def _pairs(figure: PairsFigure, controls: Controls) -> Drawing:
    is_wide = len(figure.tallies[0].word) > _FEWEST_COLUMNS
    pitch = _TALL_ROW_PITCH if is_wide or figure.compares_ends else _ROW_PITCH
    counts = [_count(tally, figure.palette, n * pitch) for n, tally in enumerate(figure.tallies)]
    film = Film()
    # The lowest row is filled first, so that no letter passes through a row on its way down.
    arrivals = {count.y: _arrivals(count, counts[0], film) for count in (counts[0], *counts[:0:-1])}
    captions = [arrival(film.then(f"count-{n}", 300, pause=150)) for n in range(len(counts))]
    reach = max((count.turns or count.chips)[-1].x for count in counts) + PITCH
    width = round(max(2 * reach, _FEWEST_COLUMNS * PITCH))
    headroom = 150 if figure.compares_ends else 96
    told = (
        _("{string}. {count}.", string=spelled(tally.word), count=tally.caption)
        for tally in figure.tallies
    )
    return drawing(
        "letters/pairs",
        controls,
        counts=counts,
        arrivals=arrivals,
        caption_motions=captions,
        compares_ends=figure.compares_ends,
        width=width,
        font_size=round(max(width / 28, 44 if controls.projected else 36)),
        height=counts[-1].y + headroom + 170,
        headroom=headroom,
        description=sentences(*told),
    )


def _arrivals(count: Count, first: Count, film: Film) -> list[str]:
    """Letters part into pairs where they stand, or come down from the first row."""
    if count.tally.mover:
        return [
            arrival(film.then(f"delete-{n}", 420), _source(chip, count, first))
            for n, chip in enumerate(count.chips, 1)
        ]
    beat = film.then("stay" if count.tally.sources else "pair", 600, pause=200)
    if count.tally.sources:
        return [arrival(beat, _source(chip, count, first)) for chip in count.chips]
    left = (1 - len(count.chips)) * PITCH / 2
    return [arrival(beat, Pose(left + n * PITCH - chip.x)) for n, chip in enumerate(count.chips)]


def _source(chip: Chip, count: Count, first: Count) -> Pose:
    """Where a letter stands in the first row, or the gap there that hides it."""
    place = count.tally.sources[chip.place - 1] if chip.place else 0
    origins = {origin.place: origin.x for origin in first.chips}
    return Pose(origins.get(place, origins.get(0, 0)) - chip.x, -count.y, opacity=0)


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
