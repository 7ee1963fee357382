from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.games import catalogue
from webapp.explain.actions import ExplanationPlace
from webapp.explain.view import explain_view
from webapp.shell import responses
from webapp.shell.frame import link_to

blueprint = Blueprint("explain", __name__)


@blueprint.route("/<game:name>/explain", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    state, trouble = responses.read_state(catalogue.game(name))
    if trouble.message:
        return responses.render(
            "explain/page.html", trouble, **vars(explain_view(ExplanationPlace.read(state, {})))
        )
    place = ExplanationPlace.read(state, responses.link_fields())
    if request.method == "POST":
        try:
            place = _changed(place)
        except InputError as error:
            trouble = responses.trouble_from(error)
        else:
            if place.state.linkable and responses.wants_redirect():
                return responses.go_to(
                    link_to("explain", name, place.state.fields() | place.fields())
                )
    return responses.render("explain/page.html", trouble, **vars(explain_view(place)))


def _changed(place: ExplanationPlace) -> ExplanationPlace:
    before = place.state
    state = responses.load_position(before).changed_by(request.form)
    views = (option.name for option in state.game.options_in("view"))
    if state.link is not before.link or any(state.view[v] != before.view[v] for v in views):
        return ExplanationPlace.read(state, {})
    moved = replace(place, state=state).moved_by(request.form)
    # The picture goes back to following the steps.
    return moved if moved.index == place.index else replace(moved, state=state.viewing(look=()))
