"""Who can reach an address, and how it is spelled for them."""

from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import quote, urlsplit

from flask import request

# To a browser, `/a(1)/` and `/a%281%29/` are two folders, each with its own offline copy.
_LEFT_BY_BROWSERS = "/?&=%+!$'()*,:;@[]"


def on_this_host(path: str) -> str:
    """Escaped, and with one slash in front, since two would name another host."""
    return "/" + quote(path.lstrip("/"), safe=_LEFT_BY_BROWSERS)


def is_local(host: str) -> bool:
    """Whether a name or address means "this same device" to whoever opens it."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_private(host: str) -> bool:
    """Whether an address works only on the network that it belongs to."""
    try:
        return not ip_address(host.strip("[]")).is_global
    except ValueError:
        return host.endswith(".local") or "." not in host


def one_client(address: str) -> str:
    """What a limit counts as one address. An IPv6 device can choose any address in its /64."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if not isinstance(parsed, IPv6Address) or parsed.is_loopback:
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))


def visitors_address() -> str:
    return one_client(request.remote_addr or "")


def asks_for_this_device() -> bool:
    """Whether the request's Host is a name such as localhost."""
    return is_local(urlsplit(request.host_url).hostname or "")


def is_at_the_server() -> bool:
    """A proxy on the same machine also comes from its loopback address, but says that it is one."""
    is_relayed = any(name.startswith(("X-Forwarded-", "Forwarded")) for name, _ in request.headers)
    return is_local(visitors_address()) and asks_for_this_device() and not is_relayed
