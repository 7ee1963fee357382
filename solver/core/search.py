"""Solves any game from its rules alone, by backward induction over all that can be reached.

A position is known exactly when all that it leads to fits the budget. That depends on the position
alone, never on the clock or on earlier searches, so a link gives the same answer on every machine.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice
from typing import NamedTuple

from solver.core.position import Player, Position, Verdict

_TABLES_REMEMBERED = 16
_FAILURES_REMEMBERED = 256
_MOVES_TRIED_UNSOLVED = 1_000


@dataclass(frozen=True)
class Budget:
    positions: int = 120_000
    moves: int = 1_200_000


class Value(NamedTuple):
    winner: Player
    moves_left: int
    # None unless the players alternate, and every game is lost by the one who is left to move.
    grundy: int | None


Table = Mapping[Position, Value]


class Search:
    """A strategy for any game. It remembers its latest tables, and threads may share it."""

    def __init__(self, budget: Budget | None = None) -> None:
        self._budget = budget or Budget()
        self._tables: tuple[Table, ...] = ()
        self._failures: tuple[Position, ...] = ()

    def value(self, position: Position) -> Value | None:
        """None if the game is past the budget, or can go round in a circle."""
        for table in self._tables:
            if position in table:
                return table[position]
        if position in self._failures:
            return None
        if (found := solve(position, self._budget)) is None:
            self._failures = (position, *self._failures)[:_FAILURES_REMEMBERED]
            return None
        self._remember(found)
        return found[position]

    def verdict(self, position: Position) -> Verdict:
        value = self.value(position)
        return Verdict(value.winner, value.moves_left) if value else Verdict(None)

    def best_moves(self, position: Position) -> Iterator[str]:
        if position.outcome():
            return iter(())
        if value := self.value(position):
            onward = Verdict(value.winner, value.moves_left - 1)
            moves = position.moves_to_search()
            return (move for move in moves if self.verdict(position.play(move)) == onward)
        # A win on the spot needs no search. Failing that, nothing is known to be better.
        tried = list(islice(position.moves_to_search(), _MOVES_TRIED_UNSOLVED))
        return iter([move for move in tried if _wins_at_once(position, move)] or tried)

    def unknown_in(self, line: Sequence[Position]) -> int:
        """How many positions at the start of a game are not known. All the later ones are."""
        if self.value(line[0]):
            return 0
        if not self.value(line[-1]):
            return len(line)
        return bisect_left(line, True, key=lambda position: self.value(position) is not None)

    def _remember(self, table: Table) -> None:
        kept = [table, *self._tables][:_TABLES_REMEMBERED]
        while sum(map(len, kept)) > 2 * self._budget.positions:
            kept.pop()
        self._tables = tuple(kept)


def solve(start: Position, budget: Budget) -> Table | None:
    """The value of all that can be reached, each after those that it leads to."""
    values: dict[Position, Value] = {}
    # The positions on the way down from the start, each with its options.
    waiting: dict[Position, list[Position]] = {}
    stack, moves_allowed = [start], budget.moves
    while stack:
        position = stack[-1]
        if position in values:
            stack.pop()
        elif position in waiting:
            options = waiting.pop(stack.pop())
            values[position] = _settled(position, options, values)
        elif len(values) + len(waiting) == budget.positions:
            return None
        elif outcome := position.outcome():
            is_normal = outcome.winner is not position.to_move
            values[stack.pop()] = Value(outcome.winner, 0, 0 if is_normal else None)
        else:
            moves = islice(position.moves_to_search(), moves_allowed + 1)
            options = waiting[position] = list(map(position.play, moves))
            moves_allowed -= len(options)
            unsettled = [option for option in options if option not in values]
            if moves_allowed < 0 or not waiting.keys().isdisjoint(unsettled):
                return None
            stack += unsettled
    return values


def _settled(position: Position, options: list[Position], values: Table) -> Value:
    mover, known = position.to_move, [values[option] for option in options]
    numbers = {value.grundy for value in known}
    grundy = None
    if None not in numbers and all(option.to_move is not mover for option in options):
        grundy = next(number for number in count() if number not in numbers)
    if wins := [value.moves_left for value in known if value.winner is mover]:
        return Value(mover, min(wins) + 1, grundy)
    return Value(mover.other, max(value.moves_left for value in known) + 1, grundy)


def _wins_at_once(position: Position, move: str) -> bool:
    outcome = position.play(move).outcome()
    return outcome is not None and outcome.winner is position.to_move
