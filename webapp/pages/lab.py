"""The lab: a student's rule, tried against exhaustive search."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver import registry
from solver.errors import InputError
from solver.lab.trial import subject, try_rule
from solver.options import Option
from webapp import links, visit
from webapp.state import DISPLAY, changed_view
from webapp.views.frame import link_to
from webapp.views.lab import lab_view

blueprint = Blueprint("lab", __name__)

_HINT = Option("hint", "view", False)


@blueprint.route("/<game:name>/lab", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    game, form = registry.game(name), request.form
    options = (*game.options_in("rules"), *DISPLAY, _HINT)
    links.check_version(request.args)
    view = changed_view(options, links.read_settings(options, request.args), form)
    rules = {option.name: view[option.name] for option in game.options_in("rules")}
    rule = form.get("rule", request.args.get("rule"))
    if form.get("do") in ("forward", "back"):
        # The wrong guesses come first, so that the class sees them fall.
        guesses = sorted(subject(game).guesses(rules), key=lambda g: try_rule(game, g, rules).holds)
        rule = _neighbour(guesses, rule, 1 if form["do"] == "forward" else -1)
    elif form.get("do") == "data" or form.get("toggle") == _HINT.name:
        rule = None

    fields, finding, trouble = links.write_settings(options, view), None, visit.NO_TROUBLE
    if rule is not None:
        try:
            finding = try_rule(game, rule, rules)
            fields["rule"] = rule
        except InputError as error:
            trouble = visit.Trouble(str(error), "rule", {"rule": rule})
    link = link_to("lab", name, fields)
    if visit.wants_redirect() and not trouble.message:
        return visit.go_to(link)
    return visit.render(
        "lab.html", trouble, **vars(lab_view(game, link, view, rule or "", finding))
    )


def _neighbour(guesses: list[str], rule: str | None, direction: int) -> str | None:
    """A clicker goes from the data through each guess in turn."""
    stops = (None, *guesses)
    here = stops.index(rule) if rule in stops else 0
    return stops[max(0, min(here + direction, len(guesses)))]
