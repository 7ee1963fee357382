"""One search's way through a game, with what each node cost."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Generic, Protocol

from solver.core.induction import Budget, Node, StopReason, Unsolved, Value, settle
from solver.core.time_limit import Steps


class CostedGraph(Protocol[Node]):
    def listing(self, node: Node, most: int, /) -> tuple[Sequence[Node] | None, int]:
        """Where one move can lead, or None if there are too many; and the work of listing them.

        The work is a count, which is the same on every machine.
        """

    def wins_at_end(self, node: Node, /) -> bool: ...


class _StopError(Exception):
    def __init__(self, unsolved: Unsolved) -> None:
        self.unsolved = unsolved


class BudgetedGraph(Generic[Node]):
    """A graph that stops its search at the end of the budget, or at any earlier failure."""

    def __init__(
        self,
        graph: CostedGraph[Node],
        values: dict[Node, Value],
        failures: Mapping[Node, Unsolved],
        budget: Budget,
    ) -> None:
        self._graph, self._values, self._failures, self._budget = graph, values, failures, budget
        # For each node met: how many had been settled by then, its moves, and their work.
        self._visits: dict[Node, tuple[int, int, int]] = {}
        self._moves = self._work = 0
        # Whether it stopped for a reason that no larger budget would mend.
        self.is_hopeless = False

    @property
    def spent(self) -> Budget:
        return Budget(len(self._visits), self._moves, self._work)

    def follow(self, start: Node) -> Steps[Unsolved | None]:
        try:
            circle = yield from settle(start, self, self._values)
        except _StopError as error:
            return error.unsolved
        self.is_hopeless = circle is not None
        return circle

    def options(self, node: Node) -> Sequence[Node]:
        options, work = self._graph.listing(node, self._budget.moves)
        moves = self._budget.moves if options is None else len(options)
        self._visits[node] = len(self._values), moves, work
        self._moves += moves
        self._work += work
        if options is None:
            self.is_hopeless = True
            raise _StopError(Unsolved(StopReason.ENDLESS_MOVES, node))
        if self._failures and not self._failures.keys().isdisjoint(options):
            self.is_hopeless = True
            raise _StopError(next(filter(None, map(self._failures.get, options))))
        if obstacle := _excess(self._budget, len(self._visits), self._moves, self._work):
            raise _StopError(Unsolved(obstacle, node))
        return options

    def wins_at_end(self, node: Node) -> bool:
        return self._graph.wins_at_end(node)

    def excess(self, budget: Budget) -> StopReason | None:
        return _excess(budget, len(self._visits), self._moves, self._work)

    def unsettled(self) -> list[Node]:
        """The way from the start to where the search stopped."""
        return [node for node in self._visits if node not in self._values]

    def too_large(self, budget: Budget) -> dict[Node, Unsolved]:
        """The nodes under which the search met more than a budget holds, the deepest first."""
        order = [*self._values, *reversed(self.unsettled())]
        firsts, each_moves, each_work = zip(*map(self._visits.__getitem__, order), strict=True)
        moves, work = [0, *accumulate(each_moves)], [0, *accumulate(each_work)]
        found: dict[Node, Unsolved] = {}
        # All that was settled between a node's first visit and its last lies under it.
        for end, (node, first) in enumerate(zip(order, firsts, strict=True), 1):
            under = end - first, moves[end] - moves[first], work[end] - work[first]
            if obstacle := _excess(budget, *under):
                found[node] = Unsolved(obstacle, node)
        return found


def _excess(budget: Budget, positions: int, moves: int, work: int) -> StopReason | None:
    if positions > budget.positions:
        return StopReason.TOO_MANY_POSITIONS
    if moves > budget.moves:
        return StopReason.TOO_MANY_MOVES
    return StopReason.TOO_MUCH_WORK if work > budget.work else None
