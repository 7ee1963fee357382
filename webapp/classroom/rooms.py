"""A class as it is stored: where its teacher is, and the switches that the teacher has set."""

import json
import secrets
import sqlite3
import time
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from solver.core.messages import _
from webapp.classroom.database import insert, number, row, rows, transaction, write
from webapp.classroom.refusals import ClassError, TooLateError
from webapp.shell import limits

CODE_DIGITS = 6
SWITCHES = ("is_paused", "is_locked", "is_inviting", "shows_names", "has_ended")
_FLAGS = (*SWITCHES, "has_moved", "is_revealed", "at_own_pace")


class ClassState(NamedTuple):
    """How far someone is in an activity. `attempt` is the query of that slide's own link."""

    activity: int
    slide: int
    attempt: str = ""
    round: int = 0

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(*json.loads(text))

    def written(self) -> str:
        return json.dumps(self)


@dataclass(frozen=True)
class Room:
    id: int
    code: str
    opened: float
    # When the teacher last did anything.
    changed: float
    # When its code was last on the teacher's screen.
    invited: float
    # The network address that it was started from.
    address: str
    key: str
    version: int
    news: int
    lead: ClassState
    # No vote of the attempt in hand is from an earlier round.
    first_round: int
    # Whether the teacher's latest change played something out, which the picture can show.
    has_moved: bool
    is_revealed: bool
    at_own_pace: bool
    is_paused: bool
    is_locked: bool
    is_inviting: bool
    shows_names: bool
    has_ended: bool

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        fields: dict[str, Any] = {name: row[name] for name in cls.__dataclass_fields__}
        fields |= {name: bool(row[name]) for name in _FLAGS}
        fields["lead"] = ClassState.read(row["lead"])
        return cls(**fields)

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"

    @property
    def takes_answers(self) -> bool:
        return not (self.is_revealed or self.has_ended)


class Starter(NamedTuple):
    person: str
    address: str
    is_at_the_server: bool


def find(code: str) -> Room | None:
    found = row("SELECT * FROM rooms WHERE code = ? AND opened > ?", code, _oldest())
    return Room.of(found) if found else None


def every() -> list[Room]:
    return _latest("SELECT id FROM rooms")


def taught_by(person: str) -> list[Room]:
    return _latest("SELECT room FROM teachers WHERE person = ?", person)


def joined_by(person: str) -> list[Room]:
    return _latest("SELECT room FROM students WHERE person = ? AND name IS NOT NULL", person)


def _latest(ids: str, *values: str) -> list[Room]:
    sql = f"SELECT * FROM rooms WHERE id IN ({ids}) AND opened > ? ORDER BY id DESC"
    return list(map(Room.of, rows(sql, *values, _oldest())))


def create(starter: Starter, link: str, slide: int) -> str:
    """Returns the new class's code."""
    with transaction():
        delete_expired()
        _refuse_past_share(starter)
        while number("SELECT count(*) FROM rooms WHERE code = ?", code := _new_code()):
            pass
        room = insert(
            "INSERT INTO rooms (code, opened, invited, address, key) VALUES (?, ?, ?, ?, ?)",
            *(code, time.time(), time.time(), starter.address, _new_key()),
        )
        write("INSERT INTO teachers VALUES (?, ?, FALSE)", room, starter.person)
        lead = ClassState(_activity(room, link), slide, round=next_round(room))
        write("UPDATE rooms SET lead = ? WHERE id = ?", lead.written(), room)
    return code


def _new_code() -> str:
    """A first digit of 0 would be lost when it is read out."""
    least = 10 ** (CODE_DIGITS - 1)
    return str(least + secrets.randbelow(9 * least))


def _new_key() -> str:
    return secrets.token_urlsafe(16)


def _refuse_past_share(starter: Starter) -> None:
    """No class is deleted to make room, and nothing that others do stops the server's owner."""
    own = "SELECT count(*) FROM teachers WHERE person = ? AND NOT is_private"
    from_address = "SELECT count(*) FROM rooms WHERE address = ?"
    if number(own, starter.person) >= limits.CLASSES_A_BROWSER:
        cause = _(
            "You already have {most:,} classes, which is the limit. Delete one of them first.",
            most=limits.CLASSES_A_BROWSER,
        )
    elif starter.is_at_the_server:
        return
    elif number(from_address, starter.address) >= limits.CLASSES_AN_ADDRESS:
        cause = _(
            "{most:,} classes have been started from your network address, which is the limit. "
            "Delete one of yours, or ask whoever runs the server to delete some.",
            most=limits.CLASSES_AN_ADDRESS,
        )
    elif number("SELECT count(*) FROM rooms") >= limits.CLASSES:
        cause = _(
            "This server already has {most:,} classes, which is its limit. "
            "Delete one of yours, or ask whoever runs the server to delete some.",
            most=limits.CLASSES,
        )
    else:
        return
    raise ClassError(cause, 429)


