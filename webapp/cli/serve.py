import os
import threading
import webbrowser
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote

import click

from solver.games import catalogue
from webapp.app import create_app
from webapp.cli import added_games
from webapp.hosting import capacity, listener, network_interfaces, server, worker_process


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the class in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
@added_games.option
def serve(host: str, port: int, no_browser: bool, files: tuple[Path, ...]) -> None:
    """Serve the app, and print its address."""
    added_games.add(files)
    listening = listener.listen(host, port)
    port = listening.getsockname()[1]
    room = capacity.claim()
    everyone = network_interfaces.is_every_interface(host)
    found = network_interfaces.class_addresses() if everyone else {}
    config = {
        "FIND_ADDRESSES": network_interfaces.class_addresses if everyone else None,
        "IS_LOCAL_ONLY": ip_address(listening.getsockname()[0]).is_loopback,
    }
    app = create_app()
    app.config.update(config)

    def announce() -> None:
        address = _address(("::1" if ":" in host else "127.0.0.1") if everyone else host, port)
        click.echo(f"Last Move is at {address} (Ctrl-C stops it)")
        for file in catalogue.FILES.values():
            click.echo(f"{file.title} is at {address}{quote(file.name)}/")
        for each, adapter in found.items():
            click.echo(f"Students on this network ({adapter}) can open {_address(each, port)}")
        if everyone and not found:
            click.echo("This machine is on no network, so students cannot reach it yet.")
        if room != capacity.FULL:
            click.echo(
                f"This machine's limit on open files leaves room for about {room.browsers} "
                f"students. For {capacity.FULL.browsers}, raise the hard limit (ulimit -Hn) "
                f"to {capacity.FULL.files}."
            )
        if not no_browser:
            first_page = f"{address}{quote(files[0].stem)}/" if len(files) == 1 else address
            threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()

    is_idle = server.run(app, listening, room, announce, worker_process.started(config))
    click.echo("Last Move has stopped. Run the same command to start it again.")
    if not is_idle:
        # Python would wait for the thread, which may be in a game's endless loop.
        os._exit(0)


def _address(host: str, port: int) -> str:
    return f"http://[{host.strip('[]')}]:{port}/" if ":" in host else f"http://{host}:{port}/"
