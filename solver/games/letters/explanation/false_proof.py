"""A tempting argument, which has been published as a solution, and the step where it fails."""

from solver.core.messages import N_, _
from solver.core.record import Record
from solver.games.letters import GAME
from solver.games.letters.presentation import playouts
from solver.games.letters.presentation.figures import (
    ArgumentFigure,
    Demonstration,
    PlayoutsFigure,
    TilesFigure,
)
from solver.games.letters.presentation.palette import palette_of
from solver.games.letters.rules import Letters
from solver.teaching.explanation import Chapter, Question, Step, chapter_of
from solver.teaching.presenter import Choice

_CLAIMS = (
    N_("Of n letters, only the n − 2 inner ones can go."),
    N_("Play goes on until all have gone."),
    N_("Whoever makes the last move wins."),
    N_("Odd-numbered moves are First’s."),
)
_CONCLUSION = N_("So First wins exactly when n is odd?")
_FAULTY = 2


def chapter() -> Chapter[Letters]:
    friendly, hostile = Letters(tuple("abcd")), Letters(tuple("aba"))
    palette = palette_of(friendly.word)
    played = PlayoutsFigure((playouts.leftmost_playout(friendly),), palette)
    tempting = ArgumentFigure(_CLAIMS, _CONCLUSION, played)
    caption = _("n = 3, but First is stuck")
    stuck = TilesFigure(
        hostile.word, palette, marks=True, focus=2, show=Demonstration.MARKS, caption=caption
    )
    steps: dict[str, Step[Letters]] = {
        "argument": Step(
            _(
                "Here is a tempting argument about the length, n. On “abcd” it looks right: n is "
                "4, both inner letters go, and Second wins."
            ),
            tempting,
            game=Record.replay(GAME, friendly),
        ),
        "refutation": Step(
            _(
                "Claim {number} is false: play can stop with inner letters left. In “aba”, n is "
                "odd, yet the “b” cannot go, so First loses at once.",
                number=_FAULTY,
            ),
            ArgumentFigure(_CLAIMS, _CONCLUSION, stuck, _FAULTY),
            question=Question(
                _("The conclusion is wrong, so one of these claims must be. Which?"),
                [
                    Choice(f"claim-{n}", _("Claim {number}", number=n))
                    for n in range(1, len(_CLAIMS) + 1)
                ],
                f"claim-{_FAULTY}",
                tempting,
                always=True,
            ),
            game=Record.replay(GAME, hostile),
        ),
    }
    return chapter_of("flaw", _("Find the flaw"), steps)
