"""What the marks on a board mean."""

from solver.games.grid.figures import BoardFigure
from webapp.pictures.grid.overview import has_golden_lines

_NUMBERS = {"distance": "moves left with best play", "grundy": "Grundy number"}


def legend(figure: BoardFigure) -> list[tuple[str, str, str]]:
    """Each entry's class, the mark in its swatch, and its meaning."""
    cells = "".join(figure.shades)
    entries = []
    if "W" in cells or "L" in cells:
        entries += [("win", "W", "player to move wins"), ("lose", "L", "player to move loses")]
    if figure.numbers != "none":
        entries.append(("zero" if "Z" in cells else "plain", "0", _NUMBERS[figure.numbers]))
    if "#" in cells:
        entries.append(("wall", "", "obstacle"))
    if figure.trail:
        entries += [("line", "—", "First"), ("line", "··", "Second")]
    if figure.ringed:
        entries.append(("ring", "", figure.ring_meaning))
    if has_golden_lines(figure):
        entries.append(("golden", "╱", "slopes φ and 1/φ"))
    return entries
