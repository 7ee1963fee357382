"""Who wins is fixed from the start.

A stuck string alternates two letters, so its length is odd exactly when its ends are equal. The
ends never change, so the parity of the number of moves is known before any is made.
"""

from collections.abc import Iterator

from solver.core.position import Verdict
from solver.games.letters.rules import Letters, Word


def ends_equal(word: Word) -> bool:
    return word[0] == word[-1]


def mover_wins(word: Word) -> bool:
    return (len(word) % 2 == 1) != ends_equal(word)


def verdict(letters: Letters) -> Verdict:
    winner = letters.to_move if mover_wins(letters.word) else letters.to_move.other
    return Verdict(winner, 0 if letters.outcome() else None)


def best_moves(letters: Letters) -> Iterator[str]:
    return letters.moves_to_search()
