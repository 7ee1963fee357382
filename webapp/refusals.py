"""How a request is refused: a helpful page, or a sentence in JSON."""

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, RequestURITooLarge

from solver.errors import InputError
from webapp import limits
from webapp.views.frame import Frame

blueprint = Blueprint("refusals", __name__)

_TITLES = {400: "This link does not work", 404: "There is no such page", 413: "That is too large"}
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
def refuse_crowded_forms() -> None:
    """Flask counts the fields of multipart forms only."""
    is_plain_form = request.mimetype == "application/x-www-form-urlencoded"
    fits = (request.content_length or 0) <= limits.REQUEST_BYTES
    if (
        is_plain_form
        and fits
        and not _is_api()
        and request.get_data().count(b"&") >= limits.FORM_FIELDS
    ):
        raise RequestEntityTooLarge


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
    title = _TITLES.get(status, "This request does not work")
    name = (request.view_args or {}).get("name")
    page = render_template(
        "refusal.html", frame=Frame(title), cause=cause, name=name, status=status
    )
    return page, status
