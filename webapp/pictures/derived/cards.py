"""A position as a card, and what the derived pictures share."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.core.messages import _
from solver.teaching.figures import MoveNode, MovesFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.game_result import who_is_stuck, who_wins

# The most room for a card's rows of squares, and the largest square, in em.
_WIDEST, _TALLEST, _SQUARE = 5.4, 3.4, 0.72


class Glyph(NamedTuple):
    """Rows of unit squares, in a box that is the same for all the cards of one picture."""

    path: str
    columns: int
    rows: int
    em: float


class Card(NamedTuple):
    node: MoveNode
    glyph: Glyph | None = None
    # For a card that stands for a move.
    action: str = ""
    id: str = ""
    tag: str = ""

    @property
    def shade(self) -> str:
        return {True: "win", False: "lose", None: "plain"}[self.node.is_winning]


def cards_of(figure: MovesFigure, controls: Controls) -> list[Card]:
    return [
        Card(node, None, move, card_id(controls, number), controls.tags.get(move, ""))
        for number, (move, node) in enumerate(figure.options.items())
    ]


def card_id(controls: Controls, number: int) -> str:
    return f"{controls.name}-move-{number + 1}"


def glyphs(nodes: Sequence[MoveNode]) -> dict[str, Glyph]:
    """By each node's text; none unless all can have one."""
    if not nodes or any(node.rows is None for node in nodes):
        return {}
    rows = {node.text: node.rows or () for node in nodes}
    width = max(1, *(length for each in rows.values() for length in each), 1)
    height = max(1, *map(len, rows.values()))
    em = round(min(_SQUARE, _WIDEST / width, _TALLEST / height), 2)
    return {text: Glyph(_squares(each), width, height, em) for text, each in rows.items()}


def _squares(rows: Sequence[int]) -> str:
    """Each row is one line, which the styles cut into dashes."""
    return "".join(f"M.08 {row}.5h{length - 0.1:g}" for row, length in enumerate(rows) if length)


def fresh_moves(figure: MovesFigure, controls: Controls) -> int:
    demonstrated = controls.animated and figure.news == "move"
    return min(len(figure.past), max(controls.fresh_moves, demonstrated))


def ending(figure: MovesFigure, controls: Controls) -> str:
    """What there is to say under the picture."""
    if figure.winner:
        stuck = who_is_stuck(figure.position.to_move, controls.you)
        return f"{stuck} · {who_wins(figure.winner, controls.you)}"
    if figure.has_more_options:
        return _("There are more moves than these.")
    return "" if figure.options else _("There is no move from here.")
