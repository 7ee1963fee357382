"""The piles' pictures: three columns over a number line, and the strategy's tree."""

from dataclasses import replace
from typing import NamedTuple

from solver.core.words import listed
from solver.games.piles.figures import Branch, PilesFigure, TreeFigure
from webapp.pictures.drawing import Controls, Drawing, draw, drawing, grouped, text_width
from webapp.pictures.piles.columns import columns, names
from webapp.pictures.piles.numberline import number_line

_ROW = 32
_INDENT = 30
_TREE_FONT = 17
_SIZES_WORTH_SHOWING = 1000


class Row(NamedTuple):
    branch: Branch
    x: int
    y: int
    parent_y: int | None
    text: str
    is_closed: bool


@draw.register
def _piles(figure: PilesFigure, controls: Controls) -> Drawing:
    stock = figure.stock
    description = f"Piles of {listed(stock.sizes)}"
    if stock.locked:
        description += f", with pile {stock.locked} locked"
    if figure.gaps:
        a, b, c = stock.abc
        description += f". The gaps are {b - a} and {c - b}"
    return drawing(
        "piles/piles",
        controls,
        figure=figure,
        description=description,
        offer=grouped(figure.offer) if figure.offer else "",
        names=names(figure),
        arrival_suffix="′" if figure.reflected else "+y" if figure.mirror else "",
        columns=columns(figure),
        line=number_line(figure),
    )


@draw.register
def _tree(figure: TreeFigure, controls: Controls) -> Drawing:
    branches, here = figure.branches, figure.branches.index(figure.current)
    heights = {branch.path: _ROW * n + _ROW // 2 + 2 for n, branch in enumerate(branches)}
    small = max(max(branch.stock.sizes) for branch in branches) < _SIZES_WORTH_SHOWING

    def row(branch: Branch) -> Row:
        path = branch.path
        parts = [f"pile {path[-1]}:"] if path else []
        if small:
            parts.append(" ".join(map(str, branch.stock.sizes)) + ",")
        parts.append(f"offer {grouped(branch.offer)}" if branch.offer else "equal")
        # A branch has closed once the steps have been through all that grows from it.
        last = max(n for n, other in enumerate(branches) if other.path[: len(path)] == path)
        parent_y = heights[path[:-1]] if path else None
        return Row(
            branch, 16 + _INDENT * len(path), heights[path], parent_y, " ".join(parts), last <= here
        )

    rows = list(map(row, branches))
    return drawing(
        "piles/tree",
        controls,
        rows=rows,
        current=figure.current,
        width=round(max(row.x + 28 + text_width(row.text, _TREE_FONT) * 0.9 for row in rows)),
        height=_ROW * len(rows) + 4,
        beside=draw(figure.piles, replace(controls, field=None, name="beside")),
    )
