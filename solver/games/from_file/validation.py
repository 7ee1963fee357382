"""Which of a visitor's positions the author's function is given."""

import inspect
import sys
from types import FrameType
from typing import Any

from solver.core import time_limit
from solver.core.errors import InputError
from solver.core.messages import _, sentences
from solver.core.search import Search
from solver.games.from_file import parsing, position_values
from solver.games.from_file.errors import GameFileError, TooLongError
from solver.games.from_file.position_values import Node, shown
from solver.games.from_file.rules import FileRules

LARGEST_NUMBER = 10**18
# A function that returns its moves makes them all at once, however many there are.
LARGEST_UNLESS_YIELDED = 10**6
_ALWAYS_SMALL = 10_000
_MOST_LINES_RUN = 200_000
_MOVES_TRIED = 1_000


def admit(text: str, rules: FileRules, search: Search) -> Node:
    if not text.strip():
        return rules.start
    node = parsing.read_node(text, like=rules.start)
    if node == rules.start:
        return node
    # The game itself may lead to other types, and its own links must open.
    if not parsing.has_types_of(node, rules.start):
        if node in rules.sample or node in search.table(rules.start):
            return node
        raise parsing.unlike(text, rules.start)
    largest, authors = _largest_number(node), _largest_number(rules.start)
    is_lazy = inspect.isgeneratorfunction(rules.moves)
    limit = max(authors, LARGEST_NUMBER if is_lazy else LARGEST_UNLESS_YIELDED)
    if largest > limit:
        raise InputError(_("A number in this game can be at most {limit:,}.", limit=limit))
    try:
        if largest > max(authors, _ALWAYS_SMALL):
            _try_briefly(rules, node)
        rules.listed(node)
    except GameFileError as error:
        refusal = _("This game’s rules do not work for {position}.", position=shown(node))
        raise InputError(sentences(refusal, str(error))) from None
    return node


def _largest_number(node: Node) -> int:
    return max(
        (abs(leaf) for leaf in position_values.leaves(node) if isinstance(leaf, int)), default=0
    )


def _try_briefly(rules: FileRules, node: Node) -> None:
    """A loop over the divisors of 10^18 would never end. Lines are counted, as seconds vary."""
    lines, is_in_a_check = iter(range(_MOST_LINES_RUN)), False

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal is_in_a_check
        # What a check runs depends on the clock, and is not the author's.
        if frame.f_code is time_limit.check.__code__:
            is_in_a_check = event != "return"
        elif not is_in_a_check and next(lines, None) is None:
            raise TooLongError
        return count

    former = sys.gettrace()
    sys.settrace(count)
    try:
        rules.targets(node, _MOVES_TRIED)
    except TooLongError:
        raise InputError(
            _(
                "{position} is too large for this game: its moves take too long to list.",
                position=shown(node),
            )
        ) from None
    finally:
        sys.settrace(former)
