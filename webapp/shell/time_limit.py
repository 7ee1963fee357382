"""Gives each request its bound on work, and answers the one that reaches it."""

from contextlib import ExitStack

from flask import Blueprint, current_app, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from solver.core import time_limit
from solver.core.messages import _
from solver.core.time_limit import OutOfTimeError
from webapp.shell.frame import Frame

blueprint = Blueprint("allowance", __name__)

# Their links hold every move, the computer's too, so they can go on without knowing who wins.
# Elsewhere a reply, a mark or a question is worked out again at each visit, and may not be guessed.
_PAGES_THAT_ACCEPT_DOUBT = ("play.page", "explain.page", "api.analyse", "api.explain")
# A published copy keeps nobody else waiting, and a phone can need this long for a worksheet.
_SECONDS_IN_A_BROWSER = 10


@blueprint.before_app_request
def begin() -> None:
    is_standalone = current_app.config["IS_STANDALONE"]
    seconds = _SECONDS_IN_A_BROWSER if is_standalone else time_limit.REQUEST_SECONDS
    # Which steps an explanation has depends on what is known.
    accepts_unknown = request.endpoint in _PAGES_THAT_ACCEPT_DOUBT and "chapter" not in request.args
    g.bound = ExitStack()
    g.bound.enter_context(time_limit.bounded(seconds=seconds, accepts_unknown=accepts_unknown))


@blueprint.teardown_app_request
def end(error: BaseException | None) -> None:
    if bound := g.pop("bound", None):
        bound.close()


@blueprint.app_errorhandler(OutOfTimeError)
def out_of_time(error: OutOfTimeError) -> ResponseReturnValue:
    # This page must be made, whatever it costs.
    end(error)
    cause = _(
        "Working this out takes too long, so the answer is not known. If you try again, the "
        "search goes on from where it stopped. If that does not help, use a smaller position."
    )
    if request.blueprint == "api":
        return jsonify(error=cause), 422
    frame = Frame(_("The answer is not known"))
    return render_template("shell/out_of_time.html", frame=frame, cause=cause), 422
