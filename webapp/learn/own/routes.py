import re
from dataclasses import replace
from io import BytesIO

from flask import Blueprint, Response, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from solver.core.errors import InputError
from solver.core.messages import _
from webapp.learn.actions import slide_link, to_share
from webapp.learn.own.actions import EditorState, is_adding
from webapp.learn.own.draft import LessonDraft
from webapp.learn.own.lesson import NAME
from webapp.learn.own.view import editor_view
from webapp.shell import links, responses, share
from webapp.shell.frame import Frame

blueprint = Blueprint("own", __name__, url_prefix="/learn/own")


@blueprint.route("/", methods=["GET", "POST"])
def editor() -> ResponseReturnValue:
    before, form = EditorState.read(responses.link_fields()), request.form
    typed = {} if is_adding(form) else responses.typed_in(lambda box: box == "link")
    if request.method != "POST" and links.UNLINKED in request.args:
        cause = _(
            "This lesson is too large for a link. Unless this browser keeps it, open its file."
        )
        return _page(before, responses.RefusedChange(cause, "open"))
    if request.method != "POST":
        return _page(before, responses.RefusedChange(typed=typed))
    is_opening = form.get("box") == "open"
    try:
        if is_opening:
            state = EditorState.of(responses.with_submitted_text(LessonDraft.read))
        else:
            state = before.changed_by(form)
        if state.slides and "go" in form:
            return _use(state, form["go"])
        link = state.link
    except InputError as error:
        # The script is waiting for a panel, and has no place for the editor.
        if form.get("go") == "share" and responses.is_enhanced():
            raise
        trouble = responses.trouble_from(error)
        return _page(before, replace(trouble, box="add") if is_adding(form) else trouble)
    outcome = "opened" if is_opening else _outcome(form)
    if responses.wants_redirect() and not state.posted:
        return responses.go_to(link, typed, "removed" if outcome == "removed" else "")
    return _page(state, responses.RefusedChange(typed=typed), outcome)


def _outcome(form: links.Fields) -> str:
    return "added" if is_adding(form) else "removed" if form.get("do") == "remove" else "changed"


def _page(
    state: EditorState, trouble: responses.RefusedChange, outcome: str = ""
) -> ResponseReturnValue:
    return responses.render("learn/own/editor.html", trouble, **vars(editor_view(state, outcome)))


def _use(state: EditorState, way: str) -> ResponseReturnValue:
    """These are buttons and not links, so that each has what is in the boxes."""
    if way == "file":
        return _file_of(state.draft)
    lesson = {"lesson": state.draft.packed()}
    carried = {**lesson, **state.ids}
    match way:
        case "share":
            return share.panel({"link": slide_link(NAME, 1, to_share(carried)), "back": state.link})
        case "sheet":
            return responses.go_to(f"{url_for('teacher.sheet', lesson=NAME)}?{links.query(lesson)}")
    return responses.go_to(slide_link(NAME, 1, carried | {"present": "1"}))


@blueprint.post("/add")
def add() -> str:
    """For the share panel, whose script sends the lesson that this browser worked on last."""
    before, frame = EditorState.stored_in(request.form), Frame(_("Add to my lesson"))
    try:
        state = before.adding(request.form.get("link", ""))
        link = state.link
    except InputError as error:
        return render_template("learn/own/added.html", frame=frame, cause=error, link=before.link)
    return render_template("learn/own/added.html", frame=frame, cause=None, link=link, state=state)


@blueprint.get("/file")
def file() -> Response:
    return _file_of(EditorState.read(request.args).draft)


def _file_of(draft: LessonDraft) -> Response:
    words = re.sub(r"[^\w\s-]", "", draft.title).split()
    return send_file(
        BytesIO(f"{draft.as_json(indent=2)}\n".encode()),
        "application/json",
        as_attachment=True,
        download_name=f"{'_'.join(words) or 'lesson'}.json",
        max_age=0,
    )
