"""Search over the author's own nodes, which need no move to be written and no player to move."""

from collections.abc import Iterator, Mapping
from typing import Any

from solver.core import time_limit
from solver.core.caching import cached_property
from solver.core.induction import Budget
from solver.core.messages import _, sentences
from solver.core.search import Search
from solver.core.time_limit import OutOfTimeError, Steps
from solver.core.value import Reason, Unknown, Value, is_best_move
from solver.games.from_file.position_values import Node, leaves, shown
from solver.games.from_file.rules import MOST_MOVES, FilePosition, FileRules

# A page's search takes a second or so. Nobody waits behind a command, so it has no such limit.
PAGE_BUDGET, COMMAND_BUDGET = Budget(work=10_000_000), Budget()
_LONG_GAME, _MANY_MOVES = 1_000, 200


class NodeSearch(Search):
    def __init__(self, rules: FileRules, budget: Budget = PAGE_BUDGET) -> None:
        super().__init__(budget, rules)
        self._rules = rules

    def node_of(self, position: FilePosition) -> Node:
        return position.node

    @cached_property
    def reached(self) -> Mapping[Node, Value]:
        """What the file's start leads to, the end first: all of it, or as much as is cheap."""
        return self.table(self._rules.start) or self.survey([self._rules.start], {})

    def best_moves(self, position: Any) -> Iterator[str]:
        value = self.value(position)
        if isinstance(value, Unknown):
            return super().best_moves(position)
        targets = self._rules.targets(position.node)
        best = [node for node in targets if is_best_move(value, self.result(node))]
        # None is best only if `moves` gives other answers at other times.
        return map(self._rules.move_to, best or targets)

    def why_not_known(self, position: FilePosition) -> str:
        unknown = self.result(position.node)
        if not isinstance(unknown, Unknown) or unknown.reason is Reason.OUT_OF_TIME:
            return _(
                "Who wins is not known: the search ran out of time. If you try again, it goes on "
                "from where it stopped."
            )
        if unknown.reason is Reason.CYCLE:
            return _(
                "Who wins is not known: the game has a cycle. From {position}, moves can lead "
                "back to the same position.",
                position=shown(unknown.node),
            )
        if unknown.reason is Reason.ENDLESS_MOVES:
            return _(
                "Who wins is not known: the moves from {position} seem endless. There are more "
                "than {most:,}.",
                position=shown(unknown.node),
                most=MOST_MOVES,
            )
        too_large = _(
            "Who wins is not known: the game from {position} is too large for the search’s "
            "budget of {positions:,} positions and {moves:,} moves.",
            position=shown(position.node),
            positions=self._budget.positions,
            moves=self._budget.moves,
        )
        if unknown.reason is Reason.TOO_MUCH_WORK:
            too_large = _(
                "Who wins is not known: the game from {position} is too large for a page to "
                "search. The command “lastmove solve” searches for longer.",
                position=shown(position.node),
            )
        try:
            return sentences(too_large, time_limit.search(self._runaway(position.node)))
        except OutOfTimeError:
            return too_large

    def _runaway(self, start: Node) -> Steps[str]:
        """The usual slip is a move that is allowed below 0, so that the game never ends."""
        if _is_negative(start):
            return ""
        node = start
        for _move in range(_LONG_GAME):
            targets = self._rules.targets(node, _MANY_MOVES)
            if not 0 < len(targets) < _MANY_MOVES:
                return ""
            node = targets[0]
            yield
        if not _is_negative(node):
            return ""
        return _(
            "Moves can go below 0, and on to {position}. Should the game have ended sooner?",
            position=shown(node),
        )


def _is_negative(node: Node) -> bool:
    return any(isinstance(leaf, int) and leaf < 0 for leaf in leaves(node))
