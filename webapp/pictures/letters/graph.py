"""Every game from a short string, as paths that run down to the stuck strings."""

from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.letters.figures import GraphFigure, in_order
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.letters.tiles import PITCH, Chip, chips

_ROW_PITCH = 215
_SPACE = 70
_FEWEST_COLUMNS = 10


class Node(NamedTuple):
    x: int
    y: int
    chips: list[Chip]
    is_stuck: bool


@draw.register
def _graph(figure: GraphFigure, controls: Controls) -> Drawing:
    spans = [len(layer) * (len(layer[0]) * PITCH + _SPACE) for layer in figure.layers]
    width = max(_FEWEST_COLUMNS * PITCH, *spans)
    places = {
        word: (round(width * (n + 0.5) / len(layer)), _ROW_PITCH * depth)
        for depth, layer in enumerate(figure.layers)
        for n, word in enumerate(layer)
    }
    movable = {before for before, _after in figure.moves}
    loser = figure.mover if len(figure.layers) % 2 else figure.mover.other
    moves = sorted(figure.moves)
    told = (
        _("From {before} to {after}.", before=in_order(before), after=in_order(after))
        for before, after in moves
    )
    return drawing(
        "letters/graph",
        controls,
        width=width,
        height=_ROW_PITCH * (len(figure.layers) - 1) + 160,
        nodes=[
            Node(*place, chips(word, figure.palette), word not in movable)
            for word, place in places.items()
        ],
        edges=[(*places[before], *places[after]) for before, after in moves],
        loser=loser,
        description=sentences(_("Here is every move."), *told),
    )
