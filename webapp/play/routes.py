from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.games import catalogue
from webapp.play import actions
from webapp.play.view import play_view
from webapp.shell import responses
from webapp.shell.frame import link_to
from webapp.shell.state import GameState

blueprint = Blueprint("play", __name__)


@blueprint.route("/<game:name>/", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    state, trouble = responses.read_state(catalogue.game(name))
    # A form that was refused for its size cannot be read.
    before, typed = state, {} if trouble.message else responses.unmade_move()
    if request.method == "POST" and not trouble.message:
        if request.form.get("do") == "preview":
            return _preview(state)
        try:
            loaded = responses.load_position(state)
            state = (
                actions.act(state, request.form)
                if loaded is state
                else actions.with_computer_reply(loaded)
            )
        except InputError as error:
            trouble = responses.trouble_from(error)
        else:
            if state.linkable and responses.wants_redirect():
                return responses.go_to(link_to("play", name, state.fields()), typed)
    view = play_view(state, actions.moves_since(before, state))
    return responses.render("play/page.html", trouble.keeping(typed), **vars(view))


def _preview(state: GameState) -> ResponseReturnValue:
    """The picture as it would be after the typed move, which is not made."""
    trouble = responses.RefusedChange(typed=request.form)
    try:
        view = play_view(state, preview=state.record.play(request.form.get("move", "")))
    except InputError as error:
        view, trouble = play_view(state), responses.trouble_from(error)
    return responses.render("play/page.html", trouble, **vars(view))
