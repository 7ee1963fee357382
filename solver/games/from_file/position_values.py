"""The values that an author may use as positions, their order, and how they are written."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeAlias

Node: TypeAlias = "int | str | tuple[Node, ...]"

# Without a limit, positions that grow for ever would fill the memory before the budget.
MOST_CHARACTERS = 1_000
_SHOWN_CHARACTERS = 60
_KINDS = frozenset({int, str, tuple})


def foreign_type(values: Sequence[Any]) -> type | None:
    """A type in or among the values that no node may have. It runs once for each node searched."""
    while kinds := set(map(type, values)):
        if not kinds <= _KINDS:
            return next(type(value) for value in values if type(value) not in _KINDS)
        if tuple not in kinds:
            break
        tuples = values if len(kinds) == 1 else (each for each in values if type(each) is tuple)
        values = list(chain.from_iterable(tuples))
    return None


def in_order(nodes: Sequence[Node]) -> list[Node]:
    """Each once, and in the same order in every process, as a set of strings is not."""
    distinct: set[Any] = set(nodes)
    try:
        return sorted(distinct)
    except TypeError:
        return sorted(distinct, key=_rank)


def _rank(node: Node) -> tuple[str, Any]:
    return type(node).__name__, tuple(map(_rank, node)) if isinstance(node, tuple) else node


def leaves(node: Node) -> Iterator[int | str]:
    if isinstance(node, tuple):
        yield from chain.from_iterable(map(leaves, node))
    else:
        yield node


def size(node: Node) -> int:
    """A rough measure, by which small cases come first."""
    return sum(abs(leaf) if isinstance(leaf, int) else len(leaf) for leaf in leaves(node))


def numbers_in(node: Node) -> tuple[int, ...] | None:
    """The node itself, if it is a tuple of nothing but integers."""
    if not isinstance(node, tuple):
        return None
    numbers = tuple(part for part in node if isinstance(part, int))
    return numbers if len(numbers) == len(node) else None


def is_too_long(node: Node) -> bool:
    try:
        return len(repr(node)) > MOST_CHARACTERS
    except (ValueError, RecursionError):
        return True


def shown(node: object) -> str:
    """Short enough for a message."""
    try:
        text = repr(node)
    except (ValueError, RecursionError):
        return "…"
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"
