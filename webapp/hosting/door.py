"""Lets connections in while there is room, and turns the rest away."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from solver.core.errors import InputError
from webapp.hosting.capacity import FULL
from webapp.hosting.patience import Patience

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


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server(
            (host.strip("[]"), port), family=family, backlog=FULL.connections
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
    inside: list[socket.socket] = []
    leaving = Patience(seconds=5, places=16)
    async with asyncio.TaskGroup() as tasks:
        while True:
            connection = await _next_connection(listener)
            if len(inside) == places:
                inside = [each for each in inside if _is_open(each)]
            if len(inside) < places:
                inside.append(connection)
                tasks.create_task(_let_in(connection, protocol))
            else:
                tasks.create_task(_turn_away(connection, leaving))
                # Those inside get a turn, however long the queue at the door.
                await asyncio.sleep(0)


async def _next_connection(listener: socket.socket) -> socket.socket:
    while True:
        try:
            connection, _ = await asyncio.get_running_loop().sock_accept(listener)
        except OSError:
            # The client left while it queued, or the whole machine is short of files.
            await asyncio.sleep(_SECONDS_BEFORE_RETRY)
        else:
            return connection


async def _let_in(connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    try:
        await asyncio.get_running_loop().connect_accepted_socket(protocol, connection)
    except OSError:
        connection.close()


async def _turn_away(connection: socket.socket, patience: Patience) -> None:
    loop = asyncio.get_running_loop()
    with connection, suppress(OSError, TimeoutError):
        async with patience.waiting():
            await loop.sock_sendall(connection, _REFUSAL)
            # Closing on an unread request would reset the connection, and lose the refusal.
            while await loop.sock_recv(connection, 64 * 1024):
                await asyncio.sleep(0)


def _is_open(connection: socket.socket) -> bool:
    return connection.fileno() != -1
