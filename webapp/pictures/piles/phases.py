"""The order and pace of a turn's timeline. A phase that a turn does not need is None."""

from typing import NamedTuple

from webapp.pictures.timeline import Phase, Timeline


class Reordering(NamedTuple):
    """The towers change places, and those that are overtaken hide their labels meanwhile."""

    hide: Phase
    move: Phase
    show: Phase


class Phases(NamedTuple):
    hang: Phase | None
    choose: Phase
    drop: Phase
    unlock: Phase
    lock: Phase | None
    slide: Reordering | None
    carry: Phase | None
    scale: Phase | None
    marks: Phase
    rest: Phase


def phases_of_an_offer(timeline: Timeline, *, locks: bool, slides: bool, scales: bool) -> Phases:
    return Phases(
        hang=timeline.then("hang", 140),
        choose=timeline.then("choose", 170, pause=40),
        drop=timeline.then("drop", 150),
        unlock=timeline.then("unlock", 70),
        lock=timeline.then("lock", 90) if locks else None,
        slide=_slide(timeline, 520, pause=70) if slides else None,
        carry=None,
        scale=timeline.then("scale", 320, pause=180) if scales else None,
        marks=timeline.then("marks", 100),
        rest=timeline.then("rest", 1),
    )


def phases_of_rods(timeline: Timeline, *, locks: bool, slides: bool, scales: bool) -> Phases:
    """Slower, and the rod that sticks out is then carried to the step that it equals."""
    return Phases(
        hang=None,
        choose=timeline.then("choose", 350, pause=400),
        drop=timeline.then("drop", 350, pause=100),
        unlock=timeline.then("unlock", 100),
        lock=timeline.then("lock", 130) if locks else None,
        slide=_slide(timeline, 700, pause=350) if slides else None,
        carry=timeline.then("carry", 600, pause=250),
        scale=timeline.then("scale", 320, pause=180) if scales else None,
        marks=timeline.then("marks", 400, pause=400),
        rest=timeline.then("rest", 1),
    )


def _slide(timeline: Timeline, milliseconds: int, pause: int) -> Reordering:
    fade = milliseconds // 5
    return Reordering(
        timeline.then("hide", fade, pause=pause),
        timeline.then("slide", milliseconds, pause=-fade),
        timeline.then("show", fade, pause=-fade),
    )
