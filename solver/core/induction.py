"""The algorithm behind `Search`: backward induction over a graph in which the players alternate.

A *node* is whatever stands for a position. The lighter it is, the more positions a second can hold.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from sys import maxsize
from typing import Protocol, TypeVar

from solver.core.time_limit import OutOfTimeError, Steps
from solver.core.value import Reason, Unknown, Value

Node = TypeVar("Node", bound=Hashable)


class Graph(Protocol[Node]):
    def options(self, node: Node, /) -> Sequence[Node]:
        """Where one move can lead; nowhere once the game is over."""

    def lead_at_end(self, node: Node, /) -> int:
        """That of the player who is left to move."""


@dataclass(frozen=True)
class Budget:
    positions: int = 120_000
    moves: int = 1_200_000
    # In the units of the graph's `work`.
    work: int = maxsize


def settle(start: Node, graph: Graph[Node], values: dict[Node, Value]) -> Steps[Unknown | None]:
    """Adds the value of all that can be reached, each after those that it leads to.

    Values that are there already cost nothing, and those added are right even if the search fails.
    """
    # The way down from the start. Each node has its options, and those still to be visited.
    path: list[tuple[Node, Sequence[Node], Iterator[Node]]] = []
    on_path: set[Node] = set()
    ahead = iter([start])
    while True:
        for node in ahead:
            if node in values:
                continue
            if node in on_path:
                return Unknown(Reason.CYCLE, node)
            if path:
                yield
            try:
                options = graph.options(node)
            except OutOfTimeError:
                # Whoever goes on with this search lists the node's moves again.
                ahead = chain([node], ahead)
                yield
                break
            path.append((node, options, ahead))
            on_path.add(node)
            ahead = iter(options)
            break
        else:
            if not path:
                return None
            node, options, ahead = path.pop()
            on_path.remove(node)
            if options:
                values[node] = _best(list(map(values.__getitem__, options)))
            else:
                values[node] = Value(graph.lead_at_end(node), 0)


def _best(options: list[Value]) -> Value:
    """Minimax. This is the option of the highest `rank`, found without ranking each one."""
    # The opponent's lowest lead, and of those the nearest to the end.
    best = min(options)
    if best.lead >= 0:
        best = max([option for option in options if option.lead == best.lead])
    return best.for_last_mover()
