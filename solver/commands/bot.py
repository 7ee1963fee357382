import sys

import click

from solver import limits, registry
from solver.text import decode


@click.command()
@click.argument("name", metavar="piles", type=click.Choice(["piles"]))
def bot(name: str) -> None:
    """Play the contest's interactive protocol as the contestant."""
    lines = iter(lambda: sys.stdin.buffer.readline(limits.PILES_CHARACTERS + 1), b"")
    heard = filter(str.strip, map(decode, lines))
    for line in registry.part(name, "bot", "converse")(heard):
        click.echo(line)
