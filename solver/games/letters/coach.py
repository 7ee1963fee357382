"""The letters' words and pictures for play."""

from collections.abc import Iterable
from itertools import islice
from random import Random

from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import parity
from solver.games.letters import GAME, limits, strategy
from solver.games.letters.examples import EXAMPLES, random_word
from solver.games.letters.figures import TilesFigure, in_order
from solver.games.letters.rules import Letters, Word, deletable
from solver.teaching.coach import Choice, Coach

_CONTEXT = 11


def facts(word: Word) -> str:
    """The two things that decide the game."""
    ends = "are equal" if strategy.ends_equal(word) else "differ"
    return f"the length is {parity(len(word))} ({len(word):,}) and the ends {ends}"


def origins_after(length: int, moves: Iterable[int]) -> list[int]:
    origins = list(range(1, length + 1))
    for place in moves:
        del origins[place - 1]
    return origins


class LettersCoach(Coach[Letters]):
    has_mistakes = False
    draws_every_move = True

    def random_start(self, rng: Random, like: Letters) -> Letters:
        return Letters(random_word(rng, 6, 11))

    def figure(self, record: Record[Letters], view: Settings, *, analysed: bool) -> TilesFigure:
        word, moves = record.position.word, list(map(int, record.moves))
        if not record.position.playable:
            return TilesFigure(word, caption=f"{len(word):,} letters")
        last = moves[-1] if moves else 1
        return TilesFigure(
            word,
            origins_after(len(record.start.word), moves),
            marks=True,
            near=min(deletable(word), key=lambda place: abs(place - last), default=None),
        )

    def instruction(self, position: Letters) -> str:
        return "Delete a marked letter. Whoever cannot move loses."

    def standing(self, position: Letters) -> str:
        winner = strategy.verdict(position).winner
        fate = "wins" if winner is position.to_move else "loses"
        return f"{winner} wins: {facts(position.word)}, so the player to move {fate}."

    def name_move(self, position: Letters, move: str) -> str:
        """The string, with the deleted letter in brackets."""
        word, place = position.word, int(move)
        start, end = max(place - 1 - _CONTEXT, 0), place + _CONTEXT
        before = "…" * (start > 0) + in_order(word[start : place - 1])
        after = in_order(word[place:end]) + "…" * (end < len(word))
        return f"{before}[{in_order(word[place - 1 : place])}]{after}"

    def tell_move(self, position: Letters, move: str, who: str | None, *, analysed: bool) -> str:
        return f"{who or 'You'} {self.deed(position, move, analysed=analysed)}."

    def deed(self, position: Letters, move: str, *, analysed: bool) -> str:
        return f"deleted the “{position.word[int(move) - 1]}” at position {move}"

    def choices(self, position: Letters) -> list[Choice]:
        # Spread over the first few, which are in view together.
        places = list(islice(deletable(position.word), _CONTEXT))
        spread = sorted({places[0], places[len(places) // 2], places[-1]})
        return [Choice(str(place), f"“{position.word[place - 1]}” at {place}") for place in spread]

    def obstacle_to_play(self, position: Letters) -> str | None:
        if position.playable:
            return None
        return (
            f"Strings of more than {limits.PLAYABLE_LETTERS:,} letters can be solved and "
            "explained, but they cannot be played and have no link."
        )


COACH = LettersCoach(GAME, EXAMPLES)
