"""Solves any game from its rules alone, by backward induction over all that can be reached."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import Any

from solver.core.induction import Budget, Unsolved, Value
from solver.core.messages import _
from solver.core.position import Position, Verdict
from solver.core.search_budget import CostedGraph
from solver.core.search_cache import SearchCache

_MOVES_TRIED_UNSOLVED = 200


class Search(SearchCache[Any]):
    """A strategy for any game. One with lighter nodes than its positions gives their graph."""

    def __init__(self, budget: Budget | None = None, graph: CostedGraph[Any] | None = None) -> None:
        super().__init__(graph or _Positions(), budget or Budget())

    def node_of(self, position: Any) -> Hashable:
        node: Hashable = position
        return node

    def value(self, position: Position) -> Value | None:
        """None if the game is past the budget, or can go round in a circle."""
        result = self.result(self.node_of(position))
        return result if isinstance(result, Value) else None

    def why_not_known(self, position: Any) -> str:
        """For a position that has no value."""
        return _("Who wins is not known: the game is too large to search, or can go on for ever.")

    def verdict(self, position: Position) -> Verdict:
        return verdict_of(self.value(position), position)

    def best_moves(self, position: Position) -> Iterator[str]:
        if position.outcome():
            return iter(())
        if value := self.value(position):
            onward = Verdict(verdict_of(value, position).winner, value.moves_left - 1)
            moves = position.moves_to_search()
            return (move for move in moves if self.verdict(position.play(move)) == onward)
        # A win on the spot needs no search. Failing that, nothing is known to be better.
        tried = list(islice(position.moves_to_search(), _MOVES_TRIED_UNSOLVED))
        return iter([move for move in tried if _wins_at_once(position, move)] or tried)

    def unknown_in(self, line: Sequence[Position]) -> int:
        """How many positions at the start of a game are not known. All the later ones are."""
        # The last comes first and alone, since it matters most if the request runs out of time.
        if not self.value(line[-1]):
            return len(line)
        nodes = list(map(self.node_of, line))
        while nodes and isinstance(result := self.recalled(nodes[-1]), Value):
            nodes.pop()
        if not nodes or result:
            return len(nodes)
        return sum(isinstance(each, Unsolved) for each in self.results(nodes[::-1]))


def verdict_of(value: Value | None, position: Position) -> Verdict:
    if value is None:
        return Verdict(None)
    mover = position.to_move
    return Verdict(mover if value.is_winning else mover.other, value.moves_left)


class _Positions:
    """Any game as a graph, with its positions for nodes."""

    def listing(self, position: Position, most: int) -> tuple[list[Position] | None, int]:
        moves = [] if position.outcome() else list(islice(position.moves_to_search(), most + 1))
        return None if len(moves) > most else list(map(position.play, moves)), len(moves)

    def wins_at_end(self, position: Position) -> bool:
        outcome = position.outcome()
        return outcome is not None and outcome.winner is position.to_move


def _wins_at_once(position: Position, move: str) -> bool:
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner is position.to_move
