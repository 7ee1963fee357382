"""A class's answers, as they are stored: a row for each, under the question that was asked."""

import json
import sqlite3
from typing import NamedTuple, Self

from solver.core.messages import _
from solver.teaching.tasks.task import Actions
from webapp.classroom.database import number, row, rows, transaction, write
from webapp.classroom.refusals import ClassError
from webapp.classroom.rooms import Room
from webapp.shell import limits


class AskedQuestion(NamedTuple):
    activity: int
    slide: int
    # The actions that led to it.
    asked: Actions = ()
    # A vote asks for the next action. A student who works alone is asked for the whole slide.
    is_vote: bool = True

    def leads_to(self, later: "AskedQuestion") -> bool:
        """Whether it is the later one, or a vote on the way there."""
        is_same_slide = (self.activity, self.slide) == (later.activity, later.slide)
        return self.is_vote and is_same_slide and later.asked[: len(self.asked)] == self.asked


class StoredAnswer(NamedTuple):
    student: int
    round: int
    question: AskedQuestion
    actions: Actions
    is_right: bool | None = None
    # True until `marking.py` has worked out `is_right`.
    needs_mark: bool = False
    # True for a vote that can still be changed, since the votes have not been shown.
    is_open: bool = False
    # Once it is stored.
    id: int = 0

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        asked, actions = (tuple(json.loads(row[name])) for name in ("asked", "answer"))
        question = AskedQuestion(row["activity"], row["slide"], asked, bool(row["is_vote"]))
        is_right = None if row["is_right"] is None else bool(row["is_right"])
        flags = bool(row["needs_mark"]), bool(row["is_open"])
        return cls(row["student"], row["round"], question, actions, is_right, *flags, row["id"])


def find(room: Room, **wanted: int) -> list[StoredAnswer]:
    """In order of arrival: all of them, or those with these values in these columns."""
    where = "".join(f" AND {column} = ?" for column in wanted)
    sql = f"SELECT * FROM answers WHERE room = ?{where} ORDER BY id"
    return list(map(StoredAnswer.of, rows(sql, room.id, *wanted.values())))


def turnout(room: Room) -> int:
    """How many have answered the teacher's question, or anything since being set to work alone."""
    sql = "SELECT count(DISTINCT student) FROM answers WHERE room = ? AND round >= ?"
    return number(sql, room.id, room.lead.round)


def add(room: Room, answer: StoredAnswer) -> None:
    """A changed vote goes to the end of the order, and a repeated one keeps its place."""
    student, question, actions = answer.student, answer.question, json.dumps(answer.actions)
    sql = "SELECT 1 FROM answers WHERE student = ? AND round = ? AND answer = ?"
    if row(sql, student, answer.round, actions):
        return
    write(
        "INSERT OR REPLACE INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(room.id, student, answer.round, question.activity, question.slide),
        *(json.dumps(question.asked), actions, answer.is_right),
        *(question.is_vote, answer.needs_mark, answer.is_open),
    )
    if number("SELECT count(*) FROM answers WHERE student = ?", student) > limits.ANSWERS_A_STUDENT:
        raise ClassError(
            _("A student can give at most {most:,} answers.", most=limits.ANSWERS_A_STUDENT)
        )


def close(room: Room, question: AskedQuestion | None = None) -> None:
    """Makes the open votes final: those on this question, or all."""
    where, values = _on(question) if question else ("TRUE", ())
    write(f"UPDATE answers SET is_open = FALSE WHERE room = ? AND {where}", room.id, *values)


def carry_over(room: Room, question: AskedQuestion) -> None:
    """Brings the question's open votes into the class's new round, which asks it again."""
    where, values = _on(question)
    sql = f"UPDATE answers SET round = ? WHERE room = ? AND is_open AND {where}"
    write(sql, room.lead.round, room.id, *values)


def _on(question: AskedQuestion) -> tuple[str, tuple[object, ...]]:
    values = question.activity, question.slide, json.dumps(question.asked)
    return "activity = ? AND slide = ? AND asked = ?", values


def save_marks(marked: list[StoredAnswer]) -> None:
    """A vote that has been changed meanwhile has a new id, and so is left alone."""
    with transaction():
        for answer in marked:
            sql = "UPDATE answers SET is_right = ?, needs_mark = FALSE WHERE id = ? AND needs_mark"
            write(sql, answer.is_right, answer.id)


def delete(room: Room, student: int) -> None:
    write("DELETE FROM answers WHERE room = ? AND student = ?", room.id, student)
