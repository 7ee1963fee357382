"""What a picture of a string shows."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from solver.core.messages import Words
from solver.core.position import Player, Position
from solver.games.letters.rules import Letters, Word, objection
from solver.teaching.figures import Figure

_SPELLED_LETTERS = 24
_LEFT_TO_RIGHT_MARK = "\u200e"


@dataclass(frozen=True)
class TilesFigure(Figure):
    word: Word
    # Where each letter stood at first, so that a picture can follow it; None if none has gone.
    origins: Sequence[int] | None = None
    marks: bool = False
    # The letter being looked at, with its neighbours.
    focus: int | None = None
    # Where to look in a string too long to show whole.
    near: int | None = None
    chosen: frozenset[int] = frozenset()
    crossed: frozenset[int] = frozenset()
    # Arcs that join letters two apart, to show that a string alternates.
    pairs: bool = False
    caption: str = ""

    def is_pinned(self, place: int) -> bool:
        return place in (1, len(self.word))

    def shows_as_deletable(self, place: int) -> bool:
        return self.marks and objection(self.word, place) is None

    def shows(self, position: Position) -> bool:
        return _holds(position, self.word)


@dataclass(frozen=True)
class Playout:
    """Strings, each with the position deleted from it, and how many moves are left out."""

    rows: tuple[tuple[Word, int | None], ...]
    winner: Player
    skipped: int = 0

    @property
    def length(self) -> int:
        """The number of moves, shown or not."""
        return self.skipped or len(self.rows) - 1


@dataclass(frozen=True)
class PlayoutsFigure(Figure):
    playouts: tuple[Playout, ...]

    def shows(self, position: Position) -> bool:
        return _holds(position, self.playouts[0].rows[0][0])


@dataclass(frozen=True)
class WordsFigure(Figure):
    """A list of strings, each with a note or else with room for an answer."""

    words: tuple[Word, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class ArgumentFigure(Figure):
    claims: tuple[Words, ...]
    conclusion: Words
    playout: Playout
    # The number of the claim that has been shown false.
    faulty: int | None = None

    def shows(self, position: Position) -> bool:
        return _holds(position, self.playout.rows[0][0])


@dataclass(frozen=True)
class ParityFigure(Figure):
    """Who wins, by whether the length is odd and whether the ends are equal."""

    winners: dict[tuple[bool, bool], Player]
    lit: tuple[bool, bool] | None


@dataclass(frozen=True)
class GraphFigure(Figure):
    """Every string that can arise, by the number of moves made, and every move."""

    layers: tuple[tuple[Word, ...], ...]
    moves: frozenset[tuple[Word, Word]]

    def shows(self, position: Position) -> bool:
        return _holds(position, self.layers[0][0])


def _holds(position: Position, word: Word) -> bool:
    return isinstance(position, Letters) and position.word == word


def in_order(word: Word) -> str:
    """The letters from left to right, as the tiles stand, even in Hebrew or Arabic."""
    return "".join(
        letter + _LEFT_TO_RIGHT_MARK * (unicodedata.bidirectional(letter[0]) in ("R", "AL"))
        for letter in word
    )


def spelled(word: Word, room: int = _SPELLED_LETTERS) -> str:
    """The string, with its middle left out if it is long."""
    if len(word) <= room:
        return in_order(word)
    kept = (room - 1) // 2
    return f"{in_order(word[:kept])}…{in_order(word[-kept:])}"
