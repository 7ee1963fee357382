"""A spot in a class, worked out. All its phones ask for the same few at once, so those are kept."""

from dataclasses import dataclass, replace
from functools import lru_cache
from gettext import NullTranslations
from random import Random
from typing import Self
from urllib.parse import parse_qsl, urlencode

from solver.core.errors import InputError
from solver.core.explorer import RulesError
from solver.core.messages import language
from solver.core.work import OutOfTimeError
from solver.games import catalogue
from solver.lessons import voting
from solver.lessons.attempt import Attempt
from solver.lessons.lesson import Slide
from solver.lessons.lesson import Stage as Doing
from solver.lessons.tasks.task import Actions
from solver.teaching.puzzle import Scene
from webapp.classroom import rooms
from webapp.classroom.activities import Activity, path_of, read_stored
from webapp.classroom.answers import Question
from webapp.classroom.rooms import Room, Spot
from webapp.learn.work import Work

# Why a stored spot may not be worked out: its game's file has gone or changed, or is too slow.
UNAVAILABLE = (InputError, RulesError, OutOfTimeError)


@dataclass(frozen=True)
class _Source:
    """All that an activity's slides depend on."""

    activity: int
    opened: float
    language: NullTranslations
    # A game's file may be saved at any time, and then shows at the teacher's next click.
    edition: int


@dataclass(frozen=True)
class Stage:
    source: _Source
    number: int
    fields: str

    @classmethod
    def of(cls, room: Room, spot: Spot) -> Self:
        edition = room.version if catalogue.FILES else 0
        source = _Source(spot.activity, room.opened, language(), edition)
        stage = cls(source, spot.slide, spot.attempt)
        return stage if not spot.attempt or stage._can_be_replayed() else stage.on_slide(spot.slide)

    @classmethod
    def asking(cls, room: Room, question: Question) -> Self:
        start = cls.of(room, Spot(question.activity, question.slide))
        return start.at(voting.after(start.attempt, question.asked))

    @property
    def activity(self) -> Activity:
        return _activity(self.source)

    @property
    def slide(self) -> Slide:
        return _slide(self.source, self.number)

    @property
    def work(self) -> Work:
        return _work(self)

    @property
    def attempt(self) -> Attempt:
        return self.work.attempt

    @property
    def scene(self) -> Scene:
        return self.attempt.scene

    @property
    def question(self) -> Question:
        return Question(self.source.activity, self.number, self.attempt.actions)

    @property
    def whole_slide(self) -> Question:
        """What a student who works alone is asked."""
        return Question(self.source.activity, self.number, is_vote=False)

    @property
    def is_pair_work(self) -> bool:
        return self.slide.stage is Doing.PAIRS

    @property
    def is_voted_on(self) -> bool:
        return not self.is_pair_work and voting.is_question(self.scene)

    @property
    def is_last(self) -> bool:
        return self.number == self.activity.length

    @property
    def link(self) -> str:
        """The public page that shows the same."""
        return path_of(self.activity.link_at(self.number, self.work))

    def spot(self, round_: int = 0) -> Spot:
        return Spot(self.source.activity, self.number, self.fields, round_)

    def with_work(self, work: Work) -> Self:
        return replace(self, fields=urlencode(work.fields()))

    def at(self, attempt: Attempt) -> Self:
        return self.with_work(self.work.at(attempt))

    def on_slide(self, number: int) -> Self:
        return replace(self, number=max(1, min(number, self.activity.length)), fields="")

    def ballot(self, action: str) -> Actions:
        """The answer that an action gives. Raises InputError if it is not allowed."""
        return _ballot(self, action)

    def mark(self, answer: Actions) -> bool | None:
        return _mark(self, answer)

    def still_allows(self, answer: Actions) -> bool:
        """A game's file may have changed since the answer was stored."""
        try:
            if catalogue.FILES:
                voting.check(self.attempt, answer)
        except InputError:
            return False
        return True

    def _can_be_replayed(self) -> bool:
        try:
            return not catalogue.FILES or bool(self.scene)
        except InputError:
            return False


@lru_cache(32)
def _activity(source: _Source) -> Activity:
    return read_stored(rooms.link_of(source.activity))


@lru_cache(128)
def _slide(source: _Source, number: int) -> Slide:
    return _activity(source).slide(number)


@lru_cache(256)
def _work(stage: Stage) -> Work:
    # A made-up game is the same for the whole class.
    chance = Random(f"{stage.source.opened} {stage.source.activity} {stage.number}")
    return Work.read(stage.slide, dict(parse_qsl(stage.fields)), chance)


@lru_cache(256)
def _ballot(stage: Stage, action: str) -> Actions:
    voting.check(stage.attempt, (action,))
    return voting.spelled(stage.attempt, action)


@lru_cache(256)
def _mark(stage: Stage, answer: Actions) -> bool | None:
    return voting.judge(stage.attempt, answer)
