"""Practice puzzles.

A puzzle is its kind, its level and its games. An attempt is a list of actions, and what the
learner sees is a pure function of the two, so that a link can hold it all.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Any, Generic, TypeVar

from solver.core.errors import InputError
from solver.core.formatting import listed, quoted
from solver.core.game import Game
from solver.core.messages import N_, Words, _
from solver.core.options import Settings
from solver.core.position import P, Player
from solver.core.record import Record
from solver.teaching.figures import Figure
from solver.teaching.presenter import Choice, Presenter

Mark = TypeVar("Mark")

LEVELS = range(1, 4)
_DRAWS_FOR_A_NEW_PUZZLE = 12
# Among the rules that a kind draws under: draw as when codes were first printed on sheets.
FIRST_EDITION = "first_edition"
SUBMIT = Choice("submit", N_("Check my answer"))
SIDES = tuple(Choice(player.lower(), N_("Go {player}", player=player)) for player in Player)


@dataclass(frozen=True)
class Scene:
    prompt: str
    figure: Figure
    feedback: str = ""
    # None until the attempt has ended.
    correct: bool | None = None
    # True after a mistake that did not end the attempt.
    slipped: bool = False
    choices: Sequence[Choice] = ()
    # Further actions for a show of hands, where the answer is otherwise clicked or typed.
    suggestions: Sequence[Choice] = ()
    clickable: bool = False
    entry_label: str | None = None
    # Which of the puzzle's games to explain, if the learner asks.
    subject: int = 0
    # How many of the figure's last moves came of the latest action.
    fresh_moves: int = 0
    # The side that the learner is playing against the computer.
    you: Player | None = None
    # The game in which the next action is a move, if it is one.
    turn: Record[Any] | None = None
    # The one right choice, where a wrong one would not end the attempt.
    right: str = ""
    # The parts that are marked so far, each as the action that marks it.
    marked: frozenset[str] = frozenset()
    # True where a part can be given either colour, and `marked` holds the losing ones.
    has_two_colours: bool = False

    @property
    def is_marking(self) -> bool:
        """While clicks only make marks, which are handed in together."""
        return SUBMIT in self.choices


@dataclass(frozen=True)
class PrintedPuzzle:
    """A puzzle as it is printed, and its part of the answer key."""

    question: str
    figure: Figure
    answer: str
    answer_figure: Figure
    # False where the answer is marked on the picture, and so needs no line.
    is_written: bool = True


@dataclass(frozen=True)
class Puzzle(Generic[P]):
    kind: "PuzzleKind[P]"
    level: int
    # Games, not positions, because a start cannot say that an offer is waiting.
    games: tuple[Record[P], ...]

    @property
    def position(self) -> P:
        return self.games[0].position

    def scene(self, actions: Sequence[str] = ()) -> Scene:
        return self.kind.scene(self, actions)


class PuzzleKind(ABC, Generic[P]):
    name: str
    title: Words
    games_needed = 1

    @abstractmethod
    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[P], ...]:
        """Games that suit the level, drawn so that no fixed answer beats chance."""

    def draw_new(
        self, level: int, rng: Random, rules: Settings, earlier: Collection[Puzzle[P]]
    ) -> Puzzle[P]:
        """One that is not among the earlier ones, unless a tiny game has no more to give."""
        for _attempt in range(_DRAWS_FOR_A_NEW_PUZZLE):
            if (puzzle := Puzzle(self, level, self.draw(level, rng, rules))) not in earlier:
                break
        return puzzle

    @abstractmethod
    def is_sound(self, puzzle: Puzzle[P]) -> bool:
        """Whether a puzzle from a link is of a workable size and has a solution."""

    @abstractmethod
    def scene(self, puzzle: Puzzle[P], actions: Sequence[str]) -> Scene:
        """Raises InputError for an action that the puzzle does not allow."""

    @abstractmethod
    def paper(self, puzzle: Puzzle[P]) -> PrintedPuzzle: ...

    def spell(self, entry: str) -> str:
        """The action that a typed answer stands for."""
        return entry

    def label(self, action: str) -> str:
        """For an answer that is neither a move nor one of the choices."""
        return action


def draw_puzzles(
    choice: Sequence[PuzzleKind[P]], level: int, rng: Random, rules: Settings
) -> Iterator[Puzzle[P]]:
    """Puzzles, taking the kinds in turn. They differ, unless a tiny game has no more to give."""
    seen: set[Puzzle[P]] = set()
    for kind in cycle(choice):
        seen.add(puzzle := kind.draw_new(level, rng, rules, seen))
        yield puzzle


def chosen(action: str, choices: Sequence[Choice]) -> int:
    """The index of the choice that an action names."""
    actions = [choice.action for choice in choices]
    if action not in actions:
        raise InputError(
            _(
                "{answer} is not an answer here; use {answers}.",
                answer=quoted(action),
                answers=listed(actions, "or"),
            )
        )
    return actions.index(action)


def chosen_side(action: str) -> Player:
    return list(Player)[chosen(action, SIDES)]


def winning_side(record: Record[P]) -> str:
    """The action that chooses it; empty if it is not known."""
    return (record.winner() or "").lower()


def only_action(actions: Sequence[str]) -> str:
    if len(actions) > 1:
        raise InputError(_("This puzzle has already been answered."))
    return actions[0]


def before_submitting(actions: Sequence[str]) -> tuple[Sequence[str], bool]:
    """The marks made, and whether they have been submitted."""
    if SUBMIT.action in actions[:-1]:
        raise InputError(_("This puzzle has already been answered."))
    submitted = SUBMIT.action in actions
    return actions[: len(actions) - submitted], submitted


def toggled(marks: Sequence[Mark]) -> frozenset[Mark]:
    """What stays marked when a second click takes a mark away."""
    return frozenset(mark for mark in marks if marks.count(mark) % 2)


def duel(game: Game[P], start: P, learner: Player, moves: Sequence[str]) -> Record[P]:
    """The learner's moves, each answered by the same best move every time."""

    def answered(record: Record[P]) -> Record[P]:
        if record.over or record.position.to_move is learner:
            return record
        return record.play(game.best_move(record.position))

    record = answered(Record.replay(game, start))
    for move in moves:
        record = answered(record.play(move))
    return record


def latest_reply(presenter: Presenter[P], record: Record[P], learner: Player) -> str:
    """The computer's last move in a duel; empty if it did not move last."""
    if not record.moves or (before := record.positions[-2]).to_move is learner:
        return ""
    return presenter.tell_move(before, record.moves[-1], _("The computer"), analysed=False)
