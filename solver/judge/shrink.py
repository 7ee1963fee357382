"""Makes a failure small: moves to any simpler case that fails too, for as long as there is one."""

import time
from collections.abc import Callable, Iterable, Iterator

from solver.core.position import P
from solver.judge.report import Failure

_MOST_PLACES = 4
_SHORT = 16


def shrink(
    failure: Failure,
    simpler: Callable[[P], Iterable[P]],
    attempt: Callable[[P], Failure | None],
    seconds: float,
) -> Failure:
    deadline = time.monotonic() + seconds
    # Hashes, because a position can take megabytes.
    tried: set[int] = set()
    candidates = iter(simpler(failure.record.start))
    while time.monotonic() < deadline and (candidate := next(candidates, None)) is not None:
        if (key := hash(candidate)) not in tried:
            tried.add(key)
            if smaller := attempt(candidate):
                failure, candidates = smaller, iter(simpler(candidate))
    return failure


def cuts(length: int, keep: int) -> Iterator[tuple[int, int]]:
    """Spans to cut out of a sequence, longest first, that leave at least `keep` items.

    Their sizes are powers of two, so most keep the length's parity, on which these games turn.
    """
    for power in reversed(range(max(length - keep, 0).bit_length())):
        size = 1 << power
        last = length - size
        if length <= _SHORT:
            starts: Iterable[int] = range(last, -1, -1)
        else:
            starts = (last * place // (_MOST_PLACES - 1) for place in reversed(range(_MOST_PLACES)))
        yield from ((start, start + size) for start in dict.fromkeys(starts))
