"""The cookie that stands for a browser. To replace it is to take away that browser's classes."""

import hashlib
import re
import secrets
from urllib.parse import urlsplit

from flask import Response, g, request

from solver.core.messages import _
from webapp.classroom.refusals import ClassError
from webapp.shell import limits

NAME = "lastmove-class"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def person() -> str:
    """The database never has the cookie itself."""
    return hashlib.sha256(_token().encode()).hexdigest()


def refuse_other_sites() -> None:
    if _is_from_another_site():
        raise ClassError(_("A page of another site cannot post to a class."), 403)


def require() -> None:
    """For a request that follows an answer of ours, which has set the cookie."""
    if sent():
        return
    cause = _(
        "This browser blocks cookies, and a class needs one to know who you are. Allow cookies "
        "for this site, or use another browser. Then try again."
    )
    raise ClassError(cause, 400)


def attach(response: Response) -> Response:
    """It comes with the first page, so that a double tap on Join is one student."""
    # A browser keeps its cookie back from another site's form, and would store a new one over it.
    may_have_one = request.method == "POST" and not sent() and response.status_code >= 400
    if response.mimetype == "text/html" and response.status_code != 204 and not may_have_one:
        response.set_cookie(
            NAME,
            _token(),
            max_age=limits.SECONDS_KEPT,
            path=f"{request.script_root}/class",
            secure=request.is_secure,
            httponly=True,
            samesite="Lax",
        )
    return response


def sent() -> str | None:
    sent = request.cookies.get(NAME, "")
    return sent if _TOKEN.fullmatch(sent) else None


def _token() -> str:
    if "class_token" not in g:
        g.class_token = sent() or secrets.token_urlsafe(32)
    return str(g.class_token)


def _is_from_another_site() -> bool:
    if request.method != "POST" or request.origin is None:
        return False
    try:
        return urlsplit(request.origin).netloc.lower() != request.host.lower()
    except ValueError:
        return True
