"""A phone's page with the board on it.

A whole class asks for it at once, and most of those pages differ only in whose they are. So each
distinct view is rendered once, with blanks that are then filled in for each student.
"""

import secrets
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from flask import render_template, request, url_for
from markupsafe import escape

from solver.core.messages import _
from solver.lessons import voting
from solver.teaching.tasks.task import SUBMIT, Actions, Scene
from webapp.classroom import teacher_actions
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.polling import PollSettings, frame_of
from webapp.classroom.rooms import Room
from webapp.classroom.student_actions import works_alone
from webapp.classroom.students import Student
from webapp.classroom.voted_picture import bars, board, label
from webapp.learn.view import typing_form
from webapp.practice.attempt_page import hands_for
from webapp.shell import language
from webapp.shell.lettered_choices import LetteredChoice
from webapp.shell.responses import NO_TROUBLE, RefusedChange

# Random, so that no caption or rule can hold one.
_STAMP, _ID, _NAME = (secrets.token_hex(16) for _blank in range(3))


class OwnMark(NamedTuple):
    sentence: str
    is_perfect: bool


@dataclass(frozen=True)
class PhoneView:
    """All that the page shows, but for whose it is."""

    room: Room
    class_slide: ClassSlide
    round: int
    # Milliseconds between its requests for news.
    every: int
    vote: Actions
    own_mark: OwnMark | None
    can_show: bool
    animated: bool


def page(view: PhoneView, student: Student, stamp: str, trouble: RefusedChange) -> str:
    if trouble.message or trouble.typed:
        blank = _rendered(view, trouble)
    else:
        # Other students' votes change the room's news, and the page only once they are shown.
        room = view.room if view.room.is_revealed else replace(view.room, news=0)
        blank = _shared(replace(view, room=room), (request.script_root, language.fixed()))
    filled = blank.replace(_STAMP, stamp).replace(_ID, str(student.id))
    return filled.replace(_NAME, escape(student.name))


@lru_cache(64)
def _shared(view: PhoneView, _what_links_depend_on: tuple[str, str | None]) -> str:
    return _rendered(view, NO_TROUBLE)


def _rendered(view: PhoneView, trouble: RefusedChange) -> str:
    room, class_slide, vote = view.room, view.class_slide, view.vote
    scene, task, is_alone = (
        class_slide.scene,
        class_slide.slide.task,
        works_alone(room, class_slide),
    )
    marks = len(class_slide.attempt.actions) if scene.is_marking and not is_alone else None
    to = url_for("classroom.answer", code=room.code, student=_ID, round=view.round, marks=marks)
    has_earlier_marks = False
    if vote and scene.is_marking and not room.is_revealed:
        has_earlier_marks = vote != voting.spelled(class_slide.attempt, SUBMIT.action)
    tally = teacher_actions.tally(room) if room.is_revealed else None
    is_open = is_alone or (class_slide.is_voted_on and not room.is_revealed)
    # A number that was dragged stays in its box, and the picture draws it from there.
    ticked = dict.fromkeys(vote, "✓") if scene.clickable and not scene.is_marking else {}
    field = "answer" if is_open else None
    return render_template(
        "classroom/paused.html" if room.is_paused else "classroom/phone.html",
        frame=frame_of(room, "classroom.screen", to, class_slide),
        live=PollSettings(_STAMP, view.round, view.every),
        room=room,
        student={"id": _ID, "name": _NAME},
        trouble=trouble,
        view={},
        class_slide=class_slide,
        picture=board(class_slide, field, tally=tally, tags=ticked, animated=view.animated),
        hands=_hands(scene, is_vote=not is_alone) if is_open else [],
        is_open=is_open,
        is_alone=is_alone,
        typing=typing_form(class_slide.work),
        can_show=view.can_show,
        vote=() if has_earlier_marks else vote,
        has_earlier_marks=has_earlier_marks,
        vote_label=label(class_slide.attempt, vote) if vote and not scene.is_marking else "",
        tally=tally,
        bars=bars(class_slide, tally) if tally else [],
        own_mark=view.own_mark,
        settings=task.record.game.write(task.position(class_slide.attempt.whole)).settings,
    )


def _hands(scene: Scene, *, is_vote: bool) -> list[LetteredChoice]:
    hands = hands_for(scene, 0, projected=False)
    if is_vote and scene.is_marking:
        hands[-1] = replace(hands[-1], label=_("Hand in"))
    return hands
