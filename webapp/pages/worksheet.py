"""A sheet of puzzles to print, and its answer key."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver import registry
from solver.errors import InputError
from solver.options import Option
from webapp import links, puzzle_sets, visit
from webapp.links import DamagedLinkError
from webapp.state import changed_view
from webapp.views.frame import link_to
from webapp.views.worksheet import worksheet_view

blueprint = Blueprint("worksheet", __name__)

_DEFAULT_COUNT = 6
_KEY = Option("key", "view", False)


@blueprint.route("/<game:name>/worksheet", methods=["GET", "POST"])
def page(name: str) -> ResponseReturnValue:
    game, trouble = registry.game(name), visit.NO_TROUBLE
    options = puzzle_sets.recipe_options(game)
    links.check_version(request.args)
    recipe = links.read_settings(options, request.args)
    if "set" not in request.args and "v" in request.args:
        raise DamagedLinkError("The link has lost its puzzles; it may have been cut short.")
    if "set" not in request.args or request.method == "POST":
        try:
            wanted = changed_view(options, recipe, request.form)
            count = puzzle_sets.read_count(request.form or request.args, _DEFAULT_COUNT)
        except InputError as error:
            if "set" not in request.args:
                raise
            trouble = visit.trouble_from(error)
        else:
            packed = puzzle_sets.write_set(puzzle_sets.draw_set(game, wanted, count))
            fields = {"set": packed} | links.write_settings(options, wanted)
            return visit.go_to(link_to("worksheet", name, fields))
    puzzles = puzzle_sets.read_set(game, request.args["set"])
    is_key = links.read_settings([_KEY], request.args)[_KEY.name]
    return visit.render(
        "worksheet.html", trouble, **vars(worksheet_view(game, recipe, puzzles, is_key))
    )
