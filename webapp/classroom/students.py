"""A class's students, as they are stored. Several can take turns with one browser."""

import sqlite3
import time
from dataclasses import dataclass
from typing import Self

from solver.core.messages import _
from webapp.classroom import answers, names, rooms
from webapp.classroom.answers import StoredAnswer
from webapp.classroom.database import insert, number, row, rows, transaction, write
from webapp.classroom.refusals import ClassError, TooLateError
from webapp.classroom.rooms import ClassState, Room
from webapp.shell import limits


@dataclass(frozen=True)
class Student:
    id: int
    name: str
    acted: float
    # Marks not yet handed in, or pair work: whatever lasts only as long as the teacher's question.
    draft: ClassState | None
    # Where they got to at their own pace.
    own: ClassState | None
    # False once they have passed their device to someone else.
    has_device: bool
    # Grows whenever they do anything, and is never the same for two students of a class.
    news: int

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        draft, own = (
            ClassState.read(row[name]) if row[name] else None for name in ("draft", "own")
        )
        has_device = bool(row["has_device"])
        return cls(row["id"], row["name"], row["acted"], draft, own, has_device, row["news"])


def on_device(room: Room, person: str) -> list[Student]:
    """Those who joined in this browser. Refuses one whose students have all been removed."""
    found = rows(
        "SELECT * FROM students WHERE room = ? AND person = ? ORDER BY id", room.id, person
    )
    remaining = [Student.of(each) for each in found if each["name"] is not None]
    if found and not remaining:
        raise ClassError(_("The teacher has removed you from this class."), 403)
    return remaining


def everyone(room: Room) -> list[Student]:
    found = rows("SELECT * FROM students WHERE room = ? AND name IS NOT NULL ORDER BY id", room.id)
    return list(map(Student.of, found))


def joined(room: Room) -> int:
    return number("SELECT count(name) FROM students WHERE room = ?", room.id)


def names_taken(room: Room, but: Student | None = None) -> list[str]:
    sql = "SELECT name FROM students WHERE room = ? AND id != ? AND name IS NOT NULL"
    return [each["name"] for each in rows(sql, room.id, but.id if but else 0)]


def join(room: Room, person: str, typed: str, *, is_newcomer: bool) -> None:
    """Where the browser has a student already, a newcomer takes over. Anyone else is renamed."""
    name = names.tidy(typed)
    with transaction():
        student = next((each for each in on_device(room, person) if each.has_device), None)
        new_name = names.distinct(name, names_taken(room, but=student))
        if student and (not name or new_name == student.name):
            return
        if student and not is_newcomer:
            _change(room, student.id, name=new_name)
            return
        refuse_newcomer(room, person)
        taken = names_taken(room)
        name = names.distinct(name or names.generated(person, taken), taken)
        sql = "INSERT INTO students (room, person, name, acted, has_device) VALUES (?, ?, ?, 0, 0)"
        _give_device(room, person, insert(sql, room.id, person, name))


def refuse_newcomer(room: Room, person: str) -> None:
    """Raises the reason, if one more student cannot join in this browser."""
    if not rooms.find(room.code):
        raise TooLateError
    if room.has_ended:
        raise ClassError(_("This class has ended."), 403)
    if room.is_locked:
        raise ClassError(_("The teacher has locked this class. Ask them to let you in."), 403)
    if row(
        "SELECT 1 FROM students WHERE room = ? AND person = ? AND name IS NULL", room.id, person
    ):
        cause = _(
            "The teacher has removed a student who used this device, so nobody new can use it."
        )
        raise ClassError(cause, 403)
    if len(on_device(room, person)) >= limits.STUDENTS_A_BROWSER:
        cause = _("At most {most} students can share a device.", most=limits.STUDENTS_A_BROWSER)
        raise ClassError(cause, 403)
    if joined(room) >= limits.STUDENTS:
        raise ClassError(_("This class is full, with {most} students.", most=limits.STUDENTS))


def put_down_device(room: Room, student: Student) -> None:
    with transaction():
        _change(room, student.id, has_device=False)


def take_back_device(room: Room, person: str, student: int) -> None:
    with transaction():
        if student not in (each.id for each in on_device(room, person)):
            raise ClassError(_("That student did not join on this device."), 403)
        _give_device(room, person, student)


def _give_device(room: Room, person: str, student: int) -> None:
    write("UPDATE students SET has_device = FALSE WHERE room = ? AND person = ?", room.id, person)
    _change(room, student, has_device=True, acted=time.time())


def remove(room: Room, student: int) -> None:
    """Only the cookie's hash stays, so that the same browser cannot join again."""
    with transaction():
        answers.delete(room, student)
        _change(room, student, name=None, draft=None, own=None, has_device=False)


def record(
    room: Room, student: Student, class_state: ClassState, answer: StoredAnswer | None
) -> None:
    """Keeps what a student did, if its round is still open. A state with no round is a new one."""
    with transaction():
        now = rooms.find(room.code)
        if not now or now.lead.round != room.lead.round or not now.takes_answers:
            raise TooLateError
        stored = row("SELECT * FROM students WHERE id = ? AND has_device", student.id)
        # Their own round has closed if another tap of theirs got here first.
        if not stored or (not class_state.round and Student.of(stored) != student):
            raise TooLateError
        class_state = class_state._replace(round=class_state.round or rooms.next_round(room.id))
        column = "own" if room.at_own_pace else "draft"
        _change(room, student.id, acted=time.time(), **{column: class_state.written()})
        if answer:
            answers.add(room, answer)


def _change(room: Room, student: int, **values: object) -> None:
    """Every screen that shows the student then knows to catch up."""
    columns = ", ".join(f"{column} = ?" for column in ("news", *values))
    sql = f"UPDATE students SET {columns} WHERE room = ? AND id = ?"
    write(sql, rooms.next_news(room), *values.values(), room.id, student)
