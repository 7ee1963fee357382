"""Waitress, set up for a classroom."""

import errno
import gc
import logging
import socket

from flask import Flask
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer, create_server

from solver.errors import InputError
from webapp import limits

# Waitress's default of 100 would turn away most of a year group; browsers open several each.
_CONNECTIONS = 900
_THREADS = 8
_OBJECTS_BETWEEN_SWEEPS = 20_000


class _PatientChannel(HTTPChannel):
    """Leaves the sending to the thread that is answering, unless that has fallen far behind.

    Otherwise the main loop spins over every connection while that thread waits for the
    interpreter, and with a whole class connected the spinning starves it.
    """

    def writable(self) -> bool:
        answering = self.requests and not self.will_close
        if answering and self.total_outbufs_len < self.adj.outbuf_high_watermark:
            return False
        return bool(super().writable())


def waitress_server(app: Flask, listener: socket.socket) -> TcpWSGIServer:
    # A class that clicks at once does queue, and that is no fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # A page makes thousands of short-lived objects, and the default would sweep several times.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    server = create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        # Above the app's own limit, so that a near miss gets the app's clearer refusal.
        max_request_body_size=4 * limits.REQUEST_BYTES,
    )
    assert isinstance(server, TcpWSGIServer)
    server.channel_class = _PatientChannel
    return server


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family, backlog=_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise InputError(
                f"Port {port} is in use; choose another, as in --port {other}."
            ) from error
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
