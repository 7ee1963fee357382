"""Every game from a short string, as paths that run down to the stuck strings."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from solver.core.messages import _, sentences
from solver.games.letters.presentation.figures import GraphFigure, in_order
from solver.games.letters.rules import Word
from webapp.pictures.drawing import Controls, draw, templated, text_width
from webapp.pictures.letters.tiles import PITCH, SmallTile, small_tiles
from webapp.pictures.shapes import Drawing

# Tiles are narrow here, so that a wide layer fits with its letters still large.
_NARROW_PITCH = 68
_ROW_PITCH = 200
_SPACE = 60
_LEAST_WIDTH = 1000
_LEAST_LABEL = 64
# A phone lists the strings of a wider graph instead, since their letters would be under 12 px.
_WIDEST_ON_A_PHONE = 1700

_Layers = list[tuple[Word, ...]]


class StringNode(NamedTuple):
    x: int
    y: int
    small_tiles: list[SmallTile]
    is_stuck: bool
    text: str


def crossings(layers: Sequence[Sequence[Word]], moves: frozenset[tuple[Word, Word]]) -> int:
    column = {word: n for layer in layers for n, word in enumerate(layer)}
    return sum(
        len(one) == len(other) and (column[one] - column[other]) * (column[to] - column[onto]) < 0
        for (one, to), (other, onto) in combinations(moves, 2)
    )


def untangled(figure: GraphFigure) -> _Layers:
    """Swaps two strings of a layer, for as long as that makes fewer lines cross."""
    layers = list(figure.layers)
    while True:
        swaps = (
            [*layers[:depth], _swapped(layer, *pair), *layers[depth + 1 :]]
            for depth, layer in enumerate(layers)
            for pair in combinations(layer, 2)
        )
        best = min((layers, *swaps), key=lambda each: crossings(each, figure.moves))
        if best is layers:
            return layers
        layers = best


def _swapped(layer: Sequence[Word], one: Word, other: Word) -> tuple[Word, ...]:
    return tuple({one: other, other: one}.get(word, word) for word in layer)


@draw.register
def _graph(figure: GraphFigure, controls: Controls) -> Drawing:
    spans = [len(layer) * (len(layer[0]) * _NARROW_PITCH + _SPACE) for layer in figure.layers]
    width = max(_LEAST_WIDTH, *spans)
    # Lines across a wide layer need height, or they cannot be told apart.
    depth_room = width * (0.42 if controls.projected else 0.76)
    pitch = max(_ROW_PITCH, round(min(width / 6, depth_room / (len(figure.layers) - 1))))
    places = {
        word: (round(width * (n + 0.5) / len(layer)), pitch * depth)
        for depth, layer in enumerate(untangled(figure))
        for n, word in enumerate(layer)
    }
    movable = {before for before, _after in figure.moves}
    movers = [figure.mover.other if n % 2 else figure.mover for n in range(len(figure.layers))]
    label_size = max(_LEAST_LABEL, width // 22)
    moves = sorted(figure.moves)
    told = (
        _("From {before} to {after}.", before=in_order(before), after=in_order(after))
        for before, after in moves
    )
    return templated(
        "letters/graph",
        controls,
        width=width,
        height=pitch * (len(figure.layers) - 1) + 140,
        nodes=[
            StringNode(
                *place, small_tiles(word, figure.palette), word not in movable, in_order(word)
            )
            for word, place in places.items()
        ],
        squeeze=_NARROW_PITCH / PITCH,
        edges=[(*places[before], *places[after]) for before, after in moves],
        turns=[(pitch * depth, mover) for depth, mover in enumerate(movers)],
        loser=movers[-1],
        is_broad=width > _WIDEST_ON_A_PHONE,
        label_size=label_size,
        margin=round(max(text_width(mover.label, label_size) for mover in movers)) + 30,
        description=sentences(_("Here is every move."), *told),
    )
