from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.core.game import Game
from solver.core.messages import _
from solver.core.options import Settings
from solver.games import catalogue
from webapp.practice import codes, sets
from webapp.practice.codes import DrawnSet
from webapp.practice.worksheet.view import COPIES, worksheet_view
from webapp.shell import links, responses
from webapp.shell.frame import link_to
from webapp.shell.links import DamagedLinkError, Fields
from webapp.shell.state import changed_view

blueprint = Blueprint("worksheet", __name__)

_DEFAULT_COUNT = 6


@blueprint.route("/<game:name>/worksheet", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    game, link, trouble = catalogue.game(name), request.args, responses.NO_TROUBLE
    links.check_version(link)
    recipe = links.read_settings(sets.recipe_options(game), link)
    copy = links.read_settings(COPIES, link)
    if "set" not in link:
        if "v" in link:
            raise DamagedLinkError(_("The link has lost its puzzles; it may have been cut short."))
        return _asked_for(game, recipe, request.form or link, copy)
    if request.method == "POST":
        try:
            return _asked_for(game, recipe, request.form, {"key": "code" in request.form})
        except InputError as error:
            trouble = responses.trouble_from(error)
    puzzles = sets.read_set(game, link["set"])
    sheet = DrawnSet(game, recipe, puzzles, codes.code_of(puzzles, link.get("code", "")))
    view = worksheet_view(sheet, is_key=copy["key"], is_handout=copy["handout"])
    return responses.render("practice/worksheet.html", trouble, **vars(view))


def _asked_for(
    game: Game[Any], recipe: Settings, fields: Fields, copy: Settings
) -> ResponseReturnValue:
    """Goes to the sheet with the code given, or else to a new one."""
    if "code" in fields:
        sheet = codes.find_set(fields["code"])
    else:
        wanted = changed_view(sets.recipe_options(game), recipe, fields)
        sheet = codes.new_set(game, wanted, sets.read_count(fields, _DEFAULT_COUNT))
    which = links.write_settings(COPIES, copy)
    return responses.go_to(link_to("worksheet", sheet.game.name, sheet.fields() | which))
