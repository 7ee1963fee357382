"""Why no choice changes the winner: stuck strings are stripes, and stripes pair up.

The earlier chapters have played the learner's own string out, so the questions are about others.
They have their own steps: old links to `length` and `table` hold answers about the learner's.
"""

from solver.core.messages import _, sentences
from solver.games.letters import strategy
from solver.games.letters.explanation import rule
from solver.games.letters.presentation import playouts
from solver.games.letters.presentation.figures import (
    Emphasis,
    EndsFigure,
    LetterPairsFigure,
    PlayoutsFigure,
    StripesFigure,
    SubtractionFigure,
    TilesFigure,
    spelled,
)
from solver.games.letters.presentation.palette import Palette, palette_of
from solver.games.letters.presentation.presenter import length_caption, tell_case
from solver.games.letters.rules import Letters, Word
from solver.games.letters.strategy import Parities
from solver.teaching.explanation import PLAYERS, Chapter, Question, Step
from solver.teaching.presenter import Choice


def parity_argument(letters: Letters, ending: Word, palette: Palette) -> Chapter[Letters]:
    steps = {
        "alternates": lambda: _alternates(ending, palette),
        "ends": lambda: _ends(letters, palette),
        "other-ends": lambda: _other_ends(ending, palette),
        "length": lambda: _length(ending, palette),
        "moves": lambda: _moves(letters, palette),
        "new-string": lambda: _new_string(letters),
        "table": lambda: rule.table(letters),
    }
    return Chapter("parity", _("The real reason"), tuple(steps), lambda key: steps[key]())


def _stripes(ending: Word, palette: Palette, length: int) -> tuple[Word, Palette]:
    """Stripes of any length, in the letters of a stuck string."""
    if len(ending) == 1:
        ending = (*ending, "b" if ending == ("a",) else "a")
        palette = palette_of(ending)
    return (ending[:2] * length)[:length], palette


def _alternates(ending: Word, palette: Palette) -> Step[Letters]:
    pair, palette = _stripes(ending, palette, 2)
    stranger = next(letter for letter in (*palette, *"abc") if letter not in pair)
    spare_hue = min({0, 1, 2} - {palette[letter] for letter in pair})
    return Step(
        _(
            "In a stuck string, every inner letter has equal neighbours. So each letter must "
            "match the one two places back, and every game ends in stripes."
        ),
        StripesFigure(pair, stranger, {stranger: spare_hue, **palette}),
    )


def _ends(letters: Letters, palette: Palette) -> Step[Letters]:
    word = letters.word
    return Step(
        _(
            "The ends never change. However the game goes, the stripes start with “{first}” and "
            "end with “{last}”.",
            first=word[0],
            last=word[-1],
        ),
        PlayoutsFigure((playouts.leftmost_playout(letters),), palette, Emphasis.ENDS),
        line="ends_equal =",
        values={"s[0]": word[0], "s[-1]": word[-1], "ends_equal": strategy.ends_equal(word)},
    )


def _unlike(ending: Word, palette: Palette) -> tuple[Word, Palette]:
    """Stripes whose ends are equal if these differ, and differ if these are equal."""
    return _stripes(ending, palette, 4 if strategy.ends_equal(ending) else 5)


def _other_ends(ending: Word, palette: Palette) -> Step[Letters]:
    other, palette = _unlike(ending, palette)
    return Step(
        _("A game with equal ends stops at stripes with one letter left over: an odd length.")
        if strategy.ends_equal(other)
        else _("A game with different ends stops at stripes of whole pairs: an even length."),
        LetterPairsFigure((other,), palette),
        question=Question(
            _(
                "Another game starts with these ends. Will its last string have an odd or an "
                "even length?"
            ),
            (
                Choice("odd", _("Odd")),
                Choice("even", _("Even")),
                Choice("it-depends-on-the-moves", _("It depends on the moves")),
            ),
            "odd" if len(other) % 2 else "even",
            EndsFigure(other[0], other[-1], palette),
        ),
    )


def _length(ending: Word, palette: Palette) -> Step[Letters]:
    other, palette = _unlike(ending, palette)
    return Step(
        _(
            "Stripes with different ends are whole pairs, so their length is even. With equal "
            "ends, one letter is left over, so it is odd."
        ),
        LetterPairsFigure((other, ending), palette),
    )


def _subtraction(letters: Letters, palette: Palette) -> SubtractionFigure:
    stay, go = playouts.fates(letters.word)
    return SubtractionFigure(letters.word, stay, go, letters.to_move, palette)


def _moves(letters: Letters, palette: Palette) -> Step[Letters]:
    word = letters.word
    return Step(
        sentences(_("Each move deletes one letter."), _tell_difference(Parities.of(word))),
        _subtraction(letters, palette),
        line="odd =",
        values={"len(s)": len(word), "odd": len(word) % 2 == 1},
    )


def _new_string(letters: Letters) -> Step[Letters]:
    other = rule.specimen_unlike(letters)
    word, winner, palette = other.word, strategy.winner(other), palette_of(other.word)
    return Step(
        sentences(
            _(
                "The new string, “{string}”, is a win for {winner}.",
                string=spelled(word),
                winner=winner,
            ),
            tell_case(word),
        ),
        _subtraction(other, palette),
        question=Question(
            _(
                "Try a new string, without playing it. {player} is to move: who wins?",
                player=other.to_move,
            ),
            PLAYERS,
            winner.lower(),
            TilesFigure(word, palette, caption=length_caption(word)),
        ),
    )


def _tell_difference(case: Parities) -> str:
    match case:
        case Parities.ODD_EQUAL:
            return _("From an odd length to an odd length always takes an even number of moves.")
        case Parities.ODD_DIFFERENT:
            return _("From an odd length to an even length always takes an odd number of moves.")
        case Parities.EVEN_EQUAL:
            return _("From an even length to an odd length always takes an odd number of moves.")
        case Parities.EVEN_DIFFERENT:
            return _("From an even length to an even length always takes an even number of moves.")
