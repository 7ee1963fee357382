"""The letters' pictures."""

from solver.games.letters.figures import (
    ArgumentFigure,
    GraphFigure,
    ParityFigure,
    PlayoutsFigure,
    TilesFigure,
    WordsFigure,
    in_order,
)
from webapp.pictures.drawing import Controls, Drawing, draw, drawing
from webapp.pictures.letters.stacks import stack
from webapp.pictures.letters.tiles import rack

_GRAPH_ROW = 72
_GRAPH_LETTER = 13


@draw.register
def _tiles(figure: TilesFigure, controls: Controls) -> Drawing:
    return drawing("letters/tiles", controls, figure=figure, rack=rack(figure, controls))


@draw.register
def _playouts(figure: PlayoutsFigure, controls: Controls) -> Drawing:
    stacks = [stack(playout, alone=len(figure.playouts) == 1) for playout in figure.playouts]
    return drawing("letters/playouts", controls, stacks=stacks)


@draw.register
def _argument(figure: ArgumentFigure, controls: Controls) -> Drawing:
    return drawing(
        "letters/argument", controls, figure=figure, stack=stack(figure.playout, alone=True)
    )


@draw.register
def _parity(figure: ParityFigure, controls: Controls) -> Drawing:
    return drawing("letters/parity", controls, figure=figure)


@draw.register
def _words(figure: WordsFigure, controls: Controls) -> Drawing:
    return drawing("letters/words", controls, words=map(in_order, figure.words), notes=figure.notes)


@draw.register
def _graph(figure: GraphFigure, controls: Controls) -> Drawing:
    def room(word: tuple[str, ...]) -> int:
        return _GRAPH_LETTER * len(word) + 22

    width = max(320, *(len(layer) * (room(layer[0]) + 12) for layer in figure.layers))
    places = {
        word: (round(width * (n + 0.5) / len(layer)), 24 + _GRAPH_ROW * depth)
        for depth, layer in enumerate(figure.layers)
        for n, word in enumerate(layer)
    }
    movable = {before for before, _ in figure.moves}
    return drawing(
        "letters/graph",
        controls,
        width=width,
        height=_GRAPH_ROW * len(figure.layers),
        nodes=[
            (in_order(word), *place, room(word), word not in movable)
            for word, place in places.items()
        ],
        edges=[(*places[before], *places[after]) for before, after in sorted(figure.moves)],
        moves=[(in_order(before), in_order(after)) for before, after in sorted(figure.moves)],
    )
