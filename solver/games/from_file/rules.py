"""The author's rules as a graph of nodes, checked at every call, and as positions to play."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from solver.core import limits, time_limit
from solver.core.caching import cached_property
from solver.core.errors import IllegalMoveError, InputError
from solver.core.messages import N_, _, sentences
from solver.core.position import Outcome, Player
from solver.games.from_file import errors, parsing, position_values
from solver.games.from_file.errors import INTERRUPTIONS, GameFileError
from solver.games.from_file.position_values import Node, shown

# More different moves than this are past the budget for positions, so the rest are never asked for.
MOST_MOVES = 150_000
_MOVES_LISTED = 1_000
_NODES_REMEMBERED = 512
_SAMPLE_POSITIONS = 200
# Fitted to the time that the examples take, and games of numbers, pairs and strings.
_WORK_A_POSITION, _WORK_A_MOVE, _WORK_A_PART, _LETTERS_A_PART = 40, 3, 2, 12


@dataclass(frozen=True, eq=False)
class FileRules:
    """One version of a file."""

    path: Path
    summary: str
    start: Node
    moves: Callable[[Node], Any]
    misere: bool

    def listing(self, node: Node, most: int) -> tuple[list[Node] | None, int]:
        found = self._called(node, MOST_MOVES + 1)
        options = position_values.in_order(found) if len(found) <= MOST_MOVES else None
        return None if options and len(options) > most else options, _work(node, len(found))

    def lead_at_end(self, node: Node) -> int:
        return 1 if self.misere else -1

    @cached_property
    def is_over(self) -> Callable[[Node], bool]:
        return lru_cache(maxsize=_NODES_REMEMBERED)(lambda node: not self._called(node, 1))

    def targets(self, node: Node, most: int = MOST_MOVES) -> list[Node]:
        """Where the first moves that the author gives lead."""
        return position_values.in_order(self._called(node, most))

    @cached_property
    def sample(self) -> tuple[Node, ...]:
        """The nodes nearest the start, which show with no search what the game's are like."""
        found = [self.start]
        for node in found:
            if len(found) >= _SAMPLE_POSITIONS:
                break
            found += [each for each in self.targets(node, _SAMPLE_POSITIONS) if each not in found]
        return tuple(found)

    @cached_property
    def listed(self) -> Callable[[Node], Mapping[str, Node]]:
        """A node's first moves, by name. A page asks for the same few many times."""

        def listed(node: Node) -> Mapping[str, Node]:
            return {self.move_to(each): each for each in self.targets(node, _MOVES_LISTED)}

        return lru_cache(maxsize=_NODES_REMEMBERED)(listed)

    def move_to(self, node: Node) -> str:
        if position_values.is_too_long(node) or len(move := repr(node)) > limits.MOVE_CHARACTERS:
            raise self._too_long(node, limits.MOVE_CHARACTERS)
        return move

    def _called(self, node: Node, most: int) -> list[Node]:
        if position_values.is_too_long(node):
            raise self._too_long(node, position_values.MOST_CHARACTERS)
        try:
            given = self.moves(node)
            is_series = hasattr(given, "__iter__") and not isinstance(given, str)
            found = list(islice(given, most)) if is_series else []
        except INTERRUPTIONS:
            raise
        except BaseException as error:
            time_limit.check()
            advice = errors.unlike_the_start(node, self.start)
            raise errors.raised(self.path, error, node, advice) from None
        # The author's own `except` may have swallowed the error, and left out some moves.
        time_limit.check()
        if not is_series and given is not None:
            cause = _(
                "From {position}, moves gave one {kind}. It must yield each next position, or "
                "return a list of them.",
                position=shown(node),
                kind=type(given).__name__,
            )
            raise GameFileError(self.path, cause)
        if kind := position_values.foreign_type(found):
            cause = _(
                "From {position}, moves gave a position with the type {kind} in it.",
                position=shown(node),
                kind=kind.__name__,
            )
            wrong = next(each for each in found if position_values.foreign_type([each]) is kind)
            raise GameFileError(self.path, sentences(cause, errors.not_a_move(wrong, kind, node)))
        return found

    def _too_long(self, node: Node, limit: int) -> GameFileError:
        cause = _(
            "The position {position} is longer than the limit of {limit:,} characters. "
            "Write positions more briefly, and see that they do not grow for ever.",
            position=shown(node),
            limit=limit,
        )
        return GameFileError(self.path, cause)


def _work(node: Node, moves: int) -> int:
    """A long position costs more: `moves` looks at each part, and copies them all for each move."""
    parts = _parts(node)
    return _WORK_A_POSITION + (moves + parts // 2) * (_WORK_A_MOVE + _WORK_A_PART * parts)


def _parts(node: Node) -> int:
    """Beyond the first."""
    if isinstance(node, int):
        return 0
    text = repr(node)
    return text.count(",") + len(text) // _LETTERS_A_PART


@dataclass(frozen=True)
class FilePosition:
    """A move is the next node, written as Python writes it."""

    rules: FileRules = field(repr=False)
    node: Node
    to_move: Player = Player.FIRST

    def outcome(self) -> Outcome | None:
        if not self.rules.is_over(self.node):
            return None
        if self.rules.misere:
            reason = N_("{player} cannot move, and in this game that wins.", player=self.to_move)
            return Outcome(self.to_move, reason)
        return Outcome(self.to_move.other, N_("{player} cannot move.", player=self.to_move))

    def moves_to_search(self) -> Iterator[str]:
        listed = self.rules.listed(self.node)
        yield from listed
        moves = map(self.rules.move_to, self.rules.targets(self.node))
        yield from (move for move in moves if move not in listed)

    def spell(self, move: str) -> str:
        if move in self.rules.listed(self.node):
            return move
        return repr(parsing.read_node(move, like=self.node))

    def play(self, move: str) -> "FilePosition":
        target = self.rules.listed(self.node).get(move)
        if target is None:
            target = parsing.read_node(move, like=self.node)
            if target not in self.rules.targets(self.node):
                raise self._refusal(target)
        return FilePosition(self.rules, target, self.to_move.other)

    def _refusal(self, target: Node) -> InputError:
        if self.rules.listing(self.node, MOST_MOVES)[0] is None:
            return IllegalMoveError(
                _(
                    "Only the first {most:,} moves from {position} can be played, and none of "
                    "them leads to {target}.",
                    most=MOST_MOVES,
                    position=shown(self.node),
                    target=shown(target),
                )
            )
        return IllegalMoveError(
            _(
                "No move leads from {position} to {target}.",
                position=shown(self.node),
                target=shown(target),
            )
        )
