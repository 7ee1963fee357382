from typing import BinaryIO

import click

from webapp.cli import arguments


@click.command()
@arguments.game_argument
@arguments.file_argument
@arguments.rule_options
def solve(name: str, file: BinaryIO, piece: str | None, misere: bool) -> None:
    """Print who wins GAME (grid, piles or letters): First or Second.

    The contest's input comes from FILE or standard input.
    """
    record = arguments.read_record(name, file, arguments.chosen_rules(piece, misere))
    click.echo(record.verdicts[0].winner)
