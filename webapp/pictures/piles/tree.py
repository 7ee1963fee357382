"""The strategy's tree, as an outline with a row for each branch."""

from typing import NamedTuple

from solver.core.messages import _, pgettext, sentences
from solver.core.words import listed
from solver.games.piles.figures import Branch, TreeFigure
from webapp.pictures.drawing import grouped, text_width

_ROW = 32
_INDENT = 30
_FONT = 17
_SIZES_WORTH_SHOWING = 1000


class Row(NamedTuple):
    branch: Branch
    x: int
    y: int
    parent_y: int | None
    text: str
    # What a screen reader says in place of the text.
    label: str
    is_closed: bool


class Outline(NamedTuple):
    rows: list[Row]
    width: int
    height: int


def outline(figure: TreeFigure) -> Outline:
    branches, here = figure.branches, figure.branches.index(figure.current)
    heights = {branch.path: _ROW * n + _ROW // 2 + 2 for n, branch in enumerate(branches)}
    small = max(max(branch.stock.sizes) for branch in branches) < _SIZES_WORTH_SHOWING

    def row(branch: Branch) -> Row:
        path = branch.path
        # A branch has closed once the steps have been through all that grows from it.
        last = max(n for n, other in enumerate(branches) if other.path[: len(path)] == path)
        is_closed = last <= here
        return Row(
            branch,
            x=16 + _INDENT * len(path),
            y=heights[path],
            parent_y=heights[path[:-1]] if path else None,
            text=_text_with_sizes(branch) if small else _text_without_sizes(branch),
            label=_label(branch, is_closed=is_closed),
            is_closed=is_closed,
        )

    rows = list(map(row, branches))
    width = max(row.x + 28 + text_width(row.text, _FONT) * 0.9 for row in rows)
    return Outline(rows, round(width), _ROW * len(rows) + 4)


def _text_with_sizes(branch: Branch) -> str:
    sizes = " ".join(map(str, branch.stock.sizes))
    if branch.offer is None:
        return _("pile {pile}: {sizes}, equal", pile=branch.path[-1], sizes=sizes)
    offer = grouped(branch.offer)
    if not branch.path:
        return _("{sizes}, offer {offer}", sizes=sizes, offer=offer)
    return _("pile {pile}: {sizes}, offer {offer}", pile=branch.path[-1], sizes=sizes, offer=offer)


def _text_without_sizes(branch: Branch) -> str:
    if branch.offer is None:
        return _("pile {pile}: equal", pile=branch.path[-1])
    offer = grouped(branch.offer)
    if not branch.path:
        return pgettext("a move", "offer {offer}", offer=offer)
    return _("pile {pile}: offer {offer}", pile=branch.path[-1], offer=offer)


def _label(branch: Branch, *, is_closed: bool) -> str:
    path, sizes, offer = branch.path, listed(branch.stock.sizes), branch.offer
    if path:
        piles = _(
            "Turn {turn}: Second adds to pile {pile}, making {sizes}.",
            turn=len(path),
            pile=path[-1],
            sizes=sizes,
        )
    else:
        piles = _("The piles are {sizes}.", sizes=sizes)
    return sentences(
        piles,
        _("First offers {offer}.", offer=offer) if offer else _("Two piles are equal."),
        _("This branch is closed.") if path and is_closed else "",
    )
