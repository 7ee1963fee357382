"""How a class has done. The table, the CSV and a phone's own mark are all made of these cells."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solver.core.messages import Labelled, pgettext
from solver.lessons import voting
from webapp.classroom import answers, marking, students, titles
from webapp.classroom.answers import AskedQuestion, StoredAnswer
from webapp.classroom.current_slide import UNAVAILABLE, ClassSlide
from webapp.classroom.rooms import ClassState, Room
from webapp.classroom.student_actions import class_state_of
from webapp.classroom.students import Student
from webapp.classroom.voted_picture import label

WRONG_IN_A_ROW = 2
IDLE_MINUTES = 3


class Result(Labelled, StrEnum):
    RIGHT = "right"
    MENDED = "mended"
    WRONG = "wrong"
    ANSWERED = "answered"
    HIDDEN = "hidden"
    NONE = "none"

    @classmethod
    def of(cls, tries: Sequence[StoredAnswer]) -> "Result":
        marks = [each.is_right for each in tries if each.is_right is not None]
        if marks:
            return cls.RIGHT if marks[0] else cls.MENDED if any(marks) else cls.WRONG
        if any(each.needs_mark for each in tries):
            return cls.HIDDEN
        return cls.ANSWERED if tries else cls.NONE

    @property
    def is_marked(self) -> bool:
        return self in (Result.RIGHT, Result.MENDED, Result.WRONG)

    @property
    def label(self) -> str:
        return {
            Result.RIGHT: pgettext("a student’s result", "right"),
            Result.MENDED: pgettext("a student’s result", "wrong, then right"),
            Result.WRONG: pgettext("a student’s result", "wrong"),
            Result.ANSWERED: pgettext("a student’s result", "not marked"),
            Result.HIDDEN: pgettext("a student’s result", "voted"),
            Result.NONE: "",
        }[self]


class Score(NamedTuple):
    """Of some cells: how many were right first time, and how many have a mark."""

    right: int
    marked: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Score":
        return cls(results.count(Result.RIGHT), sum(result.is_marked for result in results))


class Mistake(NamedTuple):
    answer: StoredAnswer
    # Of a whole attempt, this is its last action.
    label: str
    students: int
    # How far into a whole attempt it came, from 1.
    step: int
    is_only_slow: bool


class Column(NamedTuple):
    title: str
    score: Score
    commonest_mistake: Mistake | None


class StudentRow(NamedTuple):
    student: Student
    results: list[Result]
    is_stuck: bool
    # At their own pace, the slide that they are on.
    slide: int | None

    @property
    def score(self) -> Score:
        return Score.of(self.results)


@dataclass(frozen=True)
class Results:
    columns: list[Column]
    rows: list[StudentRow]


def results(room: Room, *, is_projected: bool = False) -> Results:
    """On the projector, the marks of a vote that is still open would give its answer away."""
    marking.mark_waiting(room)
    given = [_unmarked(a) if is_projected and a.is_open else a for a in answers.find(room)]
    by_question = _by_question(given)
    by_student = defaultdict(list)
    for answer in given:
        by_student[answer.student].append(answer)
    # The sort is stable, so a slide's votes stay in the order in which they were first asked.
    questions = sorted(by_question, key=lambda each: (each.activity, each.slide, not each.is_vote))
    rows = [_row(room, each, by_student[each.id], questions) for each in students.everyone(room)]
    columns = [
        Column(
            title,
            Score.of([row.results[index] for row in rows]),
            _commonest_mistake(room, by_question[question]),
        )
        for index, (question, title) in enumerate(titles.of_questions(room, questions).items())
    ]
    return Results(columns, rows)


def own_score(room: Room, student: Student) -> Score:
    tries = _by_question(answers.find(room, student=student.id))
    return Score.of(list(map(Result.of, tries.values())))


def own_votes(room: Room, student: Student, class_slide: ClassSlide) -> list[list[StoredAnswer]]:
    """The student's marked tries at each vote on the way here; none if they have voted since."""
    votes = answers.find(room, student=student.id, is_vote=True)
    if not votes or not votes[-1].question.leads_to(class_slide.question):
        return []
    on_the_way = [each for each in votes if each.question.leads_to(class_slide.question)]
    if any(each.needs_mark or each.is_open for each in on_the_way):
        return []
    return [tries for tries in _by_question(on_the_way).values() if Result.of(tries).is_marked]


def _unmarked(answer: StoredAnswer) -> StoredAnswer:
    return answer._replace(is_right=None, needs_mark=True)


def _by_question(given: Iterable[StoredAnswer]) -> dict[AskedQuestion, list[StoredAnswer]]:
    tries = defaultdict(list)
    for answer in given:
        tries[answer.question].append(answer)
    return tries


def _row(
    room: Room, student: Student, own: Sequence[StoredAnswer], questions: Sequence[AskedQuestion]
) -> StudentRow:
    tries = _by_question(own)
    is_working = room.at_own_pace and not room.has_ended
    return StudentRow(
        student,
        [Result.of(tries.get(question, ())) for question in questions],
        not room.has_ended and _is_stuck(room, student, own),
        class_state_of(room, student).slide if is_working else None,
    )


def _is_stuck(room: Room, student: Student, own: Sequence[StoredAnswer]) -> bool:
    marks = [each.is_right for each in own if each.is_right is not None]
    if marks[-WRONG_IN_A_ROW:] == [False] * WRONG_IN_A_ROW:
        return True
    if not room.at_own_pace or room.is_paused or not student.has_device:
        return False
    class_state = class_state_of(room, student)
    on_slide = AskedQuestion(class_state.activity, class_state.slide, is_vote=False)
    is_done = any(each.question == on_slide and each.is_right is not False for each in own)
    is_idle = time.time() - max(student.acted, room.changed) > IDLE_MINUTES * 60
    return is_idle and not is_done and not _asks_nothing(room, class_state.slide)


def _asks_nothing(room: Room, slide: int) -> bool:
    """Such a slide, as a step of an explanation may be, is finished as soon as it is reached."""
    with suppress(*UNAVAILABLE):
        return ClassSlide.of(room, ClassState(room.lead.activity, slide)).attempt.is_over
    return False


def _commonest_mistake(room: Room, given: Sequence[StoredAnswer]) -> Mistake | None:
    wrong = {(each.student, each.actions): each for each in given if each.is_right is False}
    for actions, count in Counter(actions for _student, actions in wrong).most_common(1):
        answer = next(each for each in wrong.values() if each.actions == actions)
        with suppress(*UNAVAILABLE):
            attempt = ClassSlide.asking(room, answer.question).attempt
            step = 1 if attempt.scene.is_marking else len(actions)
            is_only_slow = voting.is_only_slow(attempt, actions)
            return Mistake(answer, label(attempt, actions), count, step, is_only_slow)
    return None


def progress(room: Room, slides: range) -> Counter[int]:
    """How many students have done each of these slides of the activity in hand."""
    attempts = answers.find(room, activity=room.lead.activity, is_vote=False)
    done = {(each.student, each.question.slide) for each in attempts if each.is_right is not False}
    places = {
        student.id: class_state_of(room, student).slide for student in students.everyone(room)
    }
    for slide in slides:
        reached = {(student, slide) for student, place in places.items() if place >= slide}
        if reached and _asks_nothing(room, slide):
            done |= reached
    return Counter(slide for _student, slide in done)
