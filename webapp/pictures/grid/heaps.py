"""A sliding piece's two distances from the corner, drawn as heaps of sticks."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solver.core.messages import _, ngettext
from solver.games.grid.presentation.figures import BoardFigure, Heaps
from solver.games.grid.rules import Piece
from webapp.pictures.drawing import Controls, templated
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import REST, Keyframe, Phase, motion

_WIDTH, _HEIGHT = 200, 26
_WIDEST_PITCH = 13
# Any closer, and the sticks are drawn touching, as a bar to scale.
_LEAST_PITCH_WITH_GAPS = 4
_LIFTED = Keyframe(y=-14, opacity=0)


class Heap(NamedTuple):
    label: str
    thickness: float
    sticks: str
    # Where sticks lay when the piece was at the board's edge.
    places: str
    # The sticks that each fresh move took, and their motion.
    taken: list[tuple[str, str]]


def heaps(figure: BoardFigure, controls: Controls, moves: Sequence[Phase]) -> Drawing | None:
    if controls.printed or controls.editing or (facts := figure.heaps()) is None:
        return None
    line, room = facts.line[-len(moves) - 1 :], facts.largest
    pitch = min(_WIDEST_PITCH, _WIDTH / max(*room, 1))
    down, right = line[-1]
    labels = (
        ngettext("↓ {n} row left", "↓ {n} rows left", down),
        ngettext("→ {n} column left", "→ {n} columns left", right),
    )
    drawn = [
        _heap(label, sizes, places, pitch, moves)
        for label, sizes, places in zip(labels, zip(*line, strict=True), room, strict=True)
    ]
    # One width for both, so that they shrink to the same scale.
    width = round(max(*room, 1) * pitch)
    rule = _rule(figure.grid.piece, facts)
    return templated("grid/heaps", controls, heaps=drawn, width=width, height=_HEIGHT, rule=rule)


def _heap(
    label: str, sizes: Sequence[int], places: int, pitch: float, moves: Sequence[Phase]
) -> Heap:
    def sticks(first: int, last: int) -> str:
        return "".join(f"M{(n + 0.5) * pitch:.1f} 4V{_HEIGHT - 4}" for n in range(first, last))

    taken = [
        (sticks(after, before), motion(REST, (phase, _LIFTED)))
        for (before, after), phase in zip(pairwise(sizes), moves, strict=False)
        if after < before
    ]
    thickness = pitch * (0.5 if pitch >= _LEAST_PITCH_WITH_GAPS else 1.2)
    return Heap(label, round(thickness, 1), sticks(0, sizes[-1]), sticks(0, places), taken)


def _rule(piece: Piece, facts: Heaps) -> str:
    if not facts.is_open:
        return _("A move takes from the heaps, if no obstacle blocks it.")
    if piece is Piece.ROOK:
        return _("A move takes any number from one heap: this is Nim.")
    return _("A move takes from one heap, or equally from both.")
