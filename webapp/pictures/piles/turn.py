"""The film of a turn.

The offer hangs over the piles and drops on one, the lock shuts, the towers slide into order, and
only then does the scale change. Until then, towers in the old scale stand in for the real ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES
from webapp.pictures.film import HIDDEN, REST, Beat, Film, Pose, arrival, motion
from webapp.pictures.piles.scale import LIFT, Numeral, Scale, Sheet, scale_for
from webapp.pictures.piles.towers import THINNEST, Block, blocks, bricks

_OPEN_SHACKLE = Pose(y=-7)


class StandIn(NamedTuple):
    """A tower in the old scale, and the bricks that fall on it."""

    plinth: int
    body: str
    motion: str
    added: str
    added_motion: str


@dataclass(frozen=True)
class TowerFilm:
    """The motions of a tower's parts, and the parts that are seen only in passing."""

    column: str = ""
    body: str = ""
    level: str = ""
    size: str = ""
    rod: str = ""
    stand_in: StandIn | None = None
    old_size: tuple[Numeral, str] | None = None
    old_offer: tuple[list[Block], str] | None = None
    old_lock: tuple[float, str] | None = None


@dataclass(frozen=True)
class TurnFilm:
    towers: dict[int, TowerFilm] = field(default_factory=lambda: dict.fromkeys(PILES, TowerFilm()))
    lock: str = ""
    shackle: str = ""
    cut: str = ""
    old_cut: tuple[int, str] | None = None
    marks: str = ""


class _Beats(NamedTuple):
    hang: Beat
    choose: Beat
    drop: Beat
    unlock: Beat
    lock: Beat | None
    slide: Beat | None
    scale: Beat | None
    marks: Beat
    rest: Beat


def turn_film(figure: PilesFigure, sheet: Sheet, scale: Scale, film: Film) -> TurnFilm:
    before, stock = figure.before, figure.stock
    assert before is not None
    assert stock.locked is not None
    old, is_reordered = (
        scale_for(before, sheet),
        sheet.centres(before.stock) != sheet.centres(stock),
    )
    beats = _Beats(
        film.then("hang", 200),
        film.then("choose", 200, pause=60),
        film.then("drop", 180),
        film.then("unlock", 100),
        None if stock.collided else film.then("lock", 130),
        film.then("slide", 340) if is_reordered else None,
        film.then("scale", 320, pause=40) if old != scale else None,
        film.then("marks", 140),
        film.then("rest", 1),
    )
    top = stock.size(stock.locked)
    rise, is_recut = old.y(top) - scale.y(top), old.base != scale.base
    return TurnFilm(
        {pile: _tower(figure, before, pile, sheet, (old, scale), beats) for pile in PILES},
        lock=_through(Pose(y=rise, opacity=0), (beats.unlock, Pose(y=rise)), (beats.scale, REST)),
        shackle=arrival(beats.lock, _OPEN_SHACKLE),
        cut=arrival(beats.scale) if is_recut else "",
        old_cut=(old.base, _through(REST, (beats.scale, HIDDEN)))
        if is_recut and old.base
        else None,
        marks=arrival(beats.marks),
    )


def _tower(
    figure: PilesFigure,
    before: PilesFigure,
    pile: int,
    sheet: Sheet,
    scales: tuple[Scale, Scale],
    beats: _Beats,
) -> TowerFilm:
    (old, new), was, size = scales, before.stock.size(pile), figure.stock.size(pile)
    is_chosen = size != was
    stretch = min(old.y(size), -THINNEST) / min(new.y(size), -THINNEST)
    stand_in = None
    if is_chosen or beats.scale:
        falls = motion(Pose(y=-LIFT, opacity=0), (beats.choose, Pose(y=-LIFT)), (beats.drop, REST))
        gives_way = beats.marks if beats.scale else beats.rest
        grown = Pose(stretch_y=1 / stretch)
        stand_in = StandIn(
            old.plinth,
            bricks(old.base, was, old, sheet.tower),
            _through(REST, (beats.scale, grown), (gives_way, grown._replace(opacity=0))),
            bricks(was, size, old, sheet.tower) if is_chosen else "",
            arrival(beats.drop) if before.rods else falls,
        )
    leaves = motion(REST, (beats.unlock, HIDDEN))
    shift = sheet.centres(before.stock)[pile] - sheet.centres(figure.stock)[pile]
    return TowerFilm(
        column=arrival(beats.slide, Pose(x=shift)),
        body=arrival(stand_in and (beats.scale or beats.marks), Pose(stretch_y=stretch, opacity=0)),
        level=_through(
            Pose(y=old.y(was) - new.y(size)),
            (beats.drop, Pose(y=old.y(size) - new.y(size))),
            (beats.scale, REST),
        ),
        size=arrival(beats.unlock) if is_chosen else "",
        rod=arrival(beats.marks if beats.scale else beats.drop if is_chosen else None),
        stand_in=stand_in,
        old_size=(sheet.size(was), leaves) if is_chosen else None,
        old_offer=_old_offer(figure, before, pile, sheet, old, beats),
        old_lock=(old.y(was), leaves) if pile == before.stock.locked else None,
    )


def _old_offer(
    figure: PilesFigure, before: PilesFigure, pile: int, sheet: Sheet, old: Scale, beats: _Beats
) -> tuple[list[Block], str] | None:
    """The offer rises from every pile that might take it, and gathers over the one that does."""
    chosen, centres, size = figure.stock.locked, sheet.centres(before.stock), before.stock.size
    if chosen is None or pile not in before.landing:
        return None
    resting = blocks(before, pile, sheet, old)
    if before.rods:
        # Rods stay where they are, since the proof is in what they line up with.
        leaves = beats.unlock if pile == chosen else beats.choose
        return resting[not (pile == chosen or beats.scale) :], motion(REST, (leaves, HIDDEN))
    if pile == chosen:
        end = [(beats.drop, REST), (beats.unlock, HIDDEN)]
    else:
        over = old.y(size(chosen)) - old.y(size(pile)) - LIFT
        end = [(beats.choose, Pose(centres[chosen] - centres[pile], over, opacity=0))]
    return resting, motion(REST, (beats.hang, Pose(y=-LIFT)), *end)


def _through(first: Pose, *changes: tuple[Beat | None, Pose]) -> str:
    """A motion, less the changes whose beats this turn does not need."""
    return motion(first, *((beat, pose) for beat, pose in changes if beat))
