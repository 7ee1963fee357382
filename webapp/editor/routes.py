from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.games.grid import GAME
from webapp.editor.actions import Editor
from webapp.editor.view import edit_view
from webapp.shell import responses
from webapp.shell.frame import link_to

blueprint = Blueprint("edit", __name__)


@blueprint.route("/grid/edit", methods=["GET", "POST"], defaults={"name": GAME.name})
def page(name: str) -> ResponseReturnValue:
    state, trouble = responses.read_state(GAME)
    editor = Editor.read(state, request.args)
    # The board whose colours an edit is compared with. One that is loaded whole has none.
    before = editor.grid
    if request.method == "POST" and not trouble.message:
        try:
            if request.form.get("box") == "input":
                editor = responses.with_submitted_text(editor.with_text)
                before = editor.grid
            elif (loaded := responses.load_position(state)) is not state:
                editor = Editor(loaded, editor.tool)
                before = editor.grid
            else:
                editor = editor.changed_by(request.form)
        except InputError as error:
            trouble = responses.trouble_from(error)
        else:
            if responses.wants_redirect():
                return responses.go_to(
                    link_to("edit", name, editor.state.fields() | editor.fields())
                )
    return responses.render("editor/page.html", trouble, **vars(edit_view(editor, before)))
