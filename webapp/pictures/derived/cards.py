"""A position as a card, and what the derived pictures share."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from solver.core.messages import _, pgettext
from solver.teaching.figures import MoveNode, MovesFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.game_result import verdict_letter, who_is_stuck, who_wins
from webapp.pictures.shapes import Bounds, Canvas, Click, Line, Panel
from webapp.pictures.timeline import Timeline, arrival

SHADES = {True: "win", False: "lose", None: ""}
# The most room for a card's rows of squares, and the largest square, in em.
_WIDEST, _TALLEST, _SQUARE = 5.4, 3.4, 0.72


def card(
    node: MoveNode, squares: Canvas | None = None, colouring: str = "", *, has_tick: bool = False
) -> Panel:
    parts = [
        squares,
        Panel(node.text, "span", is_verbatim=True),
        None if node.is_winning is None else _verdict_badge(node.is_winning, colouring),
        Panel("✓", "b", role="corner-tag", label=_("marked"), reads_as="img") if has_tick else None,
    ]
    role = f"position-card {SHADES[node.is_winning]}" + " marked" * node.is_marked
    return Panel(parts, "span", role=role)


def move_keys(figure: MovesFigure) -> dict[str, str]:
    return {move: f"move-{number}" for number, move in enumerate(figure.options, 1)}


def move_cards(
    figure: MovesFigure, controls: Controls, squares: Mapping[str, Canvas | None]
) -> dict[str, Panel]:
    """Both the cards and their squares are by move."""
    drawn = {}
    for move, key in move_keys(figure).items():
        node = figure.options[move]
        # A tag takes the tick's corner.
        has_tick = node.is_marked and move not in controls.tags
        plain = card(node, squares.get(move), has_tick=has_tick)
        drawn[move] = replace(plain, key=key, click=Click(move))
    return drawn


def rows_of_squares(nodes: Sequence[MoveNode]) -> dict[str, Canvas]:
    """By each node's text, all in a box of one size; none unless all can have them."""
    if not nodes or any(node.rows is None for node in nodes):
        return {}
    rows = {node.text: node.rows or () for node in nodes}
    width = max([1, *(length for each in rows.values() for length in each)])
    height = max(1, *map(len, rows.values()))
    em = round(min(_SQUARE, _WIDEST / width, _TALLEST / height), 2)

    def drawn(lengths: Sequence[int]) -> Canvas:
        path = "".join(f"M.08 {row}.5h{n - 0.1:g}" for row, n in enumerate(lengths) if n)
        squares = Line(path, thickness=0.84, dashes="0.84 0.16")
        return Canvas(Bounds(0, 0, width, height), [squares], scale=em, unit="em", role="squares")

    return {text: drawn(lengths) for text, lengths in rows.items()}


def verdict(is_winning: bool) -> str:
    return (
        pgettext("of a position", "winning") if is_winning else pgettext("of a position", "losing")
    )


def _verdict_badge(is_winning: bool, motion: str = "") -> Panel:
    return Panel(
        verdict_letter(is_winning),
        "b",
        role=f"verdict {SHADES[is_winning]}",
        label=verdict(is_winning),
        reads_as="img",
        is_verbatim=True,
        motion=motion,
    )


def legend(controls: Controls) -> Panel | None:
    if controls.printed or controls.projected:
        return None
    entries = [Panel([_verdict_badge(each), " ", verdict(each)], "span") for each in (True, False)]
    whose = Panel(_("For the player to move:"), "span")
    return Panel([whose, *entries], "p", role="derived-note wrapping", reads_as="hidden")


def footnote(figure: MovesFigure, controls: Controls, motion: str) -> Panel | None:
    """What there is to say under the picture, in place of its legend."""
    if figure.winner:
        stuck = who_is_stuck(figure.position.to_move, controls.you)
        note = f"{stuck} · {who_wins(figure.winner, controls.you)}"
    elif figure.has_more_options:
        note = _("There are more moves than these.")
    elif not figure.options:
        note = _("There is no move from here.")
    else:
        return None
    return Panel(note, "p", role="derived-note wrapping", motion=motion)


def fresh_moves(figure: MovesFigure, controls: Controls) -> int:
    demonstrated = controls.animated and figure.news == "move"
    return min(len(figure.past), max(controls.fresh_moves, demonstrated))


def colouring(figure: MovesFigure, controls: Controls) -> str:
    """The motion of the position's own colour, where that is what is demonstrated."""
    is_new = controls.animated and figure.news == "colour"
    return arrival(Timeline().then("colour", 450, pause=250) if is_new else None)
