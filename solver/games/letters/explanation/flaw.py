"""A tempting argument, which has been published as a solution, and the step where it fails."""

from solver.core.messages import N_, _
from solver.core.record import Record
from solver.games.letters import GAME, playouts
from solver.games.letters.figures import ArgumentFigure
from solver.games.letters.rules import Letters
from solver.teaching.coach import Choice
from solver.teaching.explanation import Chapter, Question, Step, chapter_of

_CLAIMS = (
    N_("Only the n − 2 inner letters can ever go."),
    N_("Play goes on until they have all gone."),
    N_("Whoever makes the last move wins."),
    N_("Odd-numbered moves are First’s."),
)
_CONCLUSION = N_("So First wins exactly when n is odd.")
_FAULTY = 2


def chapter() -> Chapter[Letters]:
    friendly, hostile = Letters(tuple("abcd")), Letters(tuple("aba"))

    def shown_on(letters: Letters, faulty: int | None = None) -> ArgumentFigure:
        _moves, ending = playouts.leftmost_game(letters.word, 0)
        playout = playouts.playout_to(letters.word, ending, letters.to_move)
        return ArgumentFigure(_CLAIMS, _CONCLUSION, playout, faulty)

    steps: dict[str, Step[Letters]] = {
        "argument": Step(
            _(
                "Here is a tempting argument that First wins exactly when the length n is odd. On "
                "“abcd” it looks right: n is 4, both inner letters go, and Second wins."
            ),
            shown_on(friendly),
            game=Record.replay(GAME, friendly),
        ),
        "refutation": Step(
            _(
                "Claim {number} is false: play can stop with inner letters left. In “aba”, n is "
                "odd, yet the “b” cannot go, so First loses at once.",
                number=_FAULTY,
            ),
            shown_on(hostile, _FAULTY),
            question=Question(
                _("The conclusion is wrong, so one of these claims must be. Which?"),
                [
                    Choice(f"claim-{n}", _("Claim {number}", number=n))
                    for n in range(1, len(_CLAIMS) + 1)
                ],
                f"claim-{_FAULTY}",
                shown_on(friendly),
                always=True,
            ),
            game=Record.replay(GAME, hostile),
        ),
    }
    return chapter_of("flaw", _("Find the flaw"), steps)
