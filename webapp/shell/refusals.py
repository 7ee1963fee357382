"""How a request is refused: a helpful page, or a sentence in JSON."""

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, RequestURITooLarge

from solver.core.errors import InputError
from webapp.shell import limits
from webapp.shell.frame import Frame

blueprint = Blueprint("refusals", __name__)

_BAD_LINK = "This link does not work"
_TITLES = {404: "There is no such page", 413: "That is too large"}
_CAUSES = {
    404: "Nothing is at this address.",
    413: f"The request is past the limit of {limits.REQUEST_BYTES >> 20} MB, "
    f"or of {limits.FORM_FIELDS} form fields.",
    414: f"The link is longer than the limit of {limits.LINK_BYTES >> 10} kB. "
    "Paste the input into the game’s box instead.",
}


@blueprint.before_app_request
def refuse_long_links() -> None:
    if len(request.query_string) > limits.LINK_BYTES:
        raise RequestURITooLarge


@blueprint.before_app_request
def refuse_costly_forms() -> None:
    """Flask decodes a URL-encoded form whole, and counts the fields of multipart ones only."""
    is_plain_form = request.mimetype == "application/x-www-form-urlencoded"
    fits = (request.content_length or 0) <= limits.REQUEST_BYTES
    if not is_plain_form or not fits or _is_api():
        return
    data = request.get_data()
    if data.count(b"&") >= limits.FORM_FIELDS:
        raise RequestEntityTooLarge
    if data.count(b"%") > limits.FORM_ESCAPES:
        raise InputError(
            f"The form has more than the limit of {limits.FORM_ESCAPES:,} percent escapes. "
            "Send long text as multipart/form-data."
        )


@blueprint.app_errorhandler(InputError)
def bad_input(error: InputError) -> ResponseReturnValue:
    return _refuse(400, str(error))


@blueprint.app_errorhandler(HTTPException)
def bad_request(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 400
    body, _ = _refuse(status, _CAUSES.get(status, str(error.description)))
    return body, status, [header for header in error.get_headers() if header[0] == "Allow"]


def _is_api() -> bool:
    return request.path.startswith("/api/")


def _refuse(status: int, cause: str) -> tuple[Response | str, int]:
    if _is_api():
        return jsonify(error=cause), status
    is_bad_link = status == 400 and request.method == "GET"
    title = _BAD_LINK if is_bad_link else _TITLES.get(status, "This request does not work")
    name = (request.view_args or {}).get("name")
    page = render_template(
        "shell/refusal.html", frame=Frame(title), cause=cause, name=name, is_bad_link=is_bad_link
    )
    return page, status
