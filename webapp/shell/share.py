"""The share panel: a link, its QR code and an iframe, for the page that posts its address here."""

from collections.abc import Collection, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

import segno
from flask import Blueprint, Response, after_this_request, current_app, render_template, request
from markupsafe import Markup

from solver.core.errors import InputError
from solver.core.messages import _
from webapp.shell import language, limits, network
from webapp.shell.frame import Frame
from webapp.shell.links import Fields
from webapp.shell.state import PERSONAL

blueprint = Blueprint("share", __name__)

_ADDRESS_COOKIE = "lastmove-address"
_ADDRESS_SECONDS = 30 * 24 * 60 * 60


class Host(NamedTuple):
    """What this server is called in a link for other people."""

    name: str
    origin: str
    # This computer's addresses that the teacher can choose from, each with its adapter's name.
    choices: Mapping[str, str]
    # False unless it was started so as to let other devices in.
    is_listening: bool


class ShareAddress(NamedTuple):
    """How a class can reach a page."""

    link: str
    qr_code: Markup | None
    # True where it works on this computer only.
    is_local: bool
    host: Host


def for_others(path: str) -> ShareAddress:
    host = _host_for_others()
    link = host.origin + path
    return ShareAddress(link, _qr_code(link), network.is_local(host.name), host)


def remember_address() -> None:
    """The one that the form chose. It is used for as long as this computer has it."""
    if (address := request.form.get("address", "")) not in _host_for_others().choices:
        return

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(
            _ADDRESS_COOKIE, address, max_age=_ADDRESS_SECONDS, httponly=True, samesite="Lax"
        )
        return response


@blueprint.post("/share")
def page() -> str:
    remember_address()
    return panel(request.form)


def panel(fields: Fields) -> str:
    path = _path_in(fields, "link")
    shared = language.carried(path)
    host = _host_for_others()
    origin = host.origin
    exact = origin + _without(shared, [option.name for option in PERSONAL])
    link = _for_students(exact)
    scanned = origin + language.carried(_path_in(fields, "short")) if "short" in fields else link
    return render_template(
        "shell/share.html",
        frame=Frame(_("Share")),
        back=_path_in(fields, "back") if "back" in fields else path,
        is_addable="addable" in fields,
        is_set="set" in fields,
        puzzle_link=origin + language.carried(_path_in(fields, "puzzle"))
        if "puzzle" in fields
        else None,
        link=link,
        projector_link=exact if exact != link else None,
        embed_link=f"{link}{'&' if '?' in link else '?'}embed=1",
        qr_code=_qr_code(scanned),
        only_here=network.is_local(host.name),
        only_this_network=network.is_private(host.name),
        host=host,
        fields=fields,
    )


def _path_in(fields: Fields, field: str) -> str:
    path = fields.get(field, "")
    if len(path) > 2 * limits.LINK_BYTES or not path.startswith(f"{request.script_root}/"):
        raise InputError(_("Only a page of this app can be shared."))
    return network.on_this_host(path)


def _host_for_others() -> Host:
    """The teacher may be at 127.0.0.1, which on a phone is the phone."""
    name, colon, port = request.host.rpartition(":")
    if not port.isdecimal() or not colon:
        name, colon, port = request.host, "", ""
    # `lastmove serve` sets it to a function, since a laptop can change its network at any time.
    find_addresses = current_app.config.get("FIND_ADDRESSES")
    choices = find_addresses() if find_addresses and network.is_local(name) else {}
    wanted = request.form.get("address") or request.cookies.get(_ADDRESS_COOKIE, "")
    name = wanted if wanted in choices else next(iter(choices), name)
    return Host(name, f"{request.scheme}://{name}{colon}{port}", choices, bool(find_addresses))


def _for_students(link: str) -> str:
    """The projector's page in the usual layout, with its answers still hidden."""
    if _fields_of(link).get("present", "0") == "0":
        return link
    return _without(link, ("present", "reveal"), show="0", ask="1")


def _fields_of(link: str) -> dict[str, str]:
    return dict(parse_qsl(link.partition("?")[2]))


def _without(link: str, names: Collection[str], **added: str) -> str:
    kept = {name: text for name, text in _fields_of(link).items() if name not in names}
    return f"{link.partition('?')[0]}?{urlencode(kept | added)}".rstrip("?")


def _qr_code(link: str) -> Markup | None:
    if len(link) > limits.SCANNABLE_LINK_BYTES:
        return None
    code = segno.make(link, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
