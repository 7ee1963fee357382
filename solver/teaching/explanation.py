"""An explanation is data: chapters of steps, any of which can be made without the others."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from solver.core.errors import InputError
from solver.core.game import P
from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import quoted
from solver.games import catalogue
from solver.teaching.coach import Figure
from solver.teaching.listing import Listing


@dataclass(frozen=True)
class Question:
    """A prediction to make before a step, over a figure that does not give it away."""

    prompt: str
    choices: tuple[str, ...]
    answer: str
    figure: Figure
    # True where the step makes no sense unless the learner has tried first.
    always: bool = False


@dataclass(frozen=True)
class Step(Generic[P]):
    text: str
    figure: Figure
    # The start of a line of the listing, and what its names hold there.
    line: str = ""
    values: Mapping[str, object] = field(default_factory=dict)
    question: Question | None = None
    # A game that has reached the figure's position, if it is not the one being explained.
    game: Record[P] | None = None


@dataclass(frozen=True)
class Chapter(Generic[P]):
    """Links name a chapter and a key, so they survive the addition of a step."""

    name: str
    title: str
    keys: Sequence[str]
    step: Callable[[str], Step[P]]
    # The chapter in which a click on part of this one's pictures finds that part's step.
    jumps_to: str = ""
    # The index of a stride's next stop, forwards (1) or back (−1), and the stride's name.
    stride: Callable[[int, int], int] | None = None
    stride_name: str = ""


def chapter_of(name: str, title: str, steps: Mapping[str, Step[P]]) -> Chapter[P]:
    """A chapter that is small enough to write out at once."""
    return Chapter(name, title, tuple(steps), steps.__getitem__)


@dataclass(frozen=True)
class Explanation(Generic[P]):
    chapters: Sequence[Chapter[P]]
    listing: Listing

    def __len__(self) -> int:
        return sum(len(chapter.keys) for chapter in self.chapters)

    def locate(self, index: int) -> tuple[Chapter[P], str]:
        for chapter in self.chapters:
            if index < len(chapter.keys):
                return chapter, chapter.keys[index]
            index -= len(chapter.keys)
        raise IndexError(index)

    def step(self, index: int) -> Step[P]:
        chapter, key = self.locate(index)
        return chapter.step(key)

    def index(self, name: str, key: str | None = None) -> int:
        """The number, from 0, of a chapter's step; of its first step if no key is given."""
        before = 0
        for chapter in self.chapters:
            if chapter.name == name:
                try:
                    return before + (0 if key is None else chapter.keys.index(key))
                except ValueError:
                    raise InputError(
                        f"The chapter “{chapter.title}” has no step {quoted(key or '')}."
                    ) from None
            before += len(chapter.keys)
        raise InputError(f"This explanation has no chapter {quoted(name)}.")


def explain(record: Record[P], view: Settings) -> Explanation[P]:
    """Explains the position that a game has reached."""
    explanation: Explanation[P] = catalogue.part(record.game.name, "explanation", "explain")(
        record, view
    )
    return explanation
