"""The one layout for graphs and trees: in layers, each one move further from the roots."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import accumulate
from statistics import fmean, median
from typing import NamedTuple, TypeVar

Node = TypeVar("Node", bound=Hashable)


class GraphPlace(NamedTuple):
    layer: int
    # As a share of the picture's width.
    across: float


def layered(
    roots: Sequence[Node], edges: Iterable[tuple[Node, Node]], *, is_tree: bool = False
) -> dict[Node, GraphPlace]:
    """The place of all that the roots can reach, layer by layer and from the left.

    The roots keep their order. Other layers are ordered so that few edges cross, and fill equal
    columns. In a tree it is the leaves that fill them, and each parent is over its children.
    """
    children: defaultdict[Node, list[Node]] = defaultdict(list)
    for parent, child in edges:
        children[parent].append(child)
    layers, seen = [list(roots)], set(roots)
    while layer := [child for node in layers[-1] for child in children[node] if child not in seen]:
        layers.append(list(dict.fromkeys(layer)))
        seen.update(layer)
    if is_tree:
        across = _over_leaves(roots, children)
    else:
        _untangle(layers, children)
        across = {node: share for layer in layers for node, share in _columns(layer).items()}
    return {node: GraphPlace(n, across[node]) for n, layer in enumerate(layers) for node in layer}


def _columns(nodes: Sequence[Node]) -> dict[Node, float]:
    return {node: (column + 0.5) / len(nodes) for column, node in enumerate(nodes)}


def _over_leaves(roots: Sequence[Node], children: Mapping[Node, list[Node]]) -> dict[Node, float]:
    def descent(nodes: Sequence[Node]) -> list[Node]:
        return [each for node in nodes for each in (node, *descent(children[node]))]

    nodes = descent(roots)
    across = _columns([node for node in nodes if not children[node]])
    for node in reversed(nodes):
        if children[node]:
            across[node] = median(across[child] for child in children[node])
    return across


def _untangle(layers: list[list[Node]], children: Mapping[Node, list[Node]]) -> None:
    """Each node starts under its parents. Then nodes move, for as long as fewer edges cross."""
    neighbours: defaultdict[Node, set[Node]] = defaultdict(set)
    for parent, own in children.items():
        for child in own:
            neighbours[parent].add(child)
            neighbours[child].add(parent)

    def ends(depth: int, step: int) -> dict[Node, list[int]]:
        """For each node of a layer, the columns that it is joined to in the one above or below."""
        other = layers[depth + step] if depth + step < len(layers) else []
        return {
            node: [column for column, each in enumerate(other) if each in neighbours[node]]
            for node in layers[depth]
        }

    depths = range(1, len(layers))
    for depth in depths:
        middles = {node: fmean(columns) for node, columns in ends(depth, -1).items()}
        layers[depth].sort(key=middles.__getitem__)
    while any(_reorder(layers[depth], ends(depth, -1), ends(depth, 1)) for depth in depths):
        pass


def _reorder(layer: list[Node], *sides: Mapping[Node, list[int]]) -> bool:
    """Moves each node in turn to where its edges cross the fewest. True if any has moved."""

    def cost_of_passing(node: Node, other: Node) -> int:
        return sum((a < b) - (a > b) for ends in sides for a in ends[node] for b in ends[other])

    before = list(layer)
    for node in before:
        column = layer.index(node)
        del layer[column]
        costs = list(accumulate((cost_of_passing(node, other) for other in layer), initial=0))
        layer.insert(column if costs[column] == min(costs) else costs.index(min(costs)), node)
    return layer != before
