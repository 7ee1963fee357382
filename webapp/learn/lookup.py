"""Finds the lesson that a link names."""

from flask import abort

from solver.lessons.course import LESSONS
from solver.lessons.lesson import Lesson
from webapp.learn.own import lesson as own
from webapp.learn.own.draft import LessonDraft
from webapp.shell.links import Fields


def find_lesson(name: str, fields: Fields) -> tuple[Lesson, Fields]:
    """With the fields that all its links must carry."""
    if name in LESSONS:
        return LESSONS[name], {}
    if name != own.NAME or not (packed := fields.get("lesson")):
        abort(404)
    return own.lesson_of(LessonDraft.unpacked(packed)), {"lesson": packed}


def own_ids(name: str, fields: Fields) -> Fields:
    """What leads from a slide of an own lesson back to the lesson that a browser keeps."""
    return {key: fields[key] for key in ("slides", "id") if key in fields and name == own.NAME}
