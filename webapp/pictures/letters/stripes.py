"""A stuck string filled in, row by row: each blank must match the letter two places back."""

from typing import NamedTuple

from solver.core.messages import _
from solver.games.letters.presentation.figures import StripesFigure, spelled
from webapp.pictures.drawing import Controls, draw, templated
from webapp.pictures.letters.tiles import PITCH, SmallTile, small_tiles
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import REST, Keyframe, Timeline, arrival, motion

_ROW_PITCH = 210
_LENGTH = 5
# A forced letter comes from its match, along the arc under the letter between them.
_ON_ITS_MATCH = Keyframe(-2 * PITCH, opacity=0)
_UNDER_THE_LOCK = Keyframe(-PITCH, 84, 0.6, 0.6)


class Deduction(NamedTuple):
    y: int
    known: list[SmallTile]
    forced: SmallTile
    # Where the letters that were unknown stand, the forced one included.
    blanks: list[float]
    motion: str
    arc_motion: str
    forced_motion: str
    label_motion: str


@draw.register
def _stripes(figure: StripesFigure, controls: Controls) -> Drawing:
    word = (figure.pair * _LENGTH)[:_LENGTH]
    whole, timeline = small_tiles(word, figure.palette), Timeline()
    rows = [_deduction(whole, known, timeline) for known in range(2, _LENGTH)]
    freed = (*figure.pair, figure.stranger)
    return templated(
        "letters/stripes",
        controls,
        rows=rows,
        freed=small_tiles(freed, figure.palette),
        moral_y=len(rows) * _ROW_PITCH - 45,
        moral_motion=arrival(timeline.then("stripes", 300)),
        description=_(
            "In “{freed}”, the middle letter can go. If no letter can go, each must match the one "
            "two places back, which gives “{stripes}”.",
            freed=spelled(freed),
            stripes=spelled(word),
        ),
    )


def _deduction(whole: list[SmallTile], known: int, timeline: Timeline) -> Deduction:
    forced, above = whole[known], known - 2
    appear = timeline.then(f"row-{forced.place}", 300, pause=200) if above else None
    lock = timeline.then(f"lock-{forced.place}", 250)
    leave, land = (
        timeline.then(f"leave-{forced.place}", 280),
        timeline.then(f"land-{forced.place}", 280),
    )
    return Deduction(
        above * _ROW_PITCH,
        whole[:known],
        forced,
        [small_tile.x for small_tile in whole[known:]],
        arrival(appear),
        arrival(lock),
        motion(_ON_ITS_MATCH, (leave, _UNDER_THE_LOCK), (land, REST)),
        arrival(land),
    )
