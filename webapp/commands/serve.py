import errno
import gc
import logging
import socket
import threading
import webbrowser

import click
from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from solver.commands.arguments import Refusal
from webapp import limits, network
from webapp.app import create_app

# Waitress's default of 100 would turn away most of a year group; browsers open several each.
_CONNECTIONS = 900
_THREADS = 8
_OBJECTS_BETWEEN_SWEEPS = 20_000


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the class in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Serve the app, and print its address."""
    listener = listen(host, port)
    port = listener.getsockname()[1]
    app = create_app()
    server = waitress_server(app, listener)

    everyone = network.is_every_interface(host)
    address = _address(("::1" if ":" in host else "127.0.0.1") if everyone else host, port)
    click.echo(f"Last Move is at {address} (Ctrl-C stops it)")
    if everyone:
        found = network.class_addresses()
        app.config["CLASS_HOST"] = found[0] if found else ""
        for each in found:
            click.echo(f"Students on this network can open {_address(each, port)}")
        if not found:
            click.echo("This machine is on no network, so students cannot reach it yet.")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # Waitress takes Ctrl-C itself, and returns.
    server.run()
    click.echo("Last Move has stopped. Run the same command to start it again.")


def waitress_server(app: Flask, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    # A class that clicks at once does queue, and that is no fault.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # A page makes thousands of short-lived objects, and the default would sweep several times.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    return create_server(
        app,
        sockets=[listener],
        threads=_THREADS,
        connection_limit=_CONNECTIONS,
        asyncore_use_poll=True,
        # Above the app's own limit, so that a near miss gets the app's clearer refusal.
        max_request_body_size=4 * limits.REQUEST_BYTES,
    )


def _address(host: str, port: int) -> str:
    return f"http://[{host.strip('[]')}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host.strip("[]"), port), family=family, backlog=_CONNECTIONS)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = port + 1 if port < 65535 else 8000
            raise Refusal(
                f"Port {port} is in use; choose another, as in --port {other}."
            ) from error
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
