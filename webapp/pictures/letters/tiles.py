"""A string as tiles. A long one shows its ends and a window, with the rest left out."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from solver.core.errors import InputError
from solver.core.messages import N_, _, sentences
from solver.games.letters.figures import TilesFigure, spelled
from solver.reading.text import read_small_number
from webapp.pictures.drawing import Controls

PITCH = 60
_ROW = 112
_COLUMNS = 12
_PRINTED_COLUMNS = 16
_FEWEST_COLUMNS = 6
_MOST_TILES = 48
_ELIDED_END = 11
# What is read aloud for each of a tile's CSS classes.
_SPOKEN = {
    "pinned": N_("It is pinned."),
    "deletable": N_("It can be deleted."),
    "marked": N_("It is marked."),
    "crossed": N_("It is crossed out."),
    "current": N_("We are looking at this letter."),
}


class Tile(NamedTuple):
    place: int
    # Stays with the letter as others go, so that it can be animated.
    origin: int
    letter: str
    x: float
    y: int
    classes: str
    label: str


@dataclass(frozen=True)
class Rack:
    width: int
    height: int
    description: str
    tiles: list[Tile]
    gaps: list[tuple[float, int]]
    # From one tile to the next but one, and whether their letters are equal.
    arcs: list[tuple[float, int, bool]]
    earlier: int | None
    later: int | None


def rack(figure: TilesFigure, controls: Controls) -> Rack:
    word, last = figure.word, len(figure.word)
    middle = _window(figure, controls)
    places = sorted(
        {1, last, *middle}
        if middle
        else {*range(1, _ELIDED_END + 1), *range(last - _ELIDED_END + 1, last + 1)}
    )
    slots: list[int | None] = [places[0]]
    for before, place in pairwise(places):
        slots += [place] if place == before + 1 else [None, place]
    # The width is that of the first string, so that tiles keep their size as it shrinks.
    first_length = figure.origins[-1] if figure.origins else last
    widest = _PRINTED_COLUMNS if controls.printed else _COLUMNS
    rows = ceil(min(first_length, _MOST_TILES) / widest)
    columns = max(_FEWEST_COLUMNS, ceil(min(first_length, _MOST_TILES) / rows))
    indent = max(columns - len(slots), 0) / 2

    def position(slot: int) -> tuple[float, int]:
        return (indent + slot % columns + 0.5) * PITCH, 70 + slot // columns * _ROW

    tiles = {place: _tile(figure, place, *position(n)) for n, place in enumerate(slots) if place}
    centres = range(2, last) if figure.pairs else [figure.focus or 0]
    arcs = [
        (tiles[place].x, tiles[place].y, word[place - 2] == word[place])
        for place in tiles
        if place in centres
        and {place - 1, place + 1} <= tiles.keys()
        and tiles[place - 1].y == tiles[place + 1].y
    ]
    paged = bool(middle) and controls.movable and last > _MOST_TILES
    return Rack(
        width=columns * PITCH,
        height=position(len(slots) - 1)[1] + 62 + 36 * bool(figure.caption),
        description=sentences(_("The string {string}.", string=spelled(word)), figure.caption),
        tiles=list(tiles.values()),
        gaps=[position(n) for n, place in enumerate(slots) if place is None],
        arcs=arcs,
        earlier=max(middle[0] - len(middle) // 2, 1) if paged and middle[0] > 2 else None,
        later=min(middle[-1] + len(middle) // 2, last) if paged and middle[-1] < last - 1 else None,
    )


def _window(figure: TilesFigure, controls: Controls) -> range:
    """The stretch to show beside the ends; empty where there is nowhere special to look."""
    last, near = len(figure.word), figure.near
    if controls.look and (near := read_small_number(controls.look[0])) not in range(1, last + 1):
        raise InputError(
            _("The link looks at a letter that a string of {length:,} does not have.", length=last)
        )
    if last <= _MOST_TILES:
        return range(1, last + 1)
    if near is None and not figure.marks:
        return range(0)
    room = _MOST_TILES - 4
    first = max(1, min((near or 1) - room // 2, last - room + 1))
    return range(first, first + room)


def _tile(figure: TilesFigure, place: int, x: float, y: int) -> Tile:
    letter = figure.word[place - 1]
    states = {
        "pinned": figure.is_pinned(place),
        "deletable": figure.shows_as_deletable(place),
        "marked": place in figure.chosen,
        "crossed": place in figure.crossed,
        "current": place == figure.focus,
    }
    classes = [name for name, applies in states.items() if applies]
    label = sentences(
        _("Position {place}: {letter}.", place=place, letter=letter),
        *(_SPOKEN[name] for name in classes),
    )
    origin = figure.origins[place - 1] if figure.origins else place
    return Tile(place, origin, letter, x, y, " ".join(classes), label)
