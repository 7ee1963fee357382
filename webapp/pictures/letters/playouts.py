"""Whole games side by side, each a game column of shrinking strings."""

from typing import NamedTuple

from solver.core.formatting import listed
from solver.core.messages import _, ngettext, sentences
from solver.games.letters.presentation.figures import Emphasis, Playout, PlayoutsFigure, spelled
from solver.games.letters.presentation.palette import Palette
from solver.games.letters.rules import Word
from webapp.pictures.drawing import Controls, draw, is_wide, templated, text_width
from webapp.pictures.letters.pairs import Brackets, brackets, in_twos
from webapp.pictures.letters.tiles import PITCH, SmallTile, excerpt, small_tiles
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import Keyframe, Timeline, arrival

# Of the words, which the styles enlarge for a phone or a projector.
_FONT_SIZE = 52
# Latin letters are narrower than is allowed for, but wide characters need all of the largest size.
_LARGEST_FONT_SIZE = 62
_EDGE = 12
_ROW_PITCH = 114
# Side by side, tiles are narrow, so that their letters can be large.
_SQUEEZE = 0.75
_MOST_SLOTS = 12
_MOST_ROWS = 7
_MOST_ROWS_PROJECTED = 6
# Side by side, longer strings would be too small to read on a phone.
_SLOTS_ON_A_PHONE = 7


class PlayoutRow(NamedTuple):
    y: int
    small_tiles: list[SmallTile]
    label: str = ""
    deleted: int = 0
    # Words in place of letters.
    note: str = ""
    motion: str = ""


class GameColumn(NamedTuple):
    rows: list[PlayoutRow]
    brackets: Brackets | None
    captions: tuple[str, str, str]
    ending_motion: str
    height: int
    description: str


@draw.register
def games(figure: PlayoutsFigure, controls: Controls) -> Drawing:
    timeline = Timeline() if controls.animated and figure.stress is not Emphasis.ENDS else None
    most_rows = _MOST_ROWS_PROJECTED if controls.projected else _MOST_ROWS
    game_columns = [
        _game_column(figure, playout, most_rows, timeline) for playout in figure.playouts
    ]
    slots = max(len(row.small_tiles) for game_column in game_columns for row in game_column.rows)
    squeeze = _SQUEEZE if len(game_columns) > 1 else 1
    half = slots * PITCH * squeeze / 2
    labels = max(_width(row.label) for game_column in game_columns for row in game_column.rows)
    words = max(_width(text) for game_column in game_columns for text in game_column.captions)
    notes = max(_width(row.note) for game_column in game_columns for row in game_column.rows)
    right = max(half, words / 2, notes / 2) + _EDGE
    is_broad = len(game_columns) > 1 and slots > _SLOTS_ON_A_PHONE
    return templated(
        "letters/playouts",
        controls,
        game_columns=game_columns,
        caption=figure.caption,
        squeeze=squeeze,
        label_x=-half - 16,
        left=round(max(half + 16 + labels + _EDGE, right)),
        right=round(right),
        stresses_ends=figure.stress is Emphasis.ENDS,
        is_broad=is_broad,
        # Games of one height shrink alike. Broad ones are stacked on a phone, with none to spare.
        height=0
        if is_broad and not controls.projected
        else max(each.height for each in game_columns),
        description=sentences(*(game_column.description for game_column in game_columns)),
    )


def _width(text: str) -> float:
    return text_width(text, _LARGEST_FONT_SIZE if any(map(is_wide, text)) else _FONT_SIZE)


def _game_column(
    figure: PlayoutsFigure, playout: Playout, most_rows: int, timeline: Timeline | None
) -> GameColumn:
    in_pairs = figure.stress is Emphasis.PAIRS
    rows = _rows(playout, figure.palette, most_rows, in_pairs=in_pairs)
    rows = [row._replace(y=round((n + 0.5) * _ROW_PITCH)) for n, row in enumerate(rows)]
    if timeline:
        rows[1:] = [
            row._replace(
                motion=arrival(timeline.then("row", 260), Keyframe(y=-_ROW_PITCH, opacity=0))
            )
            for row in rows[1:]
        ]
    return GameColumn(
        rows,
        brackets(rows[-1].small_tiles, len(playout.ending)) if in_pairs else None,
        (
            ngettext("{n:,} move", "{n:,} moves", playout.length),
            _("{loser} is stuck", loser=playout.winner.other),
            _("{winner} wins", winner=playout.winner),
        ),
        arrival(timeline.then("stuck", 400)) if timeline else "",
        len(rows) * _ROW_PITCH + 50 * in_pairs + 225,
        ngettext(
            "{strings}. After {n:,} move, {winner} wins.",
            "{strings}. After {n:,} moves, {winner} wins.",
            playout.length,
            strings=listed(map(spelled, _strings(playout)), "and then"),
            winner=playout.winner,
        ),
    )


def _rows(playout: Playout, palette: Palette, most: int, *, in_pairs: bool) -> list[PlayoutRow]:
    """A long game keeps its first moves and its last."""
    rows = [
        PlayoutRow(0, small_tiles(word, palette), player.label, place)
        for word, place, player in playout.deletions
    ]
    if playout.length and not rows:
        start = small_tiles(playout.start, palette, excerpt(len(playout.start), _MOST_SLOTS))
        rows = [PlayoutRow(0, start), PlayoutRow(0, [], note=_tell_skipped(playout.length))]
    elif len(rows) >= most:
        skipped = len(rows) - most + 3
        rows[most - 4 : -1] = [PlayoutRow(0, [], note=_tell_skipped(skipped))]
    length = len(playout.ending)
    slots = in_twos(length, _MOST_SLOTS) if in_pairs else excerpt(length, _MOST_SLOTS)
    return [*rows, PlayoutRow(0, small_tiles(playout.ending, palette, slots))]


def _strings(playout: Playout) -> list[Word]:
    between = (move.word for move in playout.deletions)
    return list(dict.fromkeys((playout.start, *between, playout.ending)))


def _tell_skipped(moves: int) -> str:
    return ngettext("↓ {n:,} deletion", "↓ {n:,} deletions", moves)
