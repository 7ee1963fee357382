"""Who is asking, and whether they may come in."""

import secrets
import unicodedata
from dataclasses import dataclass

from solver.core.messages import _
from webapp.classroom import cookie, database, rooms, students, wrong_codes
from webapp.classroom.refusals import ClassError
from webapp.classroom.rooms import Room
from webapp.classroom.students import Student


@dataclass(frozen=True)
class Visitor:
    room: Room
    student: Student | None = None
    is_teacher: bool = False
    # On a teacher's second device, which the class cannot see.
    is_private: bool = False


def read_code(typed: str) -> str:
    """The digits of any script, with any spaces or dashes."""
    digits = (unicodedata.decimal(c, None) for c in typed[: wrong_codes.LONGEST_TYPED_CODE])
    return "".join(str(digit) for digit in digits if digit is not None)


def visitor(code: str) -> Visitor:
    """Members always get in. Anyone else must not be guessing."""
    room, person = rooms.find(code), cookie.person()
    if room:
        sql = "SELECT is_private FROM teachers WHERE room = ? AND person = ?"
        if row := database.row(sql, room.id, person):
            return Visitor(room, is_teacher=True, is_private=bool(row["is_private"]))
        if sharers := students.on_device(room, person):
            return Visitor(room, next((each for each in sharers if each.has_device), None))
    wrong_codes.refuse_guessing(room)
    if room:
        return Visitor(room)
    wrong_codes.note(code)
    raise ClassError(_("No class has that code. It may have been mistyped, or deleted."), 404)


def member(code: str) -> Visitor:
    if not ((found := visitor(code)).is_teacher or found.student):
        raise ClassError(_("Join the class first."), 403)
    return found


def teacher(code: str) -> Visitor:
    if not (found := visitor(code)).is_teacher:
        raise ClassError(_("Only the class’s teacher can do that."), 403)
    return found


def unlocked(code: str, key: str) -> Room:
    """The key is enough, even on a phone that the teacher tried as a student and then removed."""
    room = rooms.find(code)
    if room and secrets.compare_digest(key.encode(), room.key.encode()):
        return room
    visitor(code)
    raise ClassError(_("This private link is cut short, or has been replaced."), 403)
