"""What the marks on a board mean, in one line."""

from typing import NamedTuple

from solver.core.messages import N_, Words, _, pgettext
from solver.core.position import Player
from solver.games.grid.figures import BoardFigure, letters
from webapp.pictures.grid.overview import has_golden_lines

_NUMBERS = {"distance": N_("moves left"), "grundy": N_("Grundy number")}


class Entry(NamedTuple):
    # The class that styles its swatch, if it has one, and what is written in it.
    look: str
    mark: str
    meaning: Words


def legend(figure: BoardFigure, you: Player | None) -> list[Entry]:
    cells = "".join(figure.shades)
    entries = []
    if "W" in cells or "L" in cells:
        entries += [
            Entry("", "", _("Player to move:")),
            Entry("win", letters()["W"], pgettext("of the player to move", "wins")),
            Entry("lose", letters()["L"], pgettext("of the player to move", "loses")),
        ]
    if figure.calls:
        entries.append(Entry("", "", _("How often each cell is visited")))
    elif figure.numbers != "none":
        entries.append(Entry("plain", "1", _NUMBERS[figure.numbers]))
    if figure.ringed:
        entries.append(Entry("ring", "", figure.ring_meaning))
    if has_golden_lines(figure):
        entries.append(Entry("golden", "", _("slopes φ and 1/φ")))
    if figure.trail:
        mover = you or Player.FIRST
        entries += [
            Entry("moves", "", mover.label_for(you)),
            Entry("replies", "", mover.other.label_for(you)),
        ]
    return entries
