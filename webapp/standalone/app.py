"""The site, with a page that says why it has no live class."""

from flask import Blueprint, Flask, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver.core.messages import _
from webapp.shell import responses
from webapp.shell.frame import Frame
from webapp.site import create_site

# With the real one's names, which other pages link to.
_classroom = Blueprint("classroom", __name__, url_prefix="/class")


@_classroom.get("", strict_slashes=False)
def enter() -> str:
    return render_template("standalone/class.html", frame=Frame(_("A live class needs a server")))


@_classroom.post("")
@_classroom.get("/<path:rest>")
def start(rest: str = "") -> ResponseReturnValue:
    return responses.go_to(url_for(".enter"))


def _refuse_what_stopped_python() -> ResponseReturnValue | None:
    """The page's script starts Python again, and marks the request that it could not finish."""
    if "X-Stopped-Python" not in request.headers:
        return None
    cause = _("Your browser ran out of room to work this out. Try a smaller position.")
    return render_template(
        "shell/refusal.html",
        frame=Frame(_("That is too large")),
        cause=cause,
        name=None,
        is_bad_link=False,
    ), 400


def create_app(version: str) -> Flask:
    app = create_site(version)
    app.config["IS_STANDALONE"] = True
    app.register_blueprint(_classroom)
    app.before_request(_refuse_what_stopped_python)
    return app
