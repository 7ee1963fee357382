"""The picture on a class's screens, with the votes that have landed on it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from solver.lessons import voting
from solver.lessons.attempt import Attempt
from solver.lessons.voting import VoteCount
from solver.teaching.tasks.task import Actions
from webapp.classroom.current_slide import ClassSlide
from webapp.pictures import Controls
from webapp.shell.filters import move_label, prose
from webapp.shell.picture import picture

_MOST_LISTED = 4


class VoteBar(NamedTuple):
    action: str
    label: Markup
    votes: int


def board(
    class_slide: ClassSlide,
    field: str | None,
    *,
    tally: VoteCount | None = None,
    tags: Mapping[str, str] | None = None,
    projected: bool = False,
    animated: bool = False,
) -> Markup:
    """`field` is what a click on it sends. Votes take the place of any other tags."""
    scene, voters = class_slide.scene, len(tally.answers) if tally else 0
    is_of_moves = scene.clickable or scene.turn is not None
    marked: Mapping[str, object] = tally.votes if tally else tags or {}
    choices = {choice.action for choice in scene.choices}
    parts = tuple((a, str(text)) for a, text in marked.items() if is_of_moves and a not in choices)
    return _drawn(
        class_slide, field if scene.clickable else None, parts, voters, projected, animated
    )


@lru_cache(128)
def _drawn(
    class_slide: ClassSlide,
    field: str | None,
    tags: tuple[tuple[str, str], ...],
    voters: int,
    projected: bool,
    animated: bool,
) -> Markup:
    scene, view = class_slide.scene, class_slide.work.view
    controls = Controls(
        field,
        view["look"],
        view["pick"],
        dict(tags),
        {action: int(votes) / voters for action, votes in tags if voters},
        is_heat_map=bool(voters) and scene.is_marking,
        movable=field is not None,
        projected=projected,
        animated=animated,
        fresh_moves=scene.fresh_moves * animated,
        you=scene.you,
    )
    return picture(scene.figure, controls)


def label(attempt: Attempt, answer: Actions) -> Markup:
    """Square brackets strike out part of a move, but in a line of code they are themselves."""
    is_a_move = voting.after(attempt, answer[:-1]).scene.turn is not None
    return (move_label if is_a_move else prose)(voting.name(attempt, answer))


def bars(class_slide: ClassSlide, tally: VoteCount) -> list[VoteBar]:
    """Every choice in its own order, or else the answers with most votes. Marks have none."""
    if class_slide.scene.is_marking:
        return []
    actions = [choice.action for choice in class_slide.scene.choices] or list(tally.votes)[
        :_MOST_LISTED
    ]
    return [
        VoteBar(action, label(class_slide.attempt, (action,)), tally.votes.get(action, 0))
        for action in actions
    ]
