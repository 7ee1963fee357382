"""What lets a class's screen keep up with the class."""

import time
from dataclasses import replace
from typing import NamedTuple

from flask import url_for

from solver.core.messages import _
from webapp.classroom.access import Visitor
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.rooms import Room
from webapp.shell.frame import Frame

# Milliseconds between a screen's requests for news. A large class asks less often.
BRISK, STEADY = 500, 1000
# With no news, a student can become stuck and the laptop can change its network address.
_SECONDS_BETWEEN_LOOKS = 15


class PollSettings(NamedTuple):
    """What a page's script needs to keep up."""

    stamp: str
    round: int
    every: int = BRISK


def stamp(visitor: Visitor) -> str:
    """Changes whenever the visitor's screens do, and takes no more than what is already read."""
    room = visitor.room
    if visitor.student:
        return f"{room.version}.{visitor.student.news}"
    is_timed = room.at_own_pace or room.is_inviting
    clock = int(time.time()) // _SECONDS_BETWEEN_LOOKS if is_timed else 0
    return f"{room.version}.{room.news}.{clock}"


def frame_of(
    room: Room, page: str, posts_to: str = "", class_slide: ClassSlide | None = None
) -> Frame:
    title, link = _("Class {code}", code=room.spaced_code), url_for(page, code=room.code)
    frame = Frame(title, page="class", link=link, posts_to=posts_to, irreversible=True)
    if not class_slide:
        return frame
    task = class_slide.slide.task
    goal = class_slide.slide.presenter.goal(task.position(class_slide.attempt.whole))
    return replace(frame, game=task.record.game.name, goal=goal)
