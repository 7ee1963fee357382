"""What the marks on a board mean, in one line."""

from typing import NamedTuple

from solver.core.messages import N_, Words, _, pgettext
from solver.core.position import Player
from solver.games.grid.presentation.figures import BoardFigure, letters
from webapp.pictures.grid.overview import has_golden_lines

_NUMBERS = {"distance": N_("moves left"), "grundy": N_("Grundy number")}


class LegendEntry(NamedTuple):
    # The class that styles its swatch, if it has one, and what is written in it.
    look: str
    mark: str
    meaning: Words


def legend(figure: BoardFigure, you: Player | None) -> list[LegendEntry]:
    cells = "".join(figure.shades)
    entries = []
    if "W" in cells or "L" in cells:
        entries += [
            LegendEntry("", "", _("Player to move:")),
            LegendEntry("win", letters()["W"], pgettext("of the player to move", "wins")),
            LegendEntry("lose", letters()["L"], pgettext("of the player to move", "loses")),
        ]
    if figure.calls:
        entries.append(LegendEntry("", "", _("How often each cell is visited")))
    elif figure.numbers != "none":
        entries.append(LegendEntry("plain", "1", _NUMBERS[figure.numbers]))
    if figure.ringed:
        entries.append(LegendEntry("ring", "", figure.ring_meaning))
    if has_golden_lines(figure):
        entries.append(LegendEntry("golden", "", _("slopes φ and 1/φ")))
    if figure.trail:
        mover = you or Player.FIRST
        entries += [
            LegendEntry("moves", "", mover.label_for(you)),
            LegendEntry("replies", "", mover.other.label_for(you)),
        ]
    return entries
