from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.core.words import quoted
from solver.games.grid import GAME, editing
from solver.games.grid.board import Cell
from solver.games.grid.reading import read_board
from solver.games.grid.rules import Grid
from solver.reading.text import read_small_number
from webapp.editor.view import edit_view
from webapp.pictures.grid.window import fits_whole
from webapp.shell import limits, links, visit
from webapp.shell.frame import link_to
from webapp.shell.links import Fields
from webapp.shell.state import GameState

blueprint = Blueprint("edit", __name__)

_TOOLS = {"obstacle": editing.toggle, "start": editing.move_start, "piece": editing.toggle_piece}


@blueprint.route("/grid/edit", methods=["GET", "POST"], defaults={"name": GAME.name})
def page(name: str) -> ResponseReturnValue:
    state, trouble = visit.read_state(GAME)
    state, before = _with_usable_tool(state), state.link.line.start
    if request.method == "POST" and not trouble.message:
        try:
            loaded = visit.load_position(state, _with_board)
            if loaded is state:
                tool = request.form.get("tool", state.view["tool"])
                state = _with_usable_tool(_edited(state, request.form).changed_by({"tool": tool}))
            else:
                state, before = loaded, loaded.link.line.start
        except InputError as error:
            trouble = visit.trouble_from(error)
        else:
            if visit.wants_redirect():
                return visit.go_to(link_to("edit", name, state.fields()))
    return visit.render("editor/page.html", trouble, **vars(edit_view(state, before)))


def _with_usable_tool(state: GameState) -> GameState:
    """A board that is shown whole has nowhere else to look."""
    if state.view["tool"] == "look" and fits_whole(state.link.line.start.board):
        return state.viewing(tool="obstacle")
    return state


def _edited(state: GameState, form: Fields) -> GameState:
    grid: Grid = state.link.line.start
    if "cell" in form:
        if form["cell"].count("_") >= limits.CELLS_PER_STROKE:
            raise InputError(f"A stroke can have at most {limits.CELLS_PER_STROKE:,} cells.")
        keys = links.read_list(form["cell"])
        cells = list(map(Cell.read, keys))
        if state.view["tool"] == "look":
            return state.viewing(look=keys[-1:])
        edited = state.with_start(_TOOLS[state.view["tool"]](grid, cells))
        # An edit in the close-up leaves it still; one on the overview brings it there.
        return edited.viewing(look=links.read_list(form.get("near", "")) or state.view["look"])
    if form.get("box") == "size":
        return _refitted(state, editing.resize(grid, _side(form, "height"), _side(form, "width")))
    if form.get("do") == "clear":
        return state.with_start(editing.clear(grid))
    return state.changed_by(form)


def _with_board(state: GameState, text: str) -> GameState:
    """The text holds a board alone, so the editor keeps the pieces that it has placed."""
    return _refitted(state, editing.with_board(state.link.line.start, read_board(text)))


def _refitted(state: GameState, grid: Grid) -> GameState:
    dropped = (cell.key for cell in state.link.line.start.pieces if cell not in grid.pieces)
    return state.with_start(grid).viewing(dropped=tuple(dict.fromkeys(dropped)))


def _side(form: Fields, field: str) -> int:
    if (side := read_small_number(form.get(field, ""))) is None:
        raise InputError(f"The {field}, {quoted(form.get(field, ''))}, is not a whole number.")
    return side
