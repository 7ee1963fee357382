"""One search's way through a game, with what each node cost."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Generic, Protocol

from solver.core.induction import Budget, Node, settle
from solver.core.time_limit import Steps
from solver.core.value import Reason, Unknown, Value


class CostedGraph(Protocol[Node]):
    def listing(self, node: Node, most: int, /) -> tuple[Sequence[Node] | None, int]:
        """Where one move can lead, or None if there are too many; and the work of listing them.

        The work is a count, which is the same on every machine.
        """

    def lead_at_end(self, node: Node, /) -> int: ...


class _StopError(Exception):
    def __init__(self, unknown: Unknown) -> None:
        self.unknown = unknown


class BudgetedGraph(Generic[Node]):
    """A graph that stops its search at the end of the budget, or at any earlier failure."""

    def __init__(
        self,
        graph: CostedGraph[Node],
        values: dict[Node, Value],
        failures: Mapping[Node, Unknown],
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

    def follow(self, start: Node) -> Steps[Unknown | None]:
        try:
            cycle = yield from settle(start, self, self._values)
        except _StopError as error:
            return error.unknown
        self.is_hopeless = cycle is not None
        return cycle

    def options(self, node: Node) -> Sequence[Node]:
        options, work = self._graph.listing(node, self._budget.moves)
        moves = self._budget.moves if options is None else len(options)
        self._visits[node] = len(self._values), moves, work
        self._moves += moves
        self._work += work
        if options is None:
            self.is_hopeless = True
            raise _StopError(Unknown(Reason.ENDLESS_MOVES, node))
        if self._failures and not self._failures.keys().isdisjoint(options):
            self.is_hopeless = True
            raise _StopError(next(filter(None, map(self._failures.get, options))))
        if reason := _excess(self._budget, len(self._visits), self._moves, self._work):
            raise _StopError(Unknown(reason, node))
        return options

    def lead_at_end(self, node: Node) -> int:
        return self._graph.lead_at_end(node)

    def excess(self, budget: Budget) -> Reason | None:
        return _excess(budget, len(self._visits), self._moves, self._work)

    def unsettled(self) -> list[Node]:
        """The way from the start to where the search stopped."""
        return [node for node in self._visits if node not in self._values]

    def too_large(self, budget: Budget) -> dict[Node, Unknown]:
        """The nodes under which the search met more than a budget holds, the deepest first."""
        order = [*self._values, *reversed(self.unsettled())]
        firsts, each_moves, each_work = zip(*map(self._visits.__getitem__, order), strict=True)
        moves, work = [0, *accumulate(each_moves)], [0, *accumulate(each_work)]
        found: dict[Node, Unknown] = {}
        # All that was settled between a node's first visit and its last lies under it.
        for end, (node, first) in enumerate(zip(order, firsts, strict=True), 1):
            under = end - first, moves[end] - moves[first], work[end] - work[first]
            if reason := _excess(budget, *under):
                found[node] = Unknown(reason, node)
        return found


def _excess(budget: Budget, positions: int, moves: int, work: int) -> Reason | None:
    if positions > budget.positions:
        return Reason.TOO_MANY_POSITIONS
    if moves > budget.moves:
        return Reason.TOO_MANY_MOVES
    return Reason.TOO_MUCH_WORK if work > budget.work else None
