"""The letters' practice puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.errors import InputError
from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import listed
from solver.games.letters import GAME, playouts, strategy
from solver.games.letters.coach import facts
from solver.games.letters.examples import random_word
from solver.games.letters.figures import Playout, PlayoutsFigure, TilesFigure, WordsFigure, spelled
from solver.games.letters.rules import Letters, Word, deletable, objection, without
from solver.teaching.puzzle import (
    SIDES,
    SUBMIT,
    Kind,
    Paper,
    Puzzle,
    Scene,
    before_submitting,
    chosen_side,
    toggled,
)

_LONGEST_WORD = 24


class _LettersKind(Kind[Letters]):
    def is_sound(self, puzzle: Puzzle[Letters]) -> bool:
        return all(
            len(game.start.word) <= _LONGEST_WORD and not game.moves and not game.over
            for game in puzzle.games
        )


class MarkDeletable(_LettersKind):
    name = "deletable"
    title = "Which can go?"
    _QUESTION = "Mark every letter that can be deleted."

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Letters]]:
        shortest, longest = {1: (6, 7), 2: (8, 11), 3: (12, 16)}[level]
        while True:
            word = random_word(rng, shortest, longest)
            if len(list(deletable(word))) < len(word) - 2:
                return (Record.replay(GAME, Letters(word)),)

    def scene(self, puzzle: Puzzle[Letters], actions: Sequence[str]) -> Scene:
        letters, word = puzzle.position, puzzle.position.word
        clicks, submitted = before_submitting(actions)
        marked = toggled([int(letters.spell(click)) for click in clicks])
        for place in marked - set(range(2, len(word))):
            raise InputError(objection(word, place))
        figure = TilesFigure(word, chosen=marked)
        if not submitted:
            return Scene(self._QUESTION, figure, choices=(SUBMIT,), clickable=True)
        wrong = marked ^ set(deletable(word))
        if not wrong:
            return Scene(self._QUESTION, figure, self.paper(puzzle).answer, correct=True)
        place = min(wrong)
        result = f"Deleting it {'would leave' if place in marked else 'leaves'}"
        cause = objection(word, place) or f"You missed the “{word[place - 1]}” at position {place}."
        feedback = f"{cause} {result} “{spelled(without(word, place))}”."
        shown = replace(figure, focus=place, crossed=wrong & marked)
        return Scene(self._QUESTION, shown, feedback, correct=False)

    def paper(self, puzzle: Puzzle[Letters]) -> Paper:
        word = puzzle.position.word
        places = list(deletable(word))
        return Paper(
            self._QUESTION,
            TilesFigure(word),
            f"Only the letters at {listed(places)} have different neighbours."
            if len(places) > 1
            else f"Only the letter at {places[0]} has different neighbours.",
            TilesFigure(word, chosen=frozenset(places)),
        )


class FiveRunning(_LettersKind):
    name = "side"
    title = "Five in a row"
    games_needed = 5

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Letters], ...]:
        shortest, longest = {1: (4, 7), 2: (8, 11), 3: (15, 22)}[level]
        words: dict[Word, None] = {}
        while len(words) < self.games_needed:
            words[random_word(rng, shortest, longest)] = None
        return tuple(Record.replay(GAME, Letters(word)) for word in words)

    def scene(self, puzzle: Puzzle[Letters], actions: Sequence[str]) -> Scene:
        total, feedback = len(puzzle.games), ""
        for number, game in enumerate(puzzle.games):
            word, winner = game.start.word, game.verdicts[0].winner
            prompt = f"String {number + 1} of {total}: will you go First or Second?"
            if number == len(actions):
                figure = TilesFigure(word, caption=f"{len(word)} letters")
                return Scene(prompt, figure, feedback, choices=SIDES, subject=number)
            right = chosen_side(actions[number]) is winner
            if not right or number + 1 == total:
                break
            feedback = f"Yes, {winner} wins “{spelled(word)}”."
        if len(actions) > number + 1:
            raise InputError("This puzzle has already been answered.")
        lead = f"All {total} are right. Here" if right else "Here"
        feedback = f"{lead} {winner} wins, however the game is played: {facts(word)}."
        return Scene(prompt, PlayoutsFigure((_played(game),)), feedback, right, subject=number)

    def paper(self, puzzle: Puzzle[Letters]) -> Paper:
        words = tuple(game.start.word for game in puzzle.games)
        notes = tuple(f"{strategy.verdict(Letters(word)).winner}: {_case(word)}" for word in words)
        return Paper(
            "For each string, would you go First or Second?",
            WordsFigure(words),
            f"{listed(game.verdicts[0].winner for game in puzzle.games)}. First wins exactly when "
            "the length is odd and the ends differ, or the length is even and the ends are equal.",
            WordsFigure(words, notes),
        )


def _case(word: Word) -> str:
    return f"{len(word)} letters, ends {'equal' if strategy.ends_equal(word) else 'differ'}"


def _played(game: Record[Letters]) -> Playout:
    word = game.start.word
    _, ending = playouts.leftmost_game(word, 0)
    return playouts.playout_to(word, ending, game.start.to_move)


KINDS = (MarkDeletable(), FiveRunning())
