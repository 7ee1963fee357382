"""Every game from a short string, as paths that run down to the stuck strings."""

from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.letters.figures import GraphFigure, in_order
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.letters.tiles import PITCH, Chip, chips

# Tiles are narrow here, so that a wide layer fits with its letters still large.
_NARROW_PITCH = 64
_ROW_PITCH = 190
_SPACE = 60
_LEAST_WIDTH = 1000


class Node(NamedTuple):
    x: int
    y: int
    chips: list[Chip]
    is_stuck: bool


@draw.register
def _graph(figure: GraphFigure, controls: Controls) -> Drawing:
    spans = [len(layer) * (len(layer[0]) * _NARROW_PITCH + _SPACE) for layer in figure.layers]
    width = max(_LEAST_WIDTH, *spans)
    # Lines across a wide layer need height, or they cannot be told apart.
    depth_room = width * (0.42 if controls.projected else 0.62)
    pitch = max(_ROW_PITCH, round(min(width / 6, depth_room / (len(figure.layers) - 1))))
    places = {
        word: (round(width * (n + 0.5) / len(layer)), pitch * depth)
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
        height=pitch * (len(figure.layers) - 1) + 140,
        nodes=[
            Node(*place, chips(word, figure.palette), word not in movable)
            for word, place in places.items()
        ],
        squeeze=_NARROW_PITCH / PITCH,
        edges=[(*places[before], *places[after]) for before, after in moves],
        loser=loser,
        description=sentences(_("Here is every move."), *told),
    )
