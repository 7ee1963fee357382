"""The film of a turn.

The offer hangs over the piles and drops on one, whose number changes. The lock shuts, the towers
slide into order, and only then does the scale change. Until then, towers in the old scale stand in
for the real ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.games.piles.figures import PilesFigure
from solver.games.piles.rules import PILES, Stock
from webapp.pictures.film import HIDDEN, REST, Beat, Film, Pose, arrival, motion
from webapp.pictures.piles.beats import Beats, beats_of_an_offer, beats_of_rods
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
    labels: str = ""
    stand_in: StandIn | None = None
    old_size: tuple[Numeral, str] | None = None
    old_offer: tuple[tuple[Block, str], ...] = ()
    old_lock: tuple[float, str] | None = None


@dataclass(frozen=True)
class TurnFilm:
    towers: dict[int, TowerFilm] = field(default_factory=lambda: dict.fromkeys(PILES, TowerFilm()))
    lock: str = ""
    shackle: str = ""
    cut: str = ""
    old_cut: tuple[int, str] | None = None
    picks: str = ""
    marks: str = ""


def turn_film(figure: PilesFigure, sheet: Sheet, new: Scale, film: Film) -> TurnFilm:
    before, chosen = figure.before, figure.stock.locked
    assert before is not None
    assert chosen is not None
    old, were_at = scale_for(before, sheet), sheet.centres(before.stock)
    shifts = {pile: were_at[pile] - x for pile, x in sheet.centres(figure.stock).items()}
    plan = beats_of_rods if before.rods else beats_of_an_offer
    beats = plan(
        film, locks=not figure.stock.collided, slides=any(shifts.values()), scales=old != new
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
        picks=arrival(beats.choose),
        marks=arrival(beats.marks),
    )


class _Turn(NamedTuple):
    before: PilesFigure
    after: Stock
    chosen: int
    sheet: Sheet
    old: Scale
    new: Scale
    beats: Beats

    def tower(self, pile: int, shift: int) -> TowerFilm:
        old, new, beats = self.old, self.new, self.beats
        was, size = self.before.stock.size(pile), self.after.size(pile)
        landing = beats.drop if pile == self.chosen else None
        stretch = min(old.y(size), -THINNEST) / min(new.y(size), -THINNEST)
        leaves = motion(REST, (beats.unlock, HIDDEN))
        slide, labels = beats.slide, ""
        if slide and shift and not landing:
            labels = motion(REST, (slide.hide, HIDDEN), (slide.show, REST))
        return TowerFilm(
            column=arrival(slide.move if slide else None, Pose(x=shift)),
            body=arrival(
                beats.scale or (landing and beats.marks), HIDDEN._replace(stretch_y=stretch)
            ),
            level=_through(
                Pose(y=old.y(was) - new.y(size)),
                (landing, Pose(y=old.y(size) - new.y(size))),
                (beats.scale, REST),
            ),
            size=arrival(landing and beats.unlock),
            labels=labels,
            stand_in=self.stand_in(was, size, 1 / stretch) if landing or beats.scale else None,
            old_size=(self.sheet.size(was), leaves) if landing else None,
            old_offer=self.rods(pile) if self.before.rods else self.offer(pile),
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

    def rods(self, pile: int) -> tuple[tuple[Block, str], ...]:
        """One rod is left on the short pile, and its copy is carried to the step above."""
        beats, resting = self.beats, blocks(self.before, pile, self.sheet, self.old)
        leaves, unused = beats.scale or beats.marks, motion(REST, (beats.choose, HIDDEN))
        if pile == self.chosen:
            carried = Pose(x=-self.sheet.pitch)
            own = motion(REST, (beats.drop, HIDDEN))
            other = _through(REST, (beats.carry, carried), (leaves, carried._replace(opacity=0)))
        elif self.before.rod(pile):
            own, other = motion(REST, (leaves, HIDDEN)), unused
        else:
            own = other = unused
        return tuple(zip(resting, (own, other), strict=False))

    def offer(self, pile: int) -> tuple[tuple[Block, str], ...]:
        """It rises from every pile that might take it, and gathers over the one that does."""
        before, chosen, old, beats = self.before, self.chosen, self.old, self.beats
        if pile == chosen:
            end = [(beats.drop, REST), (beats.unlock, HIDDEN)]
        else:
            centres, size = self.sheet.centres(before.stock), before.stock.size
            over = old.y(size(chosen)) - old.y(size(pile)) - LIFT
            end = [(beats.choose, Pose(centres[chosen] - centres[pile], over, opacity=0))]
        gathers = _through(REST, (beats.hang, Pose(y=-LIFT)), *end)
        return tuple((each, gathers) for each in blocks(before, pile, self.sheet, old))


def _through(first: Pose, *changes: tuple[Beat | None, Pose]) -> str:
    """A motion, less the changes whose beats this turn does not need."""
    return motion(first, *((beat, pose) for beat, pose in changes if beat))
