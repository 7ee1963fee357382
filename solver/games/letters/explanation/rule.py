"""The rule that the proof gives: as a table, and at work in two different games."""

from solver.core.messages import N_, _, sentences
from solver.core.position import Player
from solver.games.letters import strategy
from solver.games.letters.explanation.choices import contrasting_games
from solver.games.letters.presentation.figures import Emphasis, ParityFigure, PlayoutsFigure
from solver.games.letters.presentation.palette import Palette, palette_of
from solver.games.letters.presentation.presenter import tell_case
from solver.games.letters.rules import Letters
from solver.games.letters.strategy import Parities
from solver.teaching.explanation import Chapter, Step

# A string for each cell of the table.
_SPECIMENS = ("abcab", "abcba", "abcb", "abca")
_SUMS = {
    Parities.ODD_EQUAL: N_("odd start − odd stripes = even moves"),
    Parities.ODD_DIFFERENT: N_("odd start − even stripes = odd moves"),
    Parities.EVEN_EQUAL: N_("even start − odd stripes = odd moves"),
    Parities.EVEN_DIFFERENT: N_("even start − even stripes = even moves"),
}


def _specimens(mover: Player) -> dict[tuple[bool, bool], Letters]:
    return {Parities.of(word).value: Letters(word, mover) for word in map(tuple, _SPECIMENS)}


def specimen_unlike(letters: Letters) -> Letters:
    """A string that only its ends put in another cell of the table."""
    odd, equal = Parities.of(letters.word).value
    return _specimens(letters.to_move)[odd, not equal]


def table(letters: Letters) -> Step[Letters]:
    mover = letters.to_move
    cells = {case: (each.word, strategy.winner(each)) for case, each in _specimens(mover).items()}
    return Step(
        _(
            "With {player} to move, the length and the ends decide who wins. Our string belongs "
            "in the framed box.",
            player=mover,
        ),
        ParityFigure(cells, palette_of(tuple("abc")), Parities.of(letters.word).value, mover),
    )


def chapter(letters: Letters, palette: Palette) -> Chapter[Letters]:
    def step(key: str) -> Step[Letters]:
        mover, winner = letters.to_move, strategy.winner(letters)
        case = Parities.of(letters.word)
        odd, equal = case.value
        if winner is mover:
            result = _("Every game has an odd number of moves, so {winner} wins.", winner=winner)
        else:
            result = _("Every game has an even number of moves, so {winner} wins.", winner=winner)
        return Step(
            sentences(tell_case(letters.word), result),
            PlayoutsFigure(contrasting_games(letters), palette, Emphasis.PAIRS, str(_SUMS[case])),
            line="print(",
            values={"odd": odd, "ends_equal": equal},
        )

    return Chapter("rule", _("The rule"), ("every-game",), step, shows_code=True)
