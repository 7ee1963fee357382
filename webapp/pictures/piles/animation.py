"""The timeline of a turn.

The offer hangs over the piles and drops on one, whose number changes. The lock shuts, the towers
slide into order, and only then does the scale change. Until then, towers in the old scale stand in
for the real ones.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from solver.games.piles.presentation.figures import PilesFigure
from solver.games.piles.rules import PILES, PileState
from webapp.pictures.piles.phases import Phases, phases_of_an_offer, phases_of_rods
from webapp.pictures.piles.scale import LIFT, FittedText, Scale, TowerArea, scale_for
from webapp.pictures.piles.towers import THINNEST, Block, blocks, bricks
from webapp.pictures.timeline import (
    HIDDEN,
    REST,
    Keyframe,
    Phase,
    Timeline,
    arrival,
    departure,
    motion,
)

_OPEN_SHACKLE = Keyframe(y=-7)


class EarlierTower(NamedTuple):
    """A tower in the old scale, and the bricks that fall on it."""

    base_height: int
    body: str
    motion: str
    added: str = ""
    added_motion: str = ""


@dataclass(frozen=True)
class TowerTimeline:
    """The motions of a tower's parts, and the parts that are seen only in passing."""

    column: str = ""
    body: str = ""
    level: str = ""
    size: str = ""
    labels: str = ""
    earlier: EarlierTower | None = None
    old_size: tuple[FittedText, str] | None = None
    old_offer: tuple[tuple[Block, str], ...] = ()
    old_lock: tuple[float, str] | None = None


@dataclass(frozen=True)
class TurnTimeline:
    towers: dict[int, TowerTimeline] = field(
        default_factory=lambda: dict.fromkeys(PILES, TowerTimeline())
    )
    lock: str = ""
    shackle: str = ""
    cut: str = ""
    old_cut: tuple[int, str] | None = None
    picks: str = ""
    marks: str = ""


def turn_timeline(
    figure: PilesFigure, area: TowerArea, new: Scale, timeline: Timeline
) -> TurnTimeline:
    before, chosen = figure.before, figure.state.locked
    assert before is not None
    assert chosen is not None
    old, were_at = scale_for(before, area), area.centres(before.state)
    shifts = {pile: were_at[pile] - x for pile, x in area.centres(figure.state).items()}
    plan = phases_of_rods if before.rods else phases_of_an_offer
    phases = plan(
        timeline, locks=not figure.state.collided, slides=any(shifts.values()), scales=old != new
    )
    turn, top = (
        _Turn(before, figure.state, chosen, area, old, new, phases),
        figure.state.size(chosen),
    )
    rise, recut = old.y(top) - new.y(top), phases.scale if old.base != new.base else None
    return TurnTimeline(
        {pile: turn.tower(pile, shifts[pile]) for pile in PILES},
        lock=_through(
            Keyframe(y=rise, opacity=0), (phases.unlock, Keyframe(y=rise)), (phases.scale, REST)
        ),
        shackle=arrival(phases.lock, _OPEN_SHACKLE),
        cut=arrival(recut),
        old_cut=(old.base, departure(recut)) if recut and old.base else None,
        picks=arrival(phases.choose),
        marks=arrival(phases.marks),
    )


class _Turn(NamedTuple):
    before: PilesFigure
    after: PileState
    chosen: int
    area: TowerArea
    old: Scale
    new: Scale
    phases: Phases

    def tower(self, pile: int, shift: int) -> TowerTimeline:
        old, new, phases = self.old, self.new, self.phases
        was, size = self.before.state.size(pile), self.after.size(pile)
        landing = phases.drop if pile == self.chosen else None
        stretch = min(old.y(size), -THINNEST) / min(new.y(size), -THINNEST)
        leaves = departure(phases.unlock)
        slide, labels = phases.slide, ""
        if slide and shift and not landing:
            labels = motion(REST, (slide.hide, HIDDEN), (slide.show, REST))
        return TowerTimeline(
            column=arrival(slide.move if slide else None, Keyframe(x=shift)),
            body=arrival(
                phases.scale or (landing and phases.marks), HIDDEN._replace(stretch_y=stretch)
            ),
            level=_through(
                Keyframe(y=old.y(was) - new.y(size)),
                (landing, Keyframe(y=old.y(size) - new.y(size))),
                (phases.scale, REST),
            ),
            size=arrival(landing and phases.unlock),
            labels=labels,
            earlier=self.earlier(was, size, 1 / stretch) if landing or phases.scale else None,
            old_size=(self.area.size(was), leaves) if landing else None,
            old_offer=self.rods(pile) if self.before.rods else self.offer(pile),
            old_lock=(old.y(was), leaves) if pile == self.before.state.locked else None,
        )

    def earlier(self, was: int, size: int, stretch: float) -> EarlierTower:
        old, phases, width = self.old, self.phases, self.area.tower
        # It stays until the real tower is solid.
        gives_way = phases.marks if phases.scale else phases.rest
        grown = Keyframe(stretch_y=stretch)
        stays = _through(REST, (phases.scale, grown), (gives_way, grown._replace(opacity=0)))
        body = bricks(old.base, was, old, width)
        if size == was:
            return EarlierTower(old.base_height, body, stays)
        hangs = HIDDEN if self.before.rods else Keyframe(y=-LIFT)
        falls = motion(hangs._replace(opacity=0), (phases.choose, hangs), (phases.drop, REST))
        return EarlierTower(old.base_height, body, stays, bricks(was, size, old, width), falls)

    def rods(self, pile: int) -> tuple[tuple[Block, str], ...]:
        """One rod is left on the short pile, and its copy is carried to the step above."""
        phases, resting = self.phases, blocks(self.before, pile, self.area, self.old)
        leaves, unused = phases.scale or phases.marks, departure(phases.choose)
        if pile == self.chosen:
            carried = Keyframe(x=-self.area.pitch)
            own = departure(phases.drop)
            other = _through(REST, (phases.carry, carried), (leaves, carried._replace(opacity=0)))
        elif self.before.rod(pile):
            own, other = departure(leaves), unused
        else:
            own = other = unused
        return tuple(zip(resting, (own, other), strict=False))

    def offer(self, pile: int) -> tuple[tuple[Block, str], ...]:
        """It rises from every pile that might take it, and gathers over the one that does."""
        before, chosen, old, phases = self.before, self.chosen, self.old, self.phases
        if pile == chosen:
            end = [(phases.drop, REST), (phases.unlock, HIDDEN)]
        else:
            centres, size = self.area.centres(before.state), before.state.size
            over = old.y(size(chosen)) - old.y(size(pile)) - LIFT
            end = [(phases.choose, Keyframe(centres[chosen] - centres[pile], over, opacity=0))]
        gathers = _through(REST, (phases.hang, Keyframe(y=-LIFT)), *end)
        return tuple((each, gathers) for each in blocks(before, pile, self.area, old))


def _through(first: Keyframe, *changes: tuple[Phase | None, Keyframe]) -> str:
    """A motion, less the changes whose phases this turn does not need."""
    return motion(first, *((phase, keyframe) for phase, keyframe in changes if phase))
