"""The letters' practice puzzles."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.errors import InputError
from solver.core.formatting import listed
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.letters import GAME, strategy
from solver.games.letters.presentation import playouts
from solver.games.letters.presentation.examples import random_word
from solver.games.letters.presentation.figures import (
    Demonstration,
    Emphasis,
    PlayoutsFigure,
    TilesFigure,
    WordsFigure,
    spelled,
)
from solver.games.letters.presentation.palette import palette_of
from solver.games.letters.presentation.presenter import length_caption, tell_case
from solver.games.letters.rules import Letters, WhyHeld, Word, deletable, objection, without
from solver.teaching.puzzle import (
    SIDES,
    SUBMIT,
    PrintedPuzzle,
    Puzzle,
    PuzzleKind,
    Scene,
    before_submitting,
    chosen_side,
    toggled,
)

_LONGEST_WORD = 24


class _LettersKind(PuzzleKind[Letters]):
    def is_sound(self, puzzle: Puzzle[Letters]) -> bool:
        return all(
            len(game.start.word) <= _LONGEST_WORD and not game.moves and not game.over
            for game in puzzle.games
        )


class MarkDeletable(_LettersKind):
    name = "deletable"
    title = N_("Which can go?")
    _QUESTION = N_("Mark every letter that can be deleted.")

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
        for place in sorted(marked):
            # Marking a blocked inner letter is a wrong answer; any other cannot be marked at all.
            if (reason := objection(word, place)) and reason is not WhyHeld.EQUAL_NEIGHBOURS:
                raise InputError(reason.tell(word, place))
        question, figure = str(self._QUESTION), replace(_numbered(word), chosen=marked)
        if not submitted:
            parts = frozenset(map(str, marked))
            return Scene(question, figure, choices=(SUBMIT,), clickable=True, marked=parts)
        wrong = marked ^ set(deletable(word))
        shown = replace(figure, marks=True, show=Demonstration.MARKS)
        if not wrong:
            return Scene(question, shown, self.paper(puzzle).answer, correct=True)
        place = min(wrong)
        shown = replace(shown, focus=place, crossed=wrong & marked)
        return Scene(question, shown, _tell_mistake(word, place), correct=False)

    def paper(self, puzzle: Puzzle[Letters]) -> PrintedPuzzle:
        word = puzzle.position.word
        places = list(deletable(word))
        return PrintedPuzzle(
            str(self._QUESTION),
            _numbered(word),
            ngettext(
                "Only the letter at {places} has different neighbours.",
                "Only the letters at {places} have different neighbours.",
                len(places),
                places=listed(places),
            ),
            replace(_numbered(word), marks=True, chosen=frozenset(places)),
            is_written=False,
        )


def _numbered(word: Word) -> TilesFigure:
    return TilesFigure(word, palette_of(word), numbered=True)


def _tell_mistake(word: Word, place: int) -> str:
    """Why a letter should not have been marked, or else why it should."""
    rest = spelled(without(word, place))
    if reason := objection(word, place):
        return sentences(
            reason.tell(word, place), _("Deleting it would leave “{string}”.", string=rest)
        )
    return _(
        "You missed the “{letter}” at position {place}. Deleting it leaves “{string}”.",
        letter=word[place - 1],
        place=place,
        string=rest,
    )


class FiveRunning(_LettersKind):
    name = "side"
    title = N_("Five in a row")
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
            word, winner = game.start.word, game.winner(0)
            prompt = _(
                "String {number} of {total}: will you go First or Second?",
                number=number + 1,
                total=total,
            )
            if number == len(actions):
                figure = TilesFigure(word, palette_of(word), caption=length_caption(word))
                return Scene(prompt, figure, feedback, choices=SIDES, subject=number)
            right = chosen_side(actions[number]) is winner
            if not right or number + 1 == total:
                break
            feedback = _("Yes, {winner} wins “{string}”.", winner=winner, string=spelled(word))
        if len(actions) > number + 1:
            raise InputError(_("This puzzle has already been answered."))
        feedback = sentences(
            ngettext("{n:,} is right.", "All {n:,} are right.", total) if right else "",
            _("Here {winner} wins, however the game is played.", winner=winner),
            tell_case(word),
        )
        played = PlayoutsFigure(
            (playouts.leftmost_playout(game.start),), palette_of(word), Emphasis.PAIRS
        )
        return Scene(prompt, played, feedback, right, subject=number)

    def paper(self, puzzle: Puzzle[Letters]) -> PrintedPuzzle:
        words = tuple(game.start.word for game in puzzle.games)
        palette = palette_of(sum(words, ()))
        return PrintedPuzzle(
            _("For each string, would you go First or Second?"),
            WordsFigure(words, palette),
            _(
                "{winners}. First wins exactly when the length is odd and the ends differ, or the "
                "length is even and the ends are equal.",
                winners=listed(game.winner(0) for game in puzzle.games),
            ),
            WordsFigure(words, palette, tuple(map(_note, words))),
            is_written=False,
        )


def _note(word: Word) -> str:
    winner = strategy.winner(Letters(word))
    if strategy.ends_equal(word):
        return ngettext(
            "{winner}: {n:,} letter, ends equal",
            "{winner}: {n:,} letters, ends equal",
            len(word),
            winner=winner,
        )
    return ngettext(
        "{winner}: {n:,} letter, ends differ",
        "{winner}: {n:,} letters, ends differ",
        len(word),
        winner=winner,
    )


KINDS = (MarkDeletable(), FiveRunning())
