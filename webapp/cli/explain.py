from typing import BinaryIO

import click

from solver.core.options import complete
from solver.teaching import explanation
from webapp.cli import arguments


@click.command()
@arguments.game_argument
@arguments.file_argument
@arguments.rule_options
def explain(name: str, file: BinaryIO, piece: str | None, misere: bool) -> None:
    """Print why the winner of GAME (grid, piles or letters) wins, step by step.

    The contest's input comes from FILE or standard input.
    """
    record = arguments.read_record(name, file, arguments.chosen_rules(piece, misere))
    steps = explanation.explain(record, complete(record.game.options_in("view"), {}))
    number = 0
    for chapter in steps.chapters:
        click.secho(f"\n{chapter.title}" if number else chapter.title, bold=True)
        for key in chapter.keys:
            number += 1
            click.echo(f"{number:>4}. {chapter.step(key).text}")
