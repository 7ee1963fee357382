from typing import BinaryIO

import click

from solver.core.errors import InputError
from webapp.cli import arguments


@arguments.position_command
def solve(name: str, file: BinaryIO, **flags: object) -> None:
    """Print who wins GAME: First or Second.

    The contest's input comes from FILE or standard input.
    """
    record = arguments.read_record(name, file, flags)
    if (winner := record.verdicts[0].winner) is None:
        raise InputError(
            "Who wins is not known: the game is too large to search, or can go on for ever."
        )
    click.echo(winner)
