"""The film of a turn.

The offer hangs over the piles and drops on one, the lock shuts, the towers slide into order, and
only then does the scale change. Until then, towers in the old scale stand in for the real ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES, Stock
from webapp.pictures.film import HIDDEN, REST, Beat, Film, Pose, arrival, motion
from webapp.pictures.piles.scale import LIFT, Numeral, Scale, Sheet, scale_for
from webapp.pictures.piles.towers import THINNEST, Block, blocks, bricks

_OPEN_SHACKLE = Pose(y=-7)


class StandIn(NamedTuple):
    """A tower in the old scale, and the bricks that fall on it."""

    plinth: int
    body: str
    motion: str
    added: str = ""
    added_motion: str = ""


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


def turn_film(figure: PilesFigure, sheet: Sheet, new: Scale, film: Film) -> TurnFilm:
    before, chosen = figure.before, figure.stock.locked
    assert before is not None
    assert chosen is not None
    old, were_at = scale_for(before, sheet), sheet.centres(before.stock)
    shifts = {pile: were_at[pile] - x for pile, x in sheet.centres(figure.stock).items()}
    beats = _Beats(
        film.then("hang", 200),
        film.then("choose", 200, pause=60),
        film.then("drop", 180),
        film.then("unlock", 100),
        None if figure.stock.collided else film.then("lock", 130),
        film.then("slide", 340) if any(shifts.values()) else None,
        film.then("scale", 320, pause=40) if old != new else None,
        film.then("marks", 140),
        film.then("rest", 1),
    )
    turn, top = (
        _Turn(before, figure.stock, chosen, sheet, old, new, beats),
        figure.stock.size(chosen),
    )
    rise, recut = old.y(top) - new.y(top), beats.scale if old.base != new.base else None
    return TurnFilm(
        {pile: turn.tower(pile, shifts[pile]) for pile in PILES},
        lock=_through(Pose(y=rise, opacity=0), (beats.unlock, Pose(y=rise)), (beats.scale, REST)),
        shackle=arrival(beats.lock, _OPEN_SHACKLE),
        cut=arrival(recut),
        old_cut=(old.base, motion(REST, (recut, HIDDEN))) if recut and old.base else None,
        marks=arrival(beats.marks),
    )


class _Turn(NamedTuple):
    before: PilesFigure
    after: Stock
    chosen: int
    sheet: Sheet
    old: Scale
    new: Scale
    beats: _Beats

    def tower(self, pile: int, shift: int) -> TowerFilm:
        old, new, beats = self.old, self.new, self.beats
        was, size = self.before.stock.size(pile), self.after.size(pile)
        landing = beats.drop if pile == self.chosen else None
        stretch = min(old.y(size), -THINNEST) / min(new.y(size), -THINNEST)
        leaves = motion(REST, (beats.unlock, HIDDEN))
        return TowerFilm(
            column=arrival(beats.slide, Pose(x=shift)),
            body=arrival(
                beats.scale or (landing and beats.marks), HIDDEN._replace(stretch_y=stretch)
            ),
            level=_through(
                Pose(y=old.y(was) - new.y(size)),
                (landing, Pose(y=old.y(size) - new.y(size))),
                (beats.scale, REST),
            ),
            size=arrival(landing and beats.unlock),
            rod=arrival(beats.marks if beats.scale else landing),
            stand_in=self.stand_in(was, size, 1 / stretch) if landing or beats.scale else None,
            old_size=(self.sheet.size(was), leaves) if landing else None,
            old_offer=self.offer(pile) if pile in self.before.landing else None,
            old_lock=(old.y(was), leaves) if pile == self.before.stock.locked else None,
        )

    def stand_in(self, was: int, size: int, stretch: float) -> StandIn:
        old, beats, width = self.old, self.beats, self.sheet.tower
        # It stays until the real tower is solid.
        gives_way = beats.marks if beats.scale else beats.rest
        grown = Pose(stretch_y=stretch)
        stays = _through(REST, (beats.scale, grown), (gives_way, grown._replace(opacity=0)))
        body = bricks(old.base, was, old, width)
        if size == was:
            return StandIn(old.plinth, body, stays)
        hangs = HIDDEN if self.before.rods else Pose(y=-LIFT)
        falls = motion(hangs._replace(opacity=0), (beats.choose, hangs), (beats.drop, REST))
        return StandIn(old.plinth, body, stays, bricks(was, size, old, width), falls)

    def offer(self, pile: int) -> tuple[list[Block], str]:
        """It rises from every pile that might take it, and gathers over the one that does."""
        before, chosen, old, beats = self.before, self.chosen, self.old, self.beats
        resting = blocks(before, pile, self.sheet, old)
        if before.rods:
            # Rods stay where they are, since the proof is in what they line up with.
            if pile == chosen:
                return resting, motion(REST, (beats.unlock, HIDDEN))
            return resting if beats.scale else resting[1:], motion(REST, (beats.choose, HIDDEN))
        if pile == chosen:
            end = [(beats.drop, REST), (beats.unlock, HIDDEN)]
        else:
            centres, size = self.sheet.centres(before.stock), before.stock.size
            over = old.y(size(chosen)) - old.y(size(pile)) - LIFT
            end = [(beats.choose, Pose(centres[chosen] - centres[pile], over, opacity=0))]
        return resting, motion(REST, (beats.hang, Pose(y=-LIFT)), *end)


def _through(first: Pose, *changes: tuple[Beat | None, Pose]) -> str:
    """A motion, less the changes whose beats this turn does not need."""
    return motion(first, *((beat, pose) for beat, pose in changes if beat))
