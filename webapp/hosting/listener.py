"""Lets connections in while there is room, and turns the rest away."""

import asyncio
import errno
import socket
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from solver.core.errors import InputError
from webapp.hosting.capacity import CONNECTIONS_A_BROWSER, FULL
from webapp.hosting.network_interfaces import is_every_interface
from webapp.hosting.timeouts import ClientTimeout
from webapp.shell.network import one_client

_APOLOGY = b"Last Move is full. Wait a moment, then load this page again.\n"
_REFUSAL = (
    b"HTTP/1.1 503 Service Unavailable\r\n"
    b"Content-Type: text/plain; charset=utf-8\r\n"
    b"Content-Length: %d\r\n"
    b"Retry-After: 10\r\n"
    b"Connection: close\r\n"
    b"\r\n%s"
) % (len(_APOLOGY), _APOLOGY)
_SECONDS_BEFORE_RETRY = 0.05


@dataclass(eq=False)
class _Connection:
    socket: socket.socket
    client: str
    transport: asyncio.Transport | None = None

    @property
    def is_open(self) -> bool:
        return self.socket.fileno() != -1


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The addresses that the class is given are IPv4.
    both = family == socket.AF_INET6 and is_every_interface(host) and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(
            (host.strip("[]"), port), family=family, backlog=FULL.connections, dualstack_ipv6=both
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise InputError(
                f"Port {port} is in use; choose another, as in --port {other}."
            ) from error
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


async def admit(
    listener: socket.socket, protocol: Callable[[], asyncio.Protocol], *, places: int
) -> NoReturn:
    """Hands each connection to a new `protocol`, while fewer than `places` are open."""
    listener.setblocking(False)
    inside: list[_Connection] = []
    leaving = ClientTimeout(seconds=5, places=16)
    async with asyncio.TaskGroup() as tasks:
        while True:
            connection = await _next_connection(listener)
            if is_crowded := len(inside) == places:
                inside = [each for each in inside if each.is_open]
            if len(inside) == places:
                _take_a_place_back(inside, connection.client)
            if len(inside) < places:
                inside.append(connection)
                tasks.create_task(_let_in(connection, protocol))
            else:
                tasks.create_task(_turn_away(connection.socket, leaving))
            if is_crowded:
                # Those inside get a turn, however long the queue at the door.
                await asyncio.sleep(0)


def _take_a_place_back(inside: list[_Connection], newcomer: str) -> None:
    """A whole school may share one address, so it can use every place that nobody else wants."""
    held = Counter(each.client for each in inside)
    ((greediest, most),) = held.most_common(1)
    if most <= max(held[newcomer] + 1, CONNECTIONS_A_BROWSER):
        return
    for oldest in inside:
        if oldest.client == greediest and oldest.transport:
            oldest.transport.abort()
            inside.remove(oldest)
            return


async def _next_connection(listener: socket.socket) -> _Connection:
    while True:
        try:
            accepted, (address, *_) = await asyncio.get_running_loop().sock_accept(listener)
        except OSError:
            # The client left while it queued, or the whole machine is short of files.
            await asyncio.sleep(_SECONDS_BEFORE_RETRY)
        else:
            return _Connection(accepted, one_client(address))


async def _let_in(connection: _Connection, protocol: Callable[[], asyncio.Protocol]) -> None:
    loop = asyncio.get_running_loop()
    try:
        connection.transport, _ = await loop.connect_accepted_socket(protocol, connection.socket)
    except OSError:
        connection.socket.close()


async def _turn_away(connection: socket.socket, client_timeout: ClientTimeout) -> None:
    loop = asyncio.get_running_loop()
    with connection, suppress(OSError, TimeoutError):
        async with client_timeout.waiting():
            await loop.sock_sendall(connection, _REFUSAL)
            # Closing on an unread request would reset the connection, and lose the refusal.
            while await loop.sock_recv(connection, 64 * 1024):
                await asyncio.sleep(0)
