"""Chooses the language of a request, and lets a link that fixes it pass it on.

The pages write their links with no language, which is added here as each page leaves. So no link
that is stored, cached or compared can hold one.
"""

import html
import re
from contextlib import ExitStack

from flask import Blueprint, Response, after_this_request, g, redirect, request, url_for
from markupsafe import escape
from werkzeug.wrappers import Response as AnyResponse

from solver.core import languages
from solver.core.messages import speaking
from webapp.shell import network

blueprint = Blueprint("language", __name__)

FIELD = "lang"
COOKIE = "lastmove-language"
_COOKIE_SECONDS = 365 * 24 * 60 * 60
# A language, a script and a territory.
_MOST_SUBTAGS = 3
# Jinja escapes the quotation marks in people's text, so only a real attribute can match.
_LINK = re.compile(r' (href|action|formaction|data-link|data-start|data-editor)="(/[^"]*)"')
_OWN_FIELD = re.compile(rf"[?&]{FIELD}=")


def fixed() -> str | None:
    """The language that the request's link names, if that is on offer."""
    return _offered(request.args.get(FIELD, ""))


def chosen() -> str:
    if "language_code" not in g:
        g.language_code = _choose()
    return str(g.language_code)


def _choose() -> str:
    if _has_no_language():
        return languages.ENGLISH
    preferred = (_offered(name) for name, weight in request.accept_languages if weight > 0)
    remembered = _offered(request.cookies.get(COOKIE, ""))
    return fixed() or remembered or next(filter(None, preferred), languages.ENGLISH)


def carried(link: str) -> str:
    """The link with the language that this request's link fixes, if any."""
    return _in_language(link, code) if (code := fixed()) else link


def tag(code: str) -> str:
    """As HTML and HTTP spell it: `pt-BR` for `pt_BR`."""
    return code.replace("_", "-")


@blueprint.before_app_request
def _begin() -> None:
    if _has_no_language():
        return
    # Ahead of the app's other changes to a response, one of which compresses it.
    after_this_request(_finish)
    if (code := chosen()) != languages.ENGLISH:
        g.speaking = ExitStack()
        g.speaking.enter_context(speaking(languages.translations(code)))


@blueprint.teardown_app_request
def _end(_error: BaseException | None) -> None:
    g.pop("speaking", ExitStack()).close()


def _finish(response: Response) -> Response:
    response.content_language = tag(chosen())
    response.vary.update(("Accept-Language", "Cookie"))
    if fixed():
        if response.location:
            response.location = _passing_on(response.location)
        if response.mimetype == "text/html":
            response.set_data(_passed_on_by(response.get_data(as_text=True)))
    return response


@blueprint.post("/language")
def switch() -> AnyResponse:
    """The link names the language too, for a browser that refuses the cookie, as in a frame."""
    back = request.form.get("back", "")
    if not back.startswith(f"{request.script_root}/"):
        back = url_for("home.page")
    code = _offered(request.form.get(FIELD, "")) or chosen()
    response = redirect(_in_language(network.on_this_host(back), code), 303)
    response.set_cookie(
        COOKIE,
        code,
        max_age=_COOKIE_SECONDS,
        path=request.script_root or "/",
        httponly=True,
        samesite="Lax",
    )
    return response


@blueprint.app_template_global()
def page_language() -> dict[str, object]:
    """What the page's markup and its switch need."""
    return {
        "tag": tag(chosen()),
        "fixed": fixed() and tag(chosen()),
        "names": {tag(code): languages.own_name(code) for code in languages.codes()},
        "address": _address(),
    }


def _has_no_language() -> bool:
    return request.endpoint == "static" or request.path.startswith("/api/")


def _address() -> str:
    """Where a page with no link of its own is to be found. If a form made it, where that was."""
    if request.method != "POST":
        return request.script_root + request.full_path.removesuffix("?")
    return "/" + (request.referrer or "").removeprefix(request.host_url)


def _offered(name: str) -> str | None:
    """`es-MX` gives `es`, unless it has a catalogue of its own: the lookup of RFC 4647."""
    codes, parts = languages.codes_by_tag(), tag(name).lower().split("-", _MOST_SUBTAGS)
    shortened = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    return next(filter(None, map(codes.get, shortened)), None)


def _in_language(link: str, code: str) -> str:
    address, hash_sign, fragment = link.partition("#")
    path, _mark, query = address.partition("?")
    kept = [pair for pair in query.split("&") if pair and not pair.startswith(f"{FIELD}=")]
    return f"{path}?{'&'.join([*kept, f'{FIELD}={tag(code)}'])}{hash_sign}{fragment}"


def _passing_on(link: str) -> str:
    return link if _OWN_FIELD.search(link) else carried(link)


def _passed_on_by(page: str) -> str:
    static, code = url_for("static", filename=""), chosen()

    def attribute(found: re.Match[str]) -> str:
        name, link = found[1], html.unescape(found[2])
        if link.startswith(static) or _OWN_FIELD.search(link):
            return found[0]
        return f' {name}="{escape(_in_language(link, code))}"'

    return _LINK.sub(attribute, page)
