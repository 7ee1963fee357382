"""What the marks on a board mean."""

from solver.core.messages import N_, Words, _
from solver.core.position import Player
from solver.games.grid.figures import BoardFigure, letters
from webapp.pictures.grid.overview import has_golden_lines

_NUMBERS = {"distance": N_("moves left with best play"), "grundy": N_("Grundy number")}


def legend(figure: BoardFigure) -> list[tuple[str, str, Words]]:
    """Each entry's class, the mark in its swatch, and its meaning."""
    cells = "".join(figure.shades)
    entries: list[tuple[str, str, Words]] = []
    if "W" in cells or "L" in cells:
        written = letters()
        entries += [
            ("win", written["W"], _("player to move wins")),
            ("lose", written["L"], _("player to move loses")),
        ]
    if figure.numbers != "none":
        entries.append(("zero" if "Z" in cells else "plain", "0", _NUMBERS[figure.numbers]))
    if "#" in cells:
        entries.append(("wall", "", _("obstacle")))
    if figure.trail:
        entries += [("line", "—", Player.FIRST.label), ("line", "··", Player.SECOND.label)]
    if figure.ringed:
        entries.append(("ring", "", figure.ring_meaning))
    if has_golden_lines(figure):
        entries.append(("golden", "╱", _("slopes φ and 1/φ")))
    return entries
