"""What every game provides.

A *position* is everything that decides the rest of a game; it is immutable and knows only the
rules. A *move* is a string. An *outcome* is how a game did end, and a *verdict* is how it will
end under best play, when the winner hurries and the loser stalls.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Protocol, Self, TypeVar

from solver.core.options import Group, Option, Settings, changed, complete


class Player(StrEnum):
    FIRST = "First"
    SECOND = "Second"

    @property
    def other(self) -> "Player":
        return Player.SECOND if self is Player.FIRST else Player.FIRST


@dataclass(frozen=True)
class Outcome:
    winner: Player
    reason: str


@dataclass(frozen=True)
class Verdict:
    """Either field is None where it is not known."""

    winner: Player | None
    moves_left: int | None = None

    def rank(self, player: Player) -> tuple[int, int]:
        """Higher is better for the player: a quick win, a slow one, doubt, a slow loss."""
        moves = self.moves_left or 0
        if self.winner is None:
            return 0, 0
        return (1, -moves) if self.winner is player else (-1, moves)


class Position(Protocol):
    @property
    def to_move(self) -> Player: ...

    def outcome(self) -> Outcome | None:
        """None until the game is over."""

    def spell(self, move: str) -> str:
        """The one standard way to write a move. Raises InputError if it cannot be read."""

    def play(self, move: str) -> Self:
        """The position after a move. Raises IllegalMoveError if the rules forbid it."""

    def moves_to_search(self) -> Iterable[str]:
        """The legal moves or, where those are too many, a range chosen without the strategy."""


P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Start:
    """A first position in writing: the contest's text, and what that text cannot say."""

    input: str
    settings: Settings = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Game(Generic[P]):
    name: str
    options: tuple[Option, ...]
    read: Callable[[str, Settings], P]
    write: Callable[[P], Start]
    verdict: Callable[[P], Verdict]
    # Equally good moves, the one that teaches most first; none once the game is over.
    best_moves: Callable[[P], Iterator[str]]
    # What the game adds to the API's analysis.
    details: Callable[[P], Mapping[str, object]] = lambda position: {}

    def options_in(self, *groups: Group) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.group in groups)

    def open(self, start: Start) -> P:
        return self.read(start.input, complete(self.options_in("rules", "setup"), start.settings))

    def save(self, position: P) -> Start:
        """The shortest start that opens as this position, with First to move."""
        start = self.write(position)
        return Start(start.input, changed(self.options, start.settings))

    def best_move(self, position: P) -> str:
        """For a game that is not over."""
        return next(self.best_moves(position))
