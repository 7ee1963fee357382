"""What every task has.

As in a puzzle, an attempt is a list of actions, and what the learner sees is a pure function of
it. So a link can hold an attempt, and anyone's can be marked on the server.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from solver.core.limits import MOVE_CHARACTERS
from solver.core.record import Record
from solver.games import catalogue
from solver.teaching.presenter import Presenter
from solver.teaching.puzzle import PrintedPuzzle, Scene

Actions = tuple[str, ...]


class Task(ABC):
    # False where there is only something to do, and no way to be wrong.
    is_marked = True
    # True where the choices are lines of a program.
    has_code_choices = False
    longest_action = MOVE_CHARACTERS

    def __init__(self, record: Record[Any]) -> None:
        self.record = record

    @property
    def presenter(self) -> Presenter[Any]:
        return catalogue.teaching(self.record.game.name).presenter

    @abstractmethod
    def scene(self, actions: Actions) -> Scene:
        """Its prompt, if it has one, follows the slide's sentence at first, and later replaces it.

        Raises InputError for an action that the task does not allow.
        """

    @abstractmethod
    def next_action(self, actions: Actions) -> str | None:
        """The best way on, in an attempt that has not ended; None if only the paper can show it."""

    @abstractmethod
    def paper(self) -> PrintedPuzzle:
        """Its question follows the slide's sentence, and may be empty."""

    def position(self, actions: Actions) -> Any:
        """One with the rules that the task is under."""
        return self.record.position

    def opening(self, rng: Random) -> Actions:
        """What chance does before the learner acts."""
        return ()

    def hints(self, actions: Actions) -> Sequence[str]:
        return ()

    def retried(self, actions: Actions) -> Actions:
        """Where another try starts from, after a wrong answer."""
        return ()

    def spell(self, entry: str) -> str:
        """The action that a typed answer stands for."""
        return entry

    def standard(self, action: str) -> str:
        """The same for all allowed actions that are one answer, as a count of votes needs."""
        return action

    def label(self, action: str) -> str:
        """For a typed answer that is not a move."""
        return action
