"""The order of events: a move, a pause, the reply, and then the new counts."""

from typing import NamedTuple

from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.presentation.stick_places import PlaceRange
from webapp.pictures.drawing import Controls
from webapp.pictures.timeline import (
    Keyframe,
    Phase,
    Timeline,
    arrival,
    departure,
)

# As long as the strip's ring takes, so that the two keep time.
_TAKE = 420
_PAUSE = 320
_COUNT = 320
_AWAY = Keyframe(y=-55, opacity=0)


class RowsAnimation(NamedTuple):
    takes: tuple[tuple[PlaceRange, Phase], ...]
    rows_before: tuple[PlaceRange, ...]
    recount: Phase | None

    def leaving(self, origin: int, place: int) -> str:
        """The motion of a stick that has just been taken; empty for any other."""
        phases = (phase for span, phase in self.takes if span.holds(origin, place))
        return departure(next(phases, None), _AWAY)

    def change(self, was_there: bool, is_there: bool) -> str:
        """The motion of a part that comes or goes with the new counts."""
        return "" if was_there == is_there else self.coming if is_there else self.going

    @property
    def coming(self) -> str:
        return arrival(self.recount)

    @property
    def going(self) -> str:
        return departure(self.recount)


def timing_of(figure: RowsFigure, controls: Controls) -> RowsAnimation:
    moved = controls.fresh_moves or int(controls.animated and figure.replays)
    turns = figure.latest[-moved:] if moved else ()
    if not turns:
        return RowsAnimation((), figure.rows, None)
    timeline = Timeline()
    phases = timeline.moves(len(turns), _TAKE, _PAUSE)
    takes = tuple(zip((turn.taken for turn in turns), phases, strict=True))
    return RowsAnimation(takes, turns[0].rows_before, timeline.then("count", _COUNT))
