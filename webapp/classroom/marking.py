"""Marks votes in the teacher's requests, so that no student's request waits for a search."""

from solver.core.errors import InputError
from solver.core.explorer import RulesError
from solver.lessons import voting
from webapp.classroom import answers
from webapp.classroom.answers import Answer
from webapp.classroom.rooms import Room
from webapp.classroom.stage import Stage


def marked(room: Room, **wanted: int) -> list[Answer]:
    """Takes what `answers.find` takes. A vote that comes in meanwhile still needs its mark."""
    found = answers.find(room, **wanted)
    if waiting := [each for each in found if each.needs_mark]:
        answers.save_marks([each._replace(is_right=_mark(room, each)) for each in waiting])
        found = answers.find(room, **wanted)
    return found


def is_only_slow(room: Room, answer: Answer) -> bool:
    """Whether it was marked wrong although its last move keeps the win."""
    attempt = Stage.asking(room, answer.question).attempt
    if answer.is_right is not False or not attempt.slide.task.coach.needs_quickest_move:
        return False
    game = voting.after(attempt, answer.actions[:-1]).scene.turn
    return game is not None and voting.wins(game, answer.actions[-1])


def _mark(room: Room, vote: Answer) -> bool | None:
    try:
        return Stage.asking(room, vote.question).mark(vote.actions)
    except (InputError, RulesError):
        # The game's file has changed since the vote.
        return None
