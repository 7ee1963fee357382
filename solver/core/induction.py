"""Backward induction over any game in which the players take turns.

A *node* is whatever stands for a position. The lighter it is, the more positions a second can hold.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, compress, count, filterfalse
from operator import not_
from sys import maxsize
from typing import NamedTuple, Protocol, TypeVar

from solver.core.time_limit import OutOfTimeError, Steps

Node = TypeVar("Node", bound=Hashable)


class Graph(Protocol[Node]):
    def options(self, node: Node, /) -> Sequence[Node]:
        """Where one move can lead; nowhere once the game is over."""

    def wins_at_end(self, node: Node, /) -> bool:
        """Whether the player who is left to move has won."""


@dataclass(frozen=True)
class Budget:
    positions: int = 120_000
    moves: int = 1_200_000
    # In the units of the graph's `work`.
    work: int = maxsize


class Value(NamedTuple):
    """For the player to move, when the winner hurries and the loser stalls."""

    is_winning: bool
    moves_left: int
    # None unless every game from here is lost by the one who is left to move.
    grundy: int | None


class StopReason(Enum):
    CIRCLE = auto()
    TOO_MANY_POSITIONS = auto()
    TOO_MANY_MOVES = auto()
    TOO_MUCH_WORK = auto()
    # One position has more moves than the whole budget, and perhaps no end of them.
    ENDLESS_MOVES = auto()
    # The only one that depends on the machine, and so the only one that is never remembered.
    OUT_OF_TIME = auto()


class Unsolved(NamedTuple):
    obstacle: StopReason
    # Where the search met it.
    node: Hashable


_WON, _LOST = Value(True, 0, None), Value(False, 0, 0)


def mex(numbers: Iterable[int | None]) -> int:
    """The least number, from 0 up, that is not among these."""
    return next(filterfalse(set(numbers).__contains__, count()))


def settle(start: Node, graph: Graph[Node], values: dict[Node, Value]) -> Steps[Unsolved | None]:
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
                return Unsolved(StopReason.CIRCLE, node)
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
                values[node] = _value(set(map(values.__getitem__, options)))
            else:
                values[node] = _WON if graph.wins_at_end(node) else _LOST


def _value(options: set[Value]) -> Value:
    wins, lengths, numbers = zip(*options, strict=True)
    grundy = None if None in numbers else mex(numbers)
    if all(wins):
        return Value(False, max(lengths) + 1, grundy)
    return Value(True, min(compress(lengths, map(not_, wins))) + 1, grundy)
