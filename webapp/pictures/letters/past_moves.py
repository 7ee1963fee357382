"""The latest moves of a game, as rows above the string that they have led to."""

from functools import lru_cache
from typing import NamedTuple

from solver.core.messages import ngettext
from solver.core.position import Player
from solver.games.letters.presentation.figures import TilesFigure
from solver.games.letters.rules import deletable
from webapp.pictures.letters.animation import AnimatedMove
from webapp.pictures.letters.lines import LINE_HEIGHT, WIDTH, Lines
from webapp.pictures.letters.tiles import PITCH, SmallTile, excerpt, small_tiles
from webapp.pictures.letters.window import MOST_SLOTS
from webapp.pictures.timeline import Keyframe, arrival, motion

_MOST_SLOTS = 14
_MOST_ROWS = 4
# A string too long to show whole leaves a phone little room.
_MOST_ROWS_OF_A_LONG_STRING = 2
_LABELS_WIDTH = 150
# Rows are smaller than the string, but never too small to read on a phone.
_SHARE_OF_THE_STRING = 0.5
_LEAST_SCALE = 0.455
_ROW_PITCH = 122
_NOTE_HEIGHT = 30
_SPACE_BELOW = 14


class PastMove(NamedTuple):
    y: float
    label: str
    small_tiles: list[SmallTile]
    deleted: int
    motion: str
    label_motion: str
    # True of a row that the latest moves push out of the top.
    is_passing: bool


class PastMoves(NamedTuple):
    height: int
    # The middle of the rows, the right edge of their labels, and the size of their tiles.
    x: float
    label_x: float
    scale: float
    rows: list[PastMove]
    note: str
    note_motion: str


def past_moves(
    figure: TilesFigure,
    lines: Lines,
    room: float,
    played: tuple[AnimatedMove, ...],
    you: Player | None,
) -> PastMoves:
    """Its size depends only on the first string, so that what is below it never moves."""
    past, first_length = figure.past or (), len(figure.word) + figure.moves_made
    slots = min(first_length, _MOST_SLOTS)
    scale = round(max(_LEAST_SCALE, _SHARE_OF_THE_STRING * Lines.holding(first_length).scale), 3)
    pitch, half = round(_ROW_PITCH * scale), slots * PITCH * scale / 2
    fitting = int((room - _NOTE_HEIGHT - _SPACE_BELOW) // pitch)
    most = _MOST_ROWS if first_length <= MOST_SLOTS else _MOST_ROWS_OF_A_LONG_STRING
    capacity = max(1, min(fitting, first_length - 2, most))
    floor = _NOTE_HEIGHT + capacity * pitch
    x = max(WIDTH / 2, _LABELS_WIDTH + half)
    size = lines.scale / scale
    drop = (pitch + LINE_HEIGHT * lines.scale) / 2 + _SPACE_BELOW
    # A new row starts as the string itself, and shrinks into its place.
    as_string = Keyframe(WIDTH / 2 - x, drop, size, size, 0)
    rows = []
    for age, move in enumerate(reversed(past[-capacity - len(played) :])):
        rows.append(
            PastMove(
                round(floor - (age + 0.5) * pitch, 1),
                move.player.label_for(you),
                small_tiles(move.word, figure.palette, excerpt(len(move.word), slots, move.place)),
                move.place,
                _rise(age, pitch, capacity, as_string, played),
                _rise(age, pitch, capacity, Keyframe(y=pitch, opacity=0), played),
                age >= capacity,
            )
        )
    earlier = figure.moves_made - capacity
    note = ngettext("{n:,} earlier move", "{n:,} earlier moves", earlier) if earlier > 0 else ""
    note_motion = arrival(played[-1].close) if played and earlier <= len(played) else ""
    return PastMoves(
        floor + _SPACE_BELOW, x, round(x - half - 12), scale, rows[::-1], note, note_motion
    )


@lru_cache(maxsize=256)
def _rise(
    age: int, pitch: int, capacity: int, first: Keyframe, played: tuple[AnimatedMove, ...]
) -> str:
    """A row goes up one place as each gap closes, and fades if that takes it out of the top."""
    keyframes = [
        first._replace(y=first.y + age * pitch)
        if then < 0
        else Keyframe(y=(age - then) * pitch, opacity=int(then < capacity))
        for then in range(age - len(played), age + 1)
    ]
    return motion(keyframes[0], *zip((turn.close for turn in played), keyframes[1:], strict=True))


def rule_in_tiles(figure: TilesFigure) -> list[tuple[list[SmallTile], list[SmallTile]]]:
    """A deletion that is allowed and one that is not, before and after, in the string's letters."""
    word = figure.word
    if (place := next(deletable(word), None)) is None:
        return []
    left, middle, right = word[place - 2 : place + 1]
    return [
        (
            small_tiles((left, middle, last), figure.palette),
            small_tiles((left, last), figure.palette),
        )
        for last in (right, left)
    ]
