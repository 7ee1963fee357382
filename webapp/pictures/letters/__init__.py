"""The letters' pictures."""

from solver.core.messages import _, sentences
from solver.core.position import Player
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
    description = sentences(*(each.description for each in stacks))
    return drawing("letters/playouts", controls, stacks=stacks, description=description)


@draw.register
def _argument(figure: ArgumentFigure, controls: Controls) -> Drawing:
    example = stack(figure.playout, alone=True)
    claims = (
        sentences(_("Claim {number}.", number=number), claim)
        for number, claim in enumerate(figure.claims, 1)
    )
    description = sentences(*claims, figure.conclusion, example.description)
    return drawing(
        "letters/argument", controls, figure=figure, stack=example, description=description
    )


@draw.register
def _parity(figure: ParityFigure, controls: Controls) -> Drawing:
    cells = (
        sentences(
            _tell_cell(*cell, winner),
            _("This string is of that kind.") if cell == figure.lit else "",
        )
        for cell, winner in figure.winners.items()
    )
    return drawing("letters/parity", controls, figure=figure, description=sentences(*cells))


def _tell_cell(is_odd: bool, ends_equal: bool, winner: Player) -> str:
    if is_odd and ends_equal:
        return _("Odd length, ends equal: {winner} wins.", winner=winner)
    if is_odd:
        return _("Odd length, ends differ: {winner} wins.", winner=winner)
    if ends_equal:
        return _("Even length, ends equal: {winner} wins.", winner=winner)
    return _("Even length, ends differ: {winner} wins.", winner=winner)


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
    movable = {before for before, _after in figure.moves}
    moves = (
        _("From {before} to {after}.", before=in_order(before), after=in_order(after))
        for before, after in sorted(figure.moves)
    )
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
        description=sentences(_("Here is every move."), *moves),
    )
