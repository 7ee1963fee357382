"""The strategy for any game that has none of its own. It searches all that can be reached."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import islice
from typing import Any

from solver.core.induction import Budget
from solver.core.messages import N_
from solver.core.position import Position
from solver.core.search_budget import CostedGraph
from solver.core.search_cache import SearchCache
from solver.core.value import Unknown, Value, best_of, final_value, is_best_move

TOO_LARGE_OR_ENDLESS = N_(
    "Who wins is not known: the game is too large to search, or can go on for ever."
)
_MOVES_TRIED_UNSOLVED = 200


class UnsuitedGameError(TypeError):
    """The game breaks something that search relies on, so any answer might be wrong."""


class Search(SearchCache[Any]):
    """A strategy for any game in which the players alternate and every move can be listed.

    A game with lighter nodes than its positions gives their graph.
    """

    def __init__(self, budget: Budget | None = None, graph: CostedGraph[Any] | None = None) -> None:
        super().__init__(graph or _Positions(), budget or Budget())

    def node_of(self, position: Any) -> Hashable:
        node: Hashable = position
        return node

    def value(self, position: Position) -> Value | Unknown:
        return self.result(self.node_of(position))

    def why_not_known(self, position: Any) -> str:
        """For a position that has no value."""
        return str(TOO_LARGE_OR_ENDLESS)

    def best_moves(self, position: Position) -> Iterator[str]:
        if position.outcome():
            return iter(())
        value, moves = self.value(position), position.moves_to_search()
        if isinstance(value, Value):
            return (move for move in moves if is_best_move(value, self.value(position.play(move))))
        # Each move could cost a whole search, so only those that end the game are told apart.
        tried = islice(moves, _MOVES_TRIED_UNSOLVED)
        return best_of({move: final_value(position.play(move)) or value for move in tried})

    def unknown_in(self, line: Sequence[Position]) -> list[Unknown]:
        """For the positions at the start of a game that are not known. All the later ones are."""
        # The last comes first and alone, since it matters most if the request runs out of time.
        if isinstance(last := self.value(line[-1]), Unknown):
            return [last] * len(line)
        nodes = list(map(self.node_of, line))
        while nodes and isinstance(result := self.recalled(nodes[-1]), Value):
            nodes.pop()
        if not nodes:
            return []
        if isinstance(result, Unknown):
            return [result] * len(nodes)
        return [each for each in self.results(nodes[::-1])[::-1] if isinstance(each, Unknown)]


class _Positions:
    """Any game as a graph, with its positions for nodes."""

    def listing(self, position: Position, most: int) -> tuple[list[Position] | None, int]:
        moves = [] if position.outcome() else list(islice(position.moves_to_search(), most + 1))
        if len(moves) > most:
            return None, len(moves)
        options = list(map(position.play, moves))
        if any(option.to_move is position.to_move for option in options):
            raise UnsuitedGameError(f"The players must alternate, but do not after {position}.")
        return options, len(moves)

    def lead_at_end(self, position: Position) -> int:
        if (value := final_value(position)) is None:
            raise UnsuitedGameError(f"There is no move and no outcome in {position}.")
        return value.lead
