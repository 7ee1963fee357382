"""The order and pace of a turn's film. A beat that a turn does not need is None."""

from typing import NamedTuple

from webapp.pictures.film import Beat, Film


class Beats(NamedTuple):
    hang: Beat | None
    choose: Beat
    drop: Beat
    unlock: Beat
    lock: Beat | None
    slide: Beat | None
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
        slide=film.then("slide", 520, pause=70) if slides else None,
        scale=film.then("scale", 320, pause=180) if scales else None,
        marks=film.then("marks", 100),
        rest=film.then("rest", 1),
    )


def beats_of_rods(film: Film, *, locks: bool, slides: bool, scales: bool) -> Beats:
    """Slower, and the rods turn to stones only once they have been seen to be the steps."""
    return Beats(
        hang=None,
        choose=film.then("choose", 350, pause=500),
        slide=film.then("slide", 700, pause=150) if slides else None,
        drop=film.then("carry", 600, pause=250),
        unlock=film.then("unlock", 100),
        lock=film.then("lock", 130) if locks else None,
        scale=film.then("scale", 320, pause=180) if scales else None,
        marks=film.then("marks", 400, pause=400),
        rest=film.then("rest", 1),
    )
