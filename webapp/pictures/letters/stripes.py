"""A stuck string as it grows, row by row: each new letter has to copy the one two back."""

from typing import NamedTuple

from solver.core.messages import _
from solver.games.letters.figures import StripesFigure, spelled
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.film import REST, Film, Pose, arrival, motion
from webapp.pictures.letters.tiles import PITCH, Chip, chips

_ROW_PITCH = 156
_LONGEST = 6
_LONGEST_PROJECTED = 5
# A copy leaves the letter two back, and follows the arc under the letter between them.
_ON_ITS_ORIGINAL = Pose(-2 * PITCH, opacity=0)
_UNDER_THE_LOCK = Pose(-PITCH, 84, 0.6, 0.6)


class Growth(NamedTuple):
    """The last chip is the new one."""

    y: int
    chips: list[Chip]
    motion: str
    arc_motion: str
    copy_motion: str


@draw.register
def _stripes(figure: StripesFigure, controls: Controls) -> Drawing:
    word = (figure.pair * _LONGEST)[: _LONGEST_PROJECTED if controls.projected else _LONGEST]
    whole, film = chips(word, figure.palette), Film()
    rows = [_growth(whole[:n], film, moves=controls.animated) for n in range(3, len(word) + 1)]
    freed = (*figure.pair, figure.stranger)
    return drawing(
        "letters/stripes",
        controls,
        rows=rows,
        freed=chips(freed, figure.palette),
        height=len(rows) * _ROW_PITCH + 76,
        moral_motion=arrival(film.then("stripes", 300)) * controls.animated,
        description=_(
            "“{freed}” is not stuck. To stay stuck, each new letter copies the one two places "
            "back, which gives “{stripes}”.",
            freed=spelled(freed),
            stripes=spelled(word),
        ),
    )


def _growth(row: list[Chip], film: Film, *, moves: bool) -> Growth:
    length, above = len(row), len(row) - 3
    descent = film.then(f"row-{length}", 300, pause=120) if above else None
    lock = film.then(f"lock-{length}", 250)
    leave, land = film.then(f"copy-{length}", 280), film.then(f"land-{length}", 280)
    return Growth(
        above * _ROW_PITCH,
        row,
        arrival(descent, Pose(y=-_ROW_PITCH, opacity=0)) * moves,
        arrival(lock) * moves,
        motion(_ON_ITS_ORIGINAL, (leave, _UNDER_THE_LOCK), (land, REST)) * moves,
    )
