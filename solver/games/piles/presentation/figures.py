"""What a picture of the piles shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from solver.core.messages import _
from solver.core.position import Position
from solver.games.piles.presentation.escapes import Escape
from solver.games.piles.rules import LARGEST_OFFER, Piles, PileState
from solver.games.piles.strategy import is_locked_progression
from solver.teaching.figures import Figure


class StepMarks(Enum):
    """When the steps from each pile up to the next are marked."""

    NEVER = auto()
    IF_EQUAL = auto()
    ALWAYS = auto()


class EqualisingOffer(NamedTuple):
    """An offer that would make one pile equal to another."""

    offer: int
    pile: int
    other: int


@dataclass(frozen=True)
class PilesFigure(Figure):
    state: PileState
    # Shown on each pile in `landing`. With none there, it hangs over them all.
    offer: int | None = None
    landing: tuple[int, ...] = ()
    steps: StepMarks = StepMarks.NEVER
    # Shows what the two shorter piles lack of the tallest. An offer is then those rods, joined.
    rods: bool = False
    # Calls the sizes a, b and c, as the formula does.
    lettered: bool = False
    # In a game, there is room above the piles for offers, and First may be choosing one.
    in_play: bool = False
    # A size to leave room for, so that a run of figures shares one scale.
    reach: int = 0
    # The piles and their offer, just before the locked pile took it.
    before: "PilesFigure | None" = None
    # The piles that can take a slow offer and get away; once it has landed, the one that did.
    escapes: Mapping[int, Escape] = field(default_factory=dict)
    turns_left: int | None = None
    # A game's positions up to this one, so that its scale need change only when room runs out.
    history: Sequence[Piles] = field(default=(), compare=False, repr=False)
    # Says what each player does and who wins, for someone who has just arrived.
    introduces: bool = False
    # A few words that name what the picture shows.
    remark: str = ""
    names_the_trap: bool = False

    @property
    def is_choosing(self) -> bool:
        return self.in_play and self.offer is None

    @property
    def is_built_of_rods(self) -> bool:
        """Whether joined rods have just landed, so that one of them is both steps."""
        return self.before is not None and self.before.rods

    def size_after(self, pile: int) -> int:
        """A pile's size with the offer, if the offer is shown landing on it."""
        return self.state.size(pile) + ((self.offer or 0) if pile in self.landing else 0)

    def rod(self, pile: int) -> int:
        return max(self.state.sizes) - self.state.size(pile)

    def matches(self) -> list[EqualisingOffer]:
        """Those of the offer shown; while First is choosing, those of every legal offer."""
        size = self.state.size
        return [
            EqualisingOffer(gap, pile, other)
            for pile in (self.state.open_piles if self.is_choosing else self.landing)
            for other in self.state.by_size
            if (gap := size(other) - size(pile)) == self.offer
            or (self.is_choosing and 0 < gap <= LARGEST_OFFER)
        ]

    def shows(self, position: Position) -> bool:
        """An offer in the picture may be one that is still to be made."""
        return (
            isinstance(position, Piles)
            and position.state == self.state
            and position.offer in (None, self.offer)
        )


@dataclass(frozen=True)
class Branch:
    """A node of the strategy's tree. The path is Second's replies so far."""

    path: tuple[int, ...]
    state: PileState
    # First's next offer; None once two piles are equal.
    offer: int | None

    @property
    def key(self) -> str:
        return ",".join(map(str, self.path)) or "root"


@dataclass(frozen=True)
class TreeFigure(Figure):
    # Each comes before its continuations.
    branches: tuple[Branch, ...]
    current: Branch
    # An ending whose line of play is picked out, in place of the current branch.
    ending: Branch | None = None

    def shows(self, position: Position) -> bool:
        return PilesFigure(self.current.state, self.current.offer).shows(position)


def offered(state: PileState, offer: int | None, *, reach: int = 0) -> PilesFigure:
    """The piles, with an offer on every pile that may take it; with no offer, their steps."""
    if offer is None:
        return PilesFigure(state, steps=StepMarks.ALWAYS, reach=reach)
    return PilesFigure(state, offer, tuple(state.open_piles), reach=reach)


def awaiting(piles: Piles, history: Sequence[Piles] = ()) -> PilesFigure:
    """A game in which Second must choose a pile."""
    return replace(offered(piles.state, piles.offer), in_play=True, history=history)


def judged(figure: PilesFigure) -> PilesFigure:
    """Says whether the piles are the trap."""
    if is_locked_progression(figure.state):
        return replace(figure, remark=_("The trap"), names_the_trap=True)
    return replace(figure, remark=_("No trap"))


def taken(before: PilesFigure, pile: int) -> PilesFigure:
    """The piles once one of them has taken a figure's offer."""
    assert before.offer is not None
    state = before.state.add(before.offer, pile)
    return PilesFigure(state, steps=StepMarks.ALWAYS, reach=before.reach, before=before)
