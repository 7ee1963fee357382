"""The piles' pictures: three columns over a number line, and the strategy's tree."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.core.words import listed
from solver.games.piles.figures import PilesFigure, TreeFigure
from webapp.pictures.drawing import Controls, Drawing, draw, drawing, grouped
from webapp.pictures.piles.columns import columns, names
from webapp.pictures.piles.numberline import number_line
from webapp.pictures.piles.tree import outline


@draw.register
def _piles(figure: PilesFigure, controls: Controls) -> Drawing:
    return drawing(
        "piles/piles",
        controls,
        figure=figure,
        description=_description(figure),
        offer=grouped(figure.offer) if figure.offer else "",
        names=names(figure),
        arrival_suffix="′" if figure.reflected else "+y" if figure.mirror else "",
        columns=columns(figure),
        line=number_line(figure),
    )


def _description(figure: PilesFigure) -> str:
    stock, sizes = figure.stock, listed(figure.stock.sizes)
    if stock.locked:
        piles = _("Piles of {sizes}, with pile {pile} locked.", sizes=sizes, pile=stock.locked)
    else:
        piles = _("Piles of {sizes}.", sizes=sizes)
    if not figure.gaps:
        return piles
    a, b, c = stock.abc
    return sentences(piles, _("The gaps are {lower} and {upper}.", lower=b - a, upper=c - b))


@draw.register
def _tree(figure: TreeFigure, controls: Controls) -> Drawing:
    rows, width, height = outline(figure)
    return drawing(
        "piles/tree",
        controls,
        rows=rows,
        current=figure.current,
        width=width,
        height=height,
        beside=draw(figure.piles, replace(controls, field=None, name="beside")),
    )
