"""Remembers what one game's searches have settled, and what they could not.

A node is known exactly when all that it leads to fits the budget and has no cycle. That depends on
the node alone, never on the machine or on earlier searches, so a link gives the same answer
anywhere. A request may run out of time before it has that answer: see `solver.core.time_limit`.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from itertools import islice
from sys import maxsize
from typing import Generic

from solver.core import time_limit
from solver.core.induction import Budget, Node
from solver.core.search_budget import BudgetedGraph, CostedGraph
from solver.core.shared_searches import SharedSearches
from solver.core.time_limit import OutOfTimeError, Steps
from solver.core.value import Reason, Unknown, Value

_TABLES_REMEMBERED = 16
# A search that goes this far past the budget shows many nodes to be past it, and not only its own.
_OVERRUN = 1.1
_SURVEY = Budget(positions=60_000, moves=900_000)


class RulesError(Exception):
    """The rules themselves are at fault, and not the input. Its text is fit for any visitor."""

    def __init__(self, message: str, for_author: str) -> None:
        super().__init__(message)
        self.for_author = for_author


@dataclass(frozen=True)
class _Findings(Generic[Node]):
    # By the nodes that each began from. A table holds all that its own nodes lead to.
    tables: dict[tuple[Node, ...], Mapping[Node, Value]] = field(default_factory=dict)
    failures: dict[Node, Unknown] = field(default_factory=dict)


class SearchCache(Generic[Node]):
    """Threads may share it."""

    def __init__(self, graph: CostedGraph[Node], budget: Budget) -> None:
        self._graph, self._budget = graph, budget
        # Replaced and never changed, so that it needs no lock. The latest table is first.
        self._remembered = _Findings[Node]()
        self._searches = SharedSearches[_Findings[Node]]()
        self._surveys = SharedSearches[dict[Node, Value]]()

    def result(self, node: Node) -> Value | Unknown:
        return self.recalled(node) or self.results([node])[0]

    def results(self, line: Sequence[Node]) -> list[Value | Unknown]:
        """For nodes that each have a move to the one before. One search serves them all."""
        try:
            found = self._explored(tuple(line))
        except OutOfTimeError:
            if not time_limit.accepts_unknown():
                raise
            found = _Findings(failures={n: Unknown(Reason.OUT_OF_TIME, n) for n in line})
        seen = self._seen_by_request()
        seen.tables.update(found.tables)
        seen.failures.update({n: found.failures[n] for n in line if n in found.failures})
        table = found.tables.get(tuple(line), {})
        return [table.get(node) or found.failures[node] for node in line]

    def recalled(self, node: Node) -> Value | Unknown | None:
        """With no search."""
        seen = self._seen_by_request()
        for findings in (seen, self._remembered):
            for starts, table in findings.tables.items():
                if node in table:
                    seen.tables[starts] = table
                    return table[node]
            if node in findings.failures:
                return findings.failures[node]
        return None

    def table(self, node: Node) -> Mapping[Node, Value]:
        """All that a node leads to, each after its options; nothing if the node is not known."""
        if isinstance(result := self.result(node), Unknown):
            if result.reason is Reason.OUT_OF_TIME:
                raise OutOfTimeError
            return {}
        starts = (node,)
        table = self._seen_by_request().tables.get(starts) or self._remembered.tables.get(starts)
        return table or self._explored(starts).tables[starts]

    def survey(self, nodes: Iterable[Node], given: Mapping[Node, Value]) -> dict[Node, Value]:
        """The values given, with as many more as one small budget can settle on the way to these.

        No game need reach these nodes, so one where the rules break down is only left out.
        """
        wanted = tuple(nodes)
        return self._surveys.result((wanted, len(given)), self._survey(wanted, given))

    def _seen_by_request(self) -> _Findings[Node]:
        """What this request has seen, which must not change under it when others search."""
        notes = time_limit.notes()
        findings: _Findings[Node] = notes.get(self) or notes.setdefault(self, _Findings())
        return findings

    def _explored(self, line: tuple[Node, ...]) -> _Findings[Node]:
        return self._searches.result(line, self._search(line))

    def _search(self, line: tuple[Node, ...]) -> Steps[_Findings[Node]]:
        budget, table, failures = self._budget, dict[Node, Value](), dict[Node, Unknown]()
        graph = BudgetedGraph(
            self._graph, table, self._remembered.failures, _scaled(budget, _OVERRUN)
        )
        # Each node leads to all that the earlier ones do, so the search's totals are its own.
        for index, node in enumerate(line):
            known = len(table)
            stop = yield from graph.follow(node)
            if stop and graph.is_hopeless:
                failures = dict.fromkeys([*graph.unsettled(), *line[index:]], stop)
            elif reason := graph.excess(budget):
                failures = graph.too_large(budget)
                failures |= {each: Unknown(reason, each) for each in line[index:]}
            if failures:
                table = dict(islice(table.items(), known))
                break
        found = _Findings({line: table} if table else {}, failures)
        self._remember(found)
        return found

    def _remember(self, found: _Findings[Node]) -> None:
        before, most = self._remembered, 2 * self._budget.positions
        tables = [*found.tables.items(), *before.tables.items()][:_TABLES_REMEMBERED]
        while sum(len(table) for _starts, table in tables) > most:
            tables.pop()
        failures = before.failures
        if found.failures:
            forgotten = max(0, len(failures) - most)
            failures = dict(islice(failures.items(), forgotten, None)) | found.failures
        self._remembered = _Findings(dict(tables), failures)

    def _survey(
        self, nodes: Sequence[Node], given: Mapping[Node, Value]
    ) -> Steps[dict[Node, Value]]:
        values, failures = dict(given), dict[Node, Unknown]()
        positions, moves, effort = _SURVEY.positions, _SURVEY.moves, self._budget.work
        for node in nodes:
            if node in values:
                continue
            # Half is kept back, so that one endless node leaves something for the others.
            share = Budget(positions // 2, moves // 2, effort // 2)
            if min(share.positions, share.moves, share.work) <= 0:
                break
            graph = BudgetedGraph(self._graph, values, failures, share)
            with suppress(RulesError):
                yield from graph.follow(node)
            failures |= dict.fromkeys(graph.unsettled(), Unknown(Reason.TOO_MANY_MOVES, node))
            spent = graph.spent
            positions, moves = positions - spent.positions, moves - spent.moves
            effort -= spent.work
            yield
        return values


def _scaled(budget: Budget, factor: float) -> Budget:
    return Budget(*(min(round(limit * factor), maxsize) for limit in astuple(budget)))
