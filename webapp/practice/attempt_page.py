"""What a puzzle's page and a slide's have in common: the answer in a form, and its controls."""

from solver.core.errors import InputError
from solver.core.messages import _
from solver.lessons.attempt import Attempt
from solver.teaching.tasks.task import SUBMIT, Scene
from webapp.pictures import Controls
from webapp.shell.lettered_choices import LetteredChoice, lettered, tags
from webapp.shell.links import Fields
from webapp.shell.typed_move import leaves_the_move, move_in_blanks


def action_in(attempt: Attempt, form: Fields, field: str = "act") -> str | None:
    """What was clicked or typed as an answer; None if some other button was pressed."""
    task, scene = attempt.slide.task, attempt.scene
    if leaves_the_move(form):
        return None
    if field in form:
        action = task.spell(form[field]) if scene.entry_label else form[field]
    elif "entry" in form:
        action = task.spell(form["entry"])
    elif "rule" in form and not form.keys() & {"do", "phrase", "present", "look", "pick"}:
        action = task.spell(form["rule"])
    elif not (
        scene.turn
        and (action := move_in_blanks(attempt.slide.presenter, scene.turn.position, form))
    ):
        return None
    if len(action) > task.longest_action:
        raise InputError(
            _("An answer can have at most {most} characters.", most=task.longest_action)
        )
    return action


def hands_for(scene: Scene, voted: int, *, projected: bool) -> list[LetteredChoice]:
    """The scene's choices, after the first `voted` of its suggestions."""
    choices = [*scene.suggestions[:voted], *(each for each in scene.choices if each != SUBMIT)]
    # A lone choice is only a way on, and so on the projector it is the clicker's.
    if len(choices) == 1 and not voted and not scene.is_marking:
        return [] if projected else [LetteredChoice("", choices[0].action, choices[0].label)]
    hands = lettered(choices)
    if scene.is_marking and not projected:
        hands.append(LetteredChoice("", SUBMIT.action, SUBMIT.label))
    return hands


def controls_for(scene: Scene, voted: int, *, projected: bool, acted: bool) -> Controls:
    """The first `voted` suggestions have their letters on the picture."""
    on_picture = [h for h in lettered(scene.suggestions[:voted]) if h.action != SUBMIT.action]
    return Controls(
        "act" if scene.clickable else None,
        tags=tags(on_picture) if scene.clickable else {},
        projected=projected,
        animated=acted,
        fresh_moves=scene.fresh_moves * acted,
        you=scene.you,
    )
