"""Tasks that ask for the colour of every position in a chart, such as a board or a strip."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from solver.core.errors import InputError
from solver.core.messages import N_, _, ngettext, pgettext, sentences
from solver.core.record import Record
from solver.teaching.explanation import WINNING_OR_LOSING
from solver.teaching.figures import Figure
from solver.teaching.presenter import Choice
from solver.teaching.tasks.task import (
    SUBMIT,
    Actions,
    Paper,
    Scene,
    Task,
    before_submitting,
    chosen,
)

# Whether each cell is winning, by the action that chooses it. Blank cells are left out.
Colours = Mapping[str, bool]

_FILL = Choice("fill", N_("Mark the rest winning"))


class BlankChart(ABC):
    """A game's cells and pictures. In `truth`, a cell comes after all that it can move to."""

    # False where only the losing cells are marked, and the rest are taken to be winning.
    has_two_colours = True

    def __init__(self, record: Record[Any], truth: Colours) -> None:
        self.record, self.truth = record, truth

    @abstractmethod
    def cell(self, action: str) -> str:
        """In its one spelling. Raises InputError if the chart has no such cell."""

    @abstractmethod
    def why(self, cell: str) -> str: ...

    @abstractmethod
    def figure(
        self, colours: Colours, wrong: Sequence[str] = (), refuted: str = "", focus: str = ""
    ) -> Figure:
        """It crosses out the `wrong` cells, shows the moves from `refuted`, and rings `focus`."""

    @abstractmethod
    def paper(self) -> Paper: ...

    def name(self, cell: str) -> str:
        return cell

    def prompt(self) -> str:
        return _("Colour every free cell: choose it once for losing, and again for winning.")

    def summary(self) -> str:
        """For a chart that has been coloured rightly."""
        return ngettext("The {n} cell is right.", "All {n} cells are right.", len(self.truth))


class ColourPositions(Task):
    """Colour the cells in any order, and hand them in together."""

    def __init__(self, chart: BlankChart) -> None:
        super().__init__(chart.record)
        self.chart = chart

    def scene(self, actions: Actions) -> Scene:
        chart, (clicks, submitted) = self.chart, before_submitting(actions)
        colours = self._colours(clicks)
        if not submitted:
            return Scene(
                chart.prompt(),
                chart.figure(colours),
                choices=(_FILL, SUBMIT) if chart.has_two_colours else (SUBMIT,),
                clickable=True,
                marked=frozenset(cell for cell, is_winning in colours.items() if not is_winning),
                has_two_colours=chart.has_two_colours,
            )
        blank = [cell for cell in chart.truth if cell not in colours]
        if blank and chart.has_two_colours:
            raise InputError(
                _("Colour every cell first: {cell} is still blank.", cell=chart.name(blank[0]))
            )
        colours |= dict.fromkeys(blank, True)
        wrong = [cell for cell in chart.truth if colours[cell] != chart.truth[cell]]
        if not wrong:
            return Scene(chart.prompt(), chart.paper().answer_figure, chart.summary(), correct=True)
        # The first wrong cell's options are all coloured rightly, so the chart itself refutes it.
        tally = ngettext(
            "{n} cell is wrong. Look at {cell}.",
            "{n} cells are wrong. Start with {cell}.",
            len(wrong),
            cell=chart.name(wrong[0]),
        )
        figure = chart.figure(colours, wrong, refuted=wrong[0])
        return Scene(chart.prompt(), figure, sentences(tally, chart.why(wrong[0])), correct=False)

    def _colours(self, clicks: Actions) -> dict[str, bool]:
        """A cell goes from blank to losing, to winning if there are two colours, and back."""
        chart = self.chart
        colours: dict[str, bool] = {}
        for click in clicks:
            if click == _FILL.action and chart.has_two_colours:
                colours = dict.fromkeys(chart.truth, True) | colours
            elif (cell := chart.cell(click)) not in colours:
                colours[cell] = False
            elif chart.has_two_colours and not colours[cell]:
                colours[cell] = True
            else:
                del colours[cell]
        return colours

    def paper(self) -> Paper:
        return self.chart.paper()


class ColourInOrder(ColourPositions):
    """A cell at a time, from the end of the game. A mistake is put right, and the task goes on."""

    def scene(self, actions: Actions) -> Scene:
        chart, cells = self.chart, list(self.chart.truth)
        if len(actions) > len(cells):
            raise InputError(_("Every cell has been coloured."))
        done = {cell: chart.truth[cell] for cell in cells[: len(actions)]}
        answers = (chosen(action, WINNING_OR_LOSING) == 0 for action in actions)
        wrong = [cell for cell, answer in zip(done, answers, strict=True) if answer != done[cell]]
        last = cells[len(done) - 1] if done else ""
        refuted = last if last in wrong else ""
        if len(done) == len(cells):
            tally = ngettext(
                "You coloured {right} of {n} cell correctly.",
                "You coloured {right} of {n} cells correctly.",
                len(cells),
                right=len(cells) - len(wrong),
            )
            prompt, figure = (
                _("Colour the board, a cell at a time."),
                chart.figure(done, wrong, refuted),
            )
            return Scene(prompt, figure, sentences(tally, chart.why(last)), correct=not wrong)
        cell = cells[len(done)]
        reply = (
            pgettext("to a wrong answer", "No.")
            if refuted
            else pgettext("to a right answer", "Yes.")
        )
        return Scene(
            _(
                "Is {cell} winning or losing for the player about to move from it?",
                cell=chart.name(cell),
            ),
            chart.figure(done, wrong, refuted, focus=cell),
            sentences(reply, chart.why(last)) if done else "",
            slipped=bool(wrong),
            choices=WINNING_OR_LOSING,
            right=WINNING_OR_LOSING[not chart.truth[cell]].action,
        )
