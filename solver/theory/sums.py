"""Games side by side, of which a move changes one."""

from collections.abc import Collection, Iterable
from functools import reduce
from itertools import count, filterfalse
from operator import xor


def mex(numbers: Iterable[int]) -> int:
    """The least number, from 0 up, that is not among these."""
    return next(filterfalse(set(numbers).__contains__, count()))


def nim_sum(numbers: Iterable[int]) -> int:
    """The XOR of the parts' Grundy numbers. The mover loses exactly when it is 0."""
    return reduce(xor, numbers, 0)


def wins_misere_nim(heaps: Collection[int]) -> bool:
    """Bouton's rule: as in normal play, until only single sticks are left."""
    if max(heaps, default=0) <= 1:
        return sum(heaps) % 2 == 0
    return nim_sum(heaps) != 0
