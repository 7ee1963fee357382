from dataclasses import replace

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.core.limits import RULE_CHARACTERS
from solver.core.options import Option, Settings
from solver.games import catalogue
from solver.lab.rule_box import RuleBox
from solver.lab.trial import Subject, expression_for, try_conjecture
from webapp.lab.view import lab_view
from webapp.shell import links, responses, rule_builder
from webapp.shell.frame import link_to
from webapp.shell.links import Fields
from webapp.shell.state import DISPLAY, GAME_LEFT, PRACTICE_LEFT, changed_view

blueprint = Blueprint("lab", __name__)

_HINT = Option("hint", "view", False)
_CLICKER = {"forward": 1, "back": -1}


@blueprint.route("/<game:name>/lab", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    game, form = catalogue.game(name), request.form
    if (lab := catalogue.bundle(name).lab) is None:
        abort(404)
    options = (*game.options_in("rules"), *DISPLAY, GAME_LEFT, PRACTICE_LEFT, _HINT)
    links.check_version(request.args)
    view, trouble = links.read_settings(options, request.args), responses.NO_TROUBLE
    try:
        view = changed_view(options, view, form)
    except InputError as error:
        trouble = responses.trouble_from(error)
    rules = {option.name: view[option.name] for option in game.options_in("rules")}
    draft, is_tested = _rule_in_the_box(lab.subject, rules, request.args, form)

    fields, finding = links.write_settings(options, view), None
    if is_tested or len(draft.text) > RULE_CHARACTERS:
        try:
            code = expression_for(lab.subject, draft.text, rules)
            finding = try_conjecture(lab.subject, code, rules)
            fields["rule"] = code
        except InputError as error:
            trouble = replace(responses.trouble_from(error), box="rule")
    if draft.kept and draft.kept != _box_for(lab.subject, fields.get("rule", "")).kept:
        fields["draft"] = draft.kept
    link = link_to("lab", name, fields)
    if responses.wants_redirect() and not trouble.message:
        return responses.go_to(link)
    shown = lab_view(game, lab, link, view, draft, fields.get("rule", ""), finding)
    return responses.render("lab/page.html", trouble, **vars(shown))


def _rule_in_the_box(
    subject: Subject, rules: Settings, link: Fields, form: Fields
) -> tuple[RuleBox, bool]:
    """Every button sends the box, so that a verdict stands only over the rule that it is about."""
    tested = link.get("rule")
    as_tested = _box_for(subject, tested or "")
    draft = rule_builder.edited(subject, link.get("draft", as_tested.text), form)
    is_unchanged = tested is not None and draft.code in (tested, as_tested.code)
    if form.get("do") == "forward" and draft.text and not is_unchanged:
        return draft, True
    if (direction := _CLICKER.get(form.get("do", ""))) is not None:
        # The wrong guesses come first, so that the class sees them fall.
        guesses = sorted(
            subject.guesses(rules), key=lambda g: try_conjecture(subject, g, rules).holds
        )
        guess = _neighbour(guesses, tested, direction)
        return _box_for(subject, guess or ""), guess is not None
    if "guess" in form:
        return _box_for(subject, form["guess"]), True
    if form.keys() == {"rule"}:
        return draft, True
    wants_data = form.get("do") == "data" or form.get("toggle") == _HINT.name
    return draft, is_unchanged and not wants_data


def _box_for(subject: Subject, rule: str) -> RuleBox:
    """A link holds a rule's code, and the box has it in words if phrases can say it."""
    words = subject.draft(rule).words
    return subject.draft(words if 0 < len(words) <= RULE_CHARACTERS else rule)


def _neighbour(guesses: list[str], rule: str | None, direction: int) -> str | None:
    """A clicker goes from the data through each guess in turn."""
    stops = (None, *guesses)
    here = stops.index(rule) if rule in stops else 0
    return stops[max(0, min(here + direction, len(guesses)))]
