"""Marks votes in the teacher's requests, so that no student's request waits for a search."""

from contextlib import suppress

from solver.core.errors import InputError
from solver.core.search_cache import RulesError
from solver.core.time_limit import OutOfTimeError
from webapp.classroom import answers
from webapp.classroom.answers import StoredAnswer
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.rooms import Room


def mark_waiting(room: Room) -> None:
    """Votes that there is no time for are left for the teacher's next request."""
    marked = []
    with suppress(OutOfTimeError):
        for vote in answers.find(room, needs_mark=True):
            marked.append(vote._replace(is_right=_mark(room, vote)))
    if marked:
        answers.save_marks(marked)


def _mark(room: Room, vote: StoredAnswer) -> bool | None:
    try:
        return ClassSlide.asking(room, vote.question).mark(vote.actions)
    except (InputError, RulesError):
        # The game's file has changed since the vote.
        return None
