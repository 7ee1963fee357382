from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.games import catalogue
from webapp.practice.actions import Practice
from webapp.practice.view import practice_view, results_view
from webapp.shell import responses
from webapp.shell.frame import link_to

blueprint = Blueprint("practice", __name__)


@blueprint.route("/<game:name>/practice", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    practice, trouble = Practice.read(catalogue.game(name), request.args), responses.NO_TROUBLE
    if request.method == "POST":
        try:
            practice = practice.changed_by(request.form)
        except InputError as error:
            trouble = responses.trouble_from(error)
    just_drawn = not {"set", "puzzle"} & request.args.keys()
    if (responses.wants_redirect() or just_drawn) and not trouble.message:
        return responses.go_to(link_to("practice", practice.game.name, practice.fields()))
    if practice.finished:
        return responses.render("practice/results.html", trouble, **vars(results_view(practice)))
    acted = not trouble.message and bool({"act", "entry"} & request.form.keys())
    return responses.render(
        "practice/page.html", trouble, **vars(practice_view(practice, acted=acted))
    )
