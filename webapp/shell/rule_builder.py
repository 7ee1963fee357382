"""The box in which a rule is typed or built from phrases, in the lab and on a slide."""

from solver.lab.rule_box import RuleBox
from solver.lab.trial import Subject
from webapp.shell.links import Fields


def edited(subject: Subject, held: str, form: Fields) -> RuleBox:
    """The box, which every button sends, after any of its own buttons."""
    draft = subject.draft(form.get("rule", held))
    if "phrase" in form:
        return draft.adding(form["phrase"])
    match form.get("do"):
        case "take-back":
            return draft.taken_back()
        case "clear":
            return subject.draft("")
    return draft
