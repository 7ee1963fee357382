"""Where other devices can reach this machine, read from its own interfaces."""

import re
from ipaddress import ip_address

import ifaddr

from webapp.shell.network import is_local

# Adapters' names on Linux, macOS and Windows. A phone in the room cannot reach the virtual ones.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|u?tun|tap|wg|ppp|ipsec|zt)"
    r"|virtual|bridge|vpn|tunnel|wireguard|tailscale|zerotier|anyconnect",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^e(n|th)|ethernet", re.IGNORECASE)


def is_every_interface(host: str) -> bool:
    return host in ("0.0.0.0", "::", "[::]")


def class_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses, each with its adapter's name, the likeliest first."""
    return {
        ip.ip: adapter.nice_name
        for adapter in sorted(ifaddr.get_adapters(), key=lambda each: _rank(each.nice_name))
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ip_address(ip.ip).is_link_local
    }


def _rank(name: str) -> tuple[bool, bool, bool]:
    return bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), not _WIRED.search(name)