def add_activity(room: Room, link: str) -> int:
    with transaction():
        check_unchanged(room)
        return _activity(room.id, link)


def _activity(room: int, link: str) -> int:
    if found := row("SELECT id FROM activities WHERE room = ? AND link = ?", room, link):
        return int(found["id"])
    if number("SELECT count(*) FROM activities WHERE room = ?", room) >= limits.ACTIVITIES:
        raise ClassError(
            _("A class can have at most {most} activities. Start another.", most=limits.ACTIVITIES)
        )
    return insert("INSERT INTO activities (room, link) VALUES (?, ?)", room, link)


def links(room: Room) -> dict[int, str]:
    """Of its activities, by their ids, the earliest first."""
    found = rows("SELECT id, link FROM activities WHERE room = ? ORDER BY id", room.id)
    return {each["id"]: each["link"] for each in found}


def link_of(activity: int) -> str:
    if found := row("SELECT link FROM activities WHERE id = ?", activity):
        return str(found["link"])
    raise TooLateError


def next_round(room: int) -> int:
    """One count serves the class and each student, so that no two questions share a number."""
    return _count_up(room, "rounds")


def next_news(room: Room) -> int:
    return _count_up(room.id, "news")


def _count_up(room: int, column: str) -> int:
    """Inside a transaction."""
    if not write(f"UPDATE rooms SET {column} = {column} + 1 WHERE id = ?", room):
        raise TooLateError
    return number(f"SELECT {column} FROM rooms WHERE id = ?", room)


def check_unchanged(room: Room) -> None:
    """Inside a transaction, before writing what was worked out from the room."""
    if not number("SELECT count(*) FROM rooms WHERE id = ? AND version = ?", room.id, room.version):
        raise TooLateError


def save(room: Room) -> Room:
    """A lead with no round is a new question."""
    with transaction():
        check_unchanged(room)
        lead = room.lead._replace(round=room.lead.round or next_round(room.id))
        flags = ", ".join(f"{name} = ?" for name in ("changed", "lead", "first_round", *_FLAGS))
        write(
            f"UPDATE rooms SET version = version + 1, {flags} WHERE id = ?",
            time.time(),
            lead.written(),
            room.first_round,
            *(getattr(room, name) for name in _FLAGS),
            room.id,
        )
    return replace(room, lead=lead, version=room.version + 1)


def note_invitation(room: Room) -> None:
    """Seldom, since the screen that shows the code is made again for each student who joins."""
    if time.time() > room.invited + limits.INVITATION_SECONDS / 8:
        write("UPDATE rooms SET invited = ? WHERE id = ?", time.time(), room.id)


def admit_teacher(room: Room, person: str) -> None:
    """By the private link. The device that opened the class stays the projector's."""
    with transaction():
        write("INSERT OR IGNORE INTO teachers VALUES (?, ?, TRUE)", room.id, person)
        if (
            number("SELECT count(*) FROM teachers WHERE room = ?", room.id)
            > limits.TEACHERS_DEVICES
        ):
            cause = _("This link is open on too many devices. Make a new one, which ends the old.")
            raise ClassError(cause, 429)


def renew_key(room: Room, person: str) -> None:
    """Shuts out every device that the old one let in, but the one that asks."""
    with transaction():
        write("UPDATE rooms SET key = ? WHERE id = ?", _new_key(), room.id)
        write("DELETE FROM teachers WHERE room = ? AND is_private AND person != ?", room.id, person)


def delete(room: Room) -> None:
    write("DELETE FROM rooms WHERE id = ?", room.id)


def delete_expired() -> None:
    write("DELETE FROM rooms WHERE opened <= ?", _oldest())


def next_expiry() -> float:
    """No class, even one that is yet to start, expires before this time."""
    earliest = rows("SELECT coalesce(min(opened), ?) FROM rooms", time.time())[0][0]
    return float(earliest) + limits.SECONDS_KEPT


def _oldest() -> float:
    return time.time() - limits.SECONDS_KEPT
