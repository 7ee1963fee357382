"""The rules: delete an inner letter whose neighbours differ; whoever cannot move loses."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count, islice
from operator import ne
from typing import Self

from solver.core.errors import IllegalMoveError, InputError
from solver.core.position import Outcome, Player
from solver.core.words import quoted
from solver.games.letters import limits
from solver.reading.text import read_small_number

# A tuple, not a str, because a letter with accents can be several characters.
Word = tuple[str, ...]


def deletable(word: Word) -> Iterator[int]:
    """The positions, counted from 1, of the letters that can go."""
    return compress(count(2), map(ne, word, islice(word, 2, None)))


def without(word: Word, place: int) -> Word:
    return word[: place - 1] + word[place:]


def objection(word: Word, place: int) -> str | None:
    """Why the letter at a position cannot go, or None if it can."""
    if not 1 <= place <= len(word):
        return f"There is no letter {place}: the positions run from 1 to {len(word)}."
    letter = word[place - 1]
    if place in (1, len(word)):
        return f"The {'first' if place == 1 else 'last'} letter, “{letter}”, is pinned."
    if (neighbour := word[place - 2]) == word[place]:
        return (
            f"The “{letter}” at position {place} cannot go: "
            f"both its neighbours are “{neighbour}”, and they would meet."
        )
    return None


@dataclass(frozen=True)
class Letters:
    word: Word
    to_move: Player = Player.FIRST

    @property
    def playable(self) -> bool:
        return len(self.word) <= limits.PLAYABLE_LETTERS

    def moves_to_search(self) -> Iterator[str]:
        return map(str, deletable(self.word))

    def outcome(self) -> Outcome | None:
        if any(deletable(self.word)):
            return None
        if len(self.word) <= 2:
            stuck = "there is no inner letter"
        else:
            stuck = "every inner letter has equal neighbours"
        return Outcome(self.to_move.other, f"{self.to_move} cannot move: {stuck}.")

    def spell(self, move: str) -> str:
        if (place := read_small_number(move)) is None:
            raise InputError(f"{quoted(move)} is not a position in the string, such as 2.")
        return str(place)

    def play(self, move: str) -> Self:
        if not self.playable:
            raise InputError(
                f"The string has {len(self.word):,} letters; "
                f"the limit for playing is {limits.PLAYABLE_LETTERS:,}."
            )
        place = int(self.spell(move))
        if reason := objection(self.word, place):
            raise IllegalMoveError(reason)
        return type(self)(without(self.word, place), self.to_move.other)
