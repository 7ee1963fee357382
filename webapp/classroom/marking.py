"""Marks votes in the teacher's requests, so that no student's request waits for a search."""

from contextlib import suppress

from solver.core.errors import InputError
from solver.core.explorer import RulesError
from solver.core.work import OutOfTimeError
from webapp.classroom import answers
from webapp.classroom.answers import Answer
from webapp.classroom.rooms import Room
from webapp.classroom.stage import Stage


def mark_waiting(room: Room) -> None:
    """Votes that there is no time for are left for the teacher's next request."""
    marked = []
    with suppress(OutOfTimeError):
        for vote in answers.find(room, needs_mark=True):
            marked.append(vote._replace(is_right=_mark(room, vote)))
    if marked:
        answers.save_marks(marked)


def _mark(room: Room, vote: Answer) -> bool | None:
    try:
        return Stage.asking(room, vote.question).mark(vote.actions)
    except (InputError, RulesError):
        # The game's file has changed since the vote.
        return None
