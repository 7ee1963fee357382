"""What a class, its questions and its answers are called, so that no two can be confused."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from babel.dates import format_skeleton, format_time

from solver.core.messages import _
from solver.teaching.tasks.play_moves import BeatTheComputer
from webapp.classroom import names, rooms, students
from webapp.classroom.activities import title_of
from webapp.classroom.answers import AskedQuestion
from webapp.classroom.current_slide import UNAVAILABLE, ClassSlide
from webapp.classroom.rooms import ClassState, Room
from webapp.shell import language


class ClassSummary(NamedTuple):
    """What tells one class from another."""

    room: Room
    activities: list[str]
    start: str
    students: int

    @classmethod
    def of(cls, room: Room) -> "ClassSummary":
        activities = list(of_activities(room).values())
        return cls(room, activities, of_start(room), students.joined(room))


def of_activities(room: Room) -> dict[int, str]:
    """By their ids, the earliest first. Of two with one title, the second ends in “(2)”."""
    titles: dict[int, str] = {}
    for activity, link in rooms.links(room).items():
        try:
            title = str(title_of(link))
        except UNAVAILABLE:
            title = _("A game that is no longer on this server")
        titles[activity] = names.distinct(title, titles.values())
    return titles


def of_start(room: Room) -> str:
    """Its day and time, on the server's clock."""
    began, locale = datetime.fromtimestamp(room.opened), language.chosen()
    day = format_skeleton("MMMEd", began, locale=locale)
    return f"{day} · {format_time(began, 'short', locale=locale)}"


def of_questions(room: Room, questions: Sequence[AskedQuestion]) -> dict[AskedQuestion, str]:
    """A game that is played again can reach another “move 2”, which is then “move 2 (2)”."""
    activities = of_activities(room)
    titles: dict[AskedQuestion, str] = {}
    for question in questions:
        title = _of_question(room, question, activities[question.activity])
        titles[question] = names.distinct(title, titles.values())
    return titles


def _of_question(room: Room, question: AskedQuestion, activity: str) -> str:
    step, number = len(question.asked) + 1, question.slide
    title = _("{activity}, slide {number}", activity=activity, number=number)
    with suppress(*UNAVAILABLE):
        class_slide = ClassSlide.of(room, ClassState(question.activity, number))
        if class_slide.activity.length > 1:
            fields = {"activity": activity, "number": number, "title": class_slide.slide.title}
            title = _("{activity}, slide {number}: {title}", **fields)
        elif question.is_vote and isinstance(class_slide.slide.task, BeatTheComputer):
            return _("{activity}, move {step}", activity=activity, step=step)
        else:
            title = activity
        if class_slide.is_pair_work:
            return title
    if not question.is_vote:
        return _("{title}, at their own pace", title=title)
    return title if step == 1 else _("{title}, step {step}", title=title, step=step)
