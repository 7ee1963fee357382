import re
import sys
from collections.abc import Iterator
from io import BufferedIOBase
from typing import cast

import click

from solver.core import limits
from solver.core.errors import InputError
from solver.games import catalogue
from solver.reading.text import decode_stream, plain


@click.command()
@click.argument("name", metavar="piles", type=click.Choice(["piles"]))
def bot(name: str) -> None:
    """Play the contest's interactive protocol as the contestant."""
    heard = filter(str.strip, map(plain, _lines(cast(BufferedIOBase, sys.stdin.buffer))))
    for line in catalogue.part(name, "bot", "converse")(heard):
        click.echo(line)


def _lines(stream: BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it arrives. Decoding comes first, as UTF-16's line end is two bytes."""
    unfinished = ""
    for text in decode_stream(iter(stream.read1, b"")):
        *lines, unfinished = re.split(r"[\r\n]", unfinished + text)
        yield from lines
        if len(unfinished) > (most := limits.PILES_CHARACTERS):
            raise InputError(f"A line is longer than the limit of {most:,} characters.")
    yield unfinished
