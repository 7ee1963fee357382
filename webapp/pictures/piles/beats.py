"""The order and pace of a turn's film. A beat that a turn does not need is None."""

from typing import NamedTuple

from webapp.pictures.film import Beat, Film


class Slide(NamedTuple):
    """The towers change places, and those that are overtaken hide their labels meanwhile."""

    hide: Beat
    move: Beat
    show: Beat


class Beats(NamedTuple):
    hang: Beat | None
    choose: Beat
    drop: Beat
    unlock: Beat
    lock: Beat | None
    slide: Slide | None
    carry: Beat | None
    scale: Beat | None
    marks: Beat
    rest: Beat


def beats_of_an_offer(film: Film, *, locks: bool, slides: bool, scales: bool) -> Beats:
    return Beats(
        hang=film.then("hang", 140),
        choose=film.then("choose", 170, pause=40),
        drop=film.then("drop", 150),
        unlock=film.then("unlock", 70),
        lock=film.then("lock", 90) if locks else None,
        slide=_slide(film, 520, pause=70) if slides else None,
        carry=None,
        scale=film.then("scale", 320, pause=180) if scales else None,
        marks=film.then("marks", 100),
        rest=film.then("rest", 1),
    )


def beats_of_rods(film: Film, *, locks: bool, slides: bool, scales: bool) -> Beats:
    """Slower, and the rod that sticks out is then carried to the step that it equals."""
    return Beats(
        hang=None,
        choose=film.then("choose", 350, pause=400),
        drop=film.then("drop", 350, pause=100),
        unlock=film.then("unlock", 100),
        lock=film.then("lock", 130) if locks else None,
        slide=_slide(film, 700, pause=350) if slides else None,
        carry=film.then("carry", 600, pause=250),
        scale=film.then("scale", 320, pause=180) if scales else None,
        marks=film.then("marks", 400, pause=400),
        rest=film.then("rest", 1),
    )


def _slide(film: Film, milliseconds: int, pause: int) -> Slide:
    fade = milliseconds // 5
    return Slide(
        film.then("hide", fade, pause=pause),
        film.then("slide", milliseconds, pause=-fade),
        film.then("show", fade, pause=-fade),
    )
