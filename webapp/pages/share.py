"""The share panel: a link, its QR code and an iframe, for the page that posts its address here."""

from urllib.parse import parse_qsl, quote, urlencode

import segno
from flask import Blueprint, current_app, render_template, request
from markupsafe import Markup

from solver.errors import InputError
from webapp import limits, network
from webapp.views.frame import Frame

blueprint = Blueprint("share", __name__)


@blueprint.post("/share")
def page() -> str:
    path = request.form.get("link", "")
    if len(path) > 2 * limits.LINK_BYTES or not path.startswith(f"{request.script_root}/"):
        raise InputError("Only a page of this app can be shared.")
    path = "/" + quote(path.lstrip("/"), safe="/?&=%+")
    host, port = _host_for_others()
    exact = f"{request.scheme}://{host}{port}{path}"
    link = _for_students(exact)
    return render_template(
        "share.html",
        frame=Frame("Share"),
        back=path,
        link=link,
        projector_link=exact if exact != link else None,
        embed_link=f"{link}{'&' if '?' in link else '?'}embed=1",
        qr_code=_qr_code(link) if len(link) <= limits.SCANNABLE_LINK_BYTES else None,
        only_here=network.is_local(host),
        only_this_network=network.is_private(host),
        listens_for_class=current_app.config["CLASS_HOST"] is not None,
    )


def _host_for_others() -> tuple[str, str]:
    """The teacher may be looking at 127.0.0.1, which on a phone is the phone."""
    host, colon, port = request.host.rpartition(":")
    if not port.isdecimal() or not colon:
        host, colon, port = request.host, "", ""
    if network.is_local(host):
        host = current_app.config["CLASS_HOST"] or host
    return host, colon + port


def _for_students(link: str) -> str:
    """The projector's page in the usual layout, with its answers still hidden."""
    path, _, query = link.partition("?")
    fields = dict(parse_qsl(query))
    if fields.pop("present", "0") == "0":
        return link
    fields.pop("reveal", None)
    return f"{path}?{urlencode(fields | {'show': '0', 'ask': '1'})}"


def _qr_code(link: str) -> Markup:
    code = segno.make(link, error="l", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
