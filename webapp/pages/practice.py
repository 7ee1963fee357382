from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver import registry
from solver.errors import InputError
from webapp import visit
from webapp.practising import Practice
from webapp.views.frame import link_to
from webapp.views.practice import practice_view, results_view

blueprint = Blueprint("practice", __name__)


@blueprint.route("/<game:name>/practice", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    practice, trouble = Practice.read(registry.game(name), request.args), visit.NO_TROUBLE
    if request.method == "POST":
        try:
            practice = practice.changed_by(request.form)
        except InputError as error:
            trouble = visit.trouble_from(error)
    just_drawn = not {"set", "puzzle"} & request.args.keys()
    if (visit.wants_redirect() or just_drawn) and not trouble.message:
        return visit.go_to(link_to("practice", name, practice.fields()))
    if practice.finished:
        return visit.render("results.html", trouble, **vars(results_view(practice)))
    return visit.render("practice.html", trouble, **vars(practice_view(practice)))
