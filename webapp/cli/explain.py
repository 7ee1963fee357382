from typing import BinaryIO

import click

from solver.core.options import complete
from solver.games import catalogue
from webapp.cli import arguments


@arguments.position_command
def explain(name: str, file: BinaryIO, **flags: object) -> None:
    """Print why the winner of GAME wins, step by step.

    The contest's input comes from FILE or standard input.
    """
    record = arguments.read_record(name, file, flags)
    steps = catalogue.kit(name).explain(record, complete(record.game.options_in("view"), {}))
    number = 0
    for chapter in steps.chapters:
        click.secho(f"\n{chapter.title}" if number else chapter.title, bold=True)
        for key in chapter.keys:
            number += 1
            click.echo(f"{number:>4}. {chapter.step(key).text}")
