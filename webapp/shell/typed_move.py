"""A move that is out of reach of a click, typed as a box for each of its numbers."""

from typing import Any

from solver.core.errors import InputError
from solver.core.messages import _
from solver.parsing.numbers import read_number
from solver.teaching.presenter import Presenter
from webapp.shell.links import Fields


def is_move_box(name: str) -> bool:
    return name in ("move", "entry") or name.startswith("blank-")


def leaves_the_move(form: Fields) -> bool:
    """Whether the button, such as Hint, sends a move's boxes only so that they keep their text."""
    return form.get("do") == "hint" or "toggle" in form


def move_in_blanks(presenter: Presenter[Any], position: Any, form: Fields) -> str:
    """Empty unless those boxes were sent."""
    if form.get("box") != "blanks" or not (blanks := presenter.blanks(position)):
        return ""
    numbers = {}
    for blank in blanks:
        if text := form.get(f"blank-{blank.name}", "").strip():
            numbers[blank.name] = read_number(text)
        elif not blank.hint:
            raise InputError(_("Type a number under “{label}”.", label=blank.label))
    return presenter.filled_move(position, numbers)
