"""Tests a rule about pairs far past the table that search can fill, by comparing it with itself.

A true rule calls a position losing exactly when it calls every next position winning. That needs no
search. A near miss, such as 1.618 for the golden ratio, breaks it at the edge of the rule's losing
positions, so only that edge is followed outwards.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import product
from typing import NamedTuple

from solver.core.errors import InputError
from solver.games.from_file.chart_ranges import is_pair
from solver.games.from_file.errors import GameFileError
from solver.games.from_file.rules import FileRules
from solver.teaching.derived.charts import Pair

_MOST_PAIRS, _MOST_MOVES = 15_000, 400_000
# How far apart, in each number, two losing positions on one edge may be.
_LONGEST_STEP = 4
# Where positions have more moves than this, asking the rule about each would use up the budget.
_FEW_MOVES = 50


class Contradiction(NamedTuple):
    pair: Pair
    # The rule calls both this and `pair` losing. None where it calls `pair` winning, and every
    # next position too.
    target: Pair | None


def find_contradiction(
    rules: FileRules, says_winning: Callable[[Pair], bool], small_losing: Iterable[Pair]
) -> Contradiction | None:
    """The rule is known to be right on the table whose losing positions are given."""
    # No game need reach these pairs, so the walk just ends where the file or the rule breaks down.
    with suppress(GameFileError, InputError):
        return _Walk(rules, says_winning, small_losing).first_contradiction()
    return None


class _Walk:
    def __init__(
        self, rules: FileRules, says_winning: Callable[[Pair], bool], small_losing: Iterable[Pair]
    ) -> None:
        self._rules, self._says_winning = rules, says_winning
        self._losing, self._winning = set(small_losing), set[Pair]()
        self._pairs_left, self._moves_left = _MOST_PAIRS, _MOST_MOVES

    def first_contradiction(self) -> Contradiction | None:
        for pair in self._edge():
            moves_before = self._moves_left
            if found := self._check(pair):
                return found
            if moves_before - self._moves_left <= _FEW_MOVES:
                beside = map(self._check, self._winning_beside(pair))
                if found := next(filter(None, beside), None):
                    return found
        return None

    def _edge(self) -> Iterator[Pair]:
        """The losing pairs that have a winning one beside them, smallest first, from the rim."""
        rim = max(map(max, self._losing), default=0) - _LONGEST_STEP
        met = {pair for pair in self._losing if max(pair) >= rim}
        waiting = sorted((sum(pair), pair) for pair in met)
        while waiting and self._pairs_left > 0 and self._moves_left > 0:
            pair = heappop(waiting)[1]
            if not self._winning_beside(pair):
                continue
            yield pair
            for onward in self._nearest_onward(pair):
                if onward not in met:
                    met.add(onward)
                    heappush(waiting, (sum(onward), onward))

    def _nearest_onward(self, pair: Pair) -> list[Pair]:
        a, b = pair
        for step in range(1, _LONGEST_STEP + 1):
            square = product(range(a, a + step + 1), range(b, b + step + 1))
            if found := [each for each in square if each != pair and self._is_losing(each)]:
                return found
        return []

    def _winning_beside(self, pair: Pair) -> list[Pair]:
        a, b = pair
        beside = ((a - 1, b), (a + 1, b), (a, b - 1), (a, b + 1))
        return [each for each in beside if min(each) >= 0 and not self._is_losing(each)]

    def _check(self, pair: Pair) -> Contradiction | None:
        targets = self._rules.targets(pair)
        self._moves_left -= len(targets)
        if self._is_losing(pair):
            known = (each for each in targets if each in self._losing and is_pair(each))
            target = next(known, None)
            return None if target is None else Contradiction(pair, target)
        if targets and all(is_pair(each) and not self._is_losing(each) for each in targets):
            return Contradiction(pair, None)
        return None

    def _is_losing(self, pair: Pair) -> bool:
        if pair not in self._losing and pair not in self._winning:
            self._pairs_left -= 1
            (self._winning if self._says_winning(pair) else self._losing).add(pair)
        return pair in self._losing
