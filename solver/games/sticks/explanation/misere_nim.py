"""Misère Nim, which is played as normal Nim until its last long row."""

from dataclasses import replace

from solver.core.messages import _
from solver.core.record import Record
from solver.games.sticks.presentation.figures import RowsFigure
from solver.games.sticks.rules import Sticks
from solver.teaching.explanation import WINNING_OR_LOSING, Chapter, Question, Step, chapter_of


def chapter(record: Record[Sticks]) -> Chapter[Sticks]:
    def rows(*sizes: int) -> RowsFigure:
        return RowsFigure.of(Sticks(sizes, record.position.rules))

    singles, one_long = rows(1, 1, 1), rows(1, 1, 5)
    prompt = _("Now the last stick loses. Are three single sticks winning or losing?")
    steps: dict[str, Step[Sticks]] = {
        "singles": Step(
            _(
                "With only single sticks, the players take one each in turn. An odd number loses, "
                "which is the opposite of the XOR rule."
            ),
            singles,
            "if MISERE",
            question=Question(prompt, WINNING_OR_LOSING, "losing", singles),
        ),
        "one-long": Step(
            _(
                "With just one longer row, take all of it or all but one stick, to leave an odd "
                "number of single sticks. That always wins."
            ),
            replace(one_long, raised="3:4"),
        ),
        "several-long": Step(
            _(
                "Until then, even the columns as usual. Even columns never have just one longer "
                "row, so it is your opponent who must hand you that win."
            ),
            rows(1, 2, 3).with_columns(),
        ),
        "rule": Step(
            _(
                "This is Bouton’s rule: the XOR decides as in normal play, unless every row is a "
                "single stick. Then it is the other way round."
            ),
            RowsFigure.after(record),
            "if MISERE",
        ),
    }
    return chapter_of("bouton", _("The misère twist"), steps)
