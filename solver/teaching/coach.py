"""What a game supplies so that people can play it: examples, pictures and words."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from solver.core.game import Game, P, Position, Start
from solver.core.options import Settings
from solver.core.record import Record
from solver.games import catalogue


class Figure:
    """What a picture must show, as data. Each game defines its own kinds."""

    def shows(self, position: Position) -> bool:
        """Whether this is a picture of that position, so that play can go on from it."""
        return False


@dataclass(frozen=True)
class Section:
    title: str
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class TableFigure(Figure):
    """Facts to find a pattern in, in sections that share their headings."""

    caption: str
    headings: Sequence[str]
    sections: Sequence[Section]


@dataclass(frozen=True)
class Example:
    name: str
    start: Start
    # For an example that changes the contest's rules: what to look for.
    surprise: str = ""


@dataclass(frozen=True)
class Choice:
    """A move or an answer, and its label on a button."""

    action: str
    label: str


class Coach(ABC, Generic[P]):
    # The first is what a newcomer sees.
    examples: Sequence[Example]
    # False where no move can change the winner, so that hints and marks would mislead.
    has_mistakes = True

    @abstractmethod
    def random_start(self, rng: Random, like: P) -> P:
        """A classroom-size position, under the same rules as another."""

    @abstractmethod
    def figure(self, record: Record[P], view: Settings, *, analysed: bool) -> Figure: ...

    @abstractmethod
    def instruction(self, position: P) -> str:
        """How to make the next move."""

    @abstractmethod
    def standing(self, position: P) -> str:
        """Who wins a game that is not over, and why."""

    @abstractmethod
    def name_move(self, position: P, move: str) -> str:
        """A short label, for a list of moves."""

    @abstractmethod
    def tell_move(self, position: P, move: str, *, analysed: bool) -> str:
        """What the player did, to follow their name: `offered 5`."""

    @abstractmethod
    def choices(self, position: P) -> list[Choice]:
        """Up to three moves for a show of hands: a best one among them, in no telling order."""

    def nudge(self, position: P) -> str:
        """A hint that does not give the move away."""
        return self.instruction(position)

    def entry_label(self, position: P) -> str | None:
        """The label of a box, where the move is typed and not clicked."""
        return None

    def obstacle_to_play(self, position: P) -> str | None:
        """Why this position can be solved but not played, if that is so."""
        return None

    def careless_move(self, position: P, rng: Random) -> str:
        return rng.choice(list(position.moves_to_search()))


def coach(game: Game[P]) -> Coach[P]:
    found: Coach[P] = catalogue.part(game.name, "coach", "COACH")
    return found
