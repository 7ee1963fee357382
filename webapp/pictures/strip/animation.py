"""The strip's motion: the ring that moves, a window that slides, and colours that come in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from solver.teaching.strip import StripFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.strip.places import StripPlaces
from webapp.pictures.strip.strokes import StripStroke, frame
from webapp.pictures.timeline import (
    Keyframe,
    Phase,
    Timeline,
    arrival,
    departure,
    motion,
)

_MOVE = 420
_PAUSE = 320
_SLIDE = 700
_FADE = 240
_WAVE = 1200


@dataclass(frozen=True)
class StripAnimation:
    """When each thing happens. Whatever has no phase is at rest from the start."""

    # Where the ring starts, and where each phase takes it.
    start: int | None = None
    moves: tuple[tuple[Phase, int], ...] = ()
    arcs: Phase | None = None
    slide: Phase | None = None
    colours: tuple[tuple[int, Phase], ...] = ()


def timing_of(figure: StripFigure, controls: Controls, timeline: Timeline) -> StripAnimation:
    made = StripAnimation()
    if controls.fresh_moves and figure.trail and figure.in_hand:
        start, *stops = (*figure.trail[-controls.fresh_moves :], figure.in_hand[0])
        moves = tuple(zip(timeline.moves(len(stops), _MOVE, _PAUSE), stops, strict=True))
        made = StripAnimation(start, moves)
    if controls.animated and any(window.slid_by for window in figure.windows):
        made = replace(made, slide=timeline.then("slide", _SLIDE))
    if figure.arcs and (made.moves or made.slide):
        made = replace(made, arcs=timeline.then("arcs", _FADE))
    if not controls.animated:
        return made
    stagger = min(_FADE, _WAVE // max(len(figure.fresh), 1))
    colours = tuple(
        (size, timeline.then("colour", _FADE, pause=stagger - _FADE if index else _FADE // 2))
        for index, size in enumerate(figure.fresh)
    )
    return replace(made, colours=colours)


def frames(
    figure: StripFigure, strip: StripPlaces, timing: StripAnimation, run: range
) -> Iterator[StripStroke]:
    """The windows and rings that are ever seen in one run."""
    for window in figure.windows:
        left, right = strip.x(window.first), strip.x(window.last)
        shift = strip.x(window.first - window.slid_by) - left if timing.slide else 0
        moving = arrival(timing.slide, Keyframe(x=shift))
        reach = StripStroke(
            "window", left + min(shift, 0), right + max(shift, 0), frame(left, right)
        )
        if reach.crosses(run):
            yield reach._replace(motion=moving)
    for index, size in enumerate(figure.in_hand):
        x = strip.x(size)
        stops, moving = [x], ""
        if index == 0 and timing.start is not None:
            stops += [strip.x(timing.start), *(strip.x(stop) for _, stop in timing.moves)]
            keyframes = ((phase, Keyframe(x=strip.x(stop) - x)) for phase, stop in timing.moves)
            moving = motion(Keyframe(x=strip.x(timing.start) - x), *keyframes)
        ring = StripStroke("in-hand", min(stops), max(stops), frame(x, x), motion=moving)
        if ring.crosses(run):
            yield ring


def covers(timing: StripAnimation) -> dict[int, str]:
    """The motion of the blank that hides each fresh colour until its turn."""
    return {size: departure(phase) for size, phase in timing.colours}
