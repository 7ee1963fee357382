import threading
import webbrowser

import click

from webapp.app import create_app
from webapp.hosting import capacity, deputy, door, server
from webapp.shell import network


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets the class in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Serve the app, and print its address."""
    listener = door.listen(host, port)
    port = listener.getsockname()[1]
    room = capacity.claim()
    everyone = network.is_every_interface(host)
    found = network.class_addresses() if everyone else []
    config = {"CLASS_HOST": next(iter(found), "") if everyone else None}
    app = create_app()
    app.config.update(config)

    def announce() -> None:
        address = _address(("::1" if ":" in host else "127.0.0.1") if everyone else host, port)
        click.echo(f"Last Move is at {address} (Ctrl-C stops it)")
        for each in found:
            click.echo(f"Students on this network can open {_address(each, port)}")
        if everyone and not found:
            click.echo("This machine is on no network, so students cannot reach it yet.")
        if room != capacity.FULL:
            click.echo(
                f"This machine's limit on open files leaves room for about {room.browsers} "
                f"students. For {capacity.FULL.browsers}, raise the hard limit (ulimit -Hn) "
                f"to {capacity.FULL.files}."
            )
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.run(app, listener, room, announce, deputy.started(config))
    click.echo("Last Move has stopped. Run the same command to start it again.")


def _address(host: str, port: int) -> str:
    return f"http://[{host.strip('[]')}]:{port}/" if ":" in host else f"http://{host}:{port}/"
