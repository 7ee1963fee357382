from pathlib import Path
from typing import BinaryIO

import click

from solver.core.options import complete
from webapp.cli import arguments


@arguments.position_command
def explain(name: str | Path, file: BinaryIO, **flags: object) -> None:
    """Print why the winner of GAME wins, step by step.

    The contest's input comes from FILE or standard input. With none, a game in a file
    begins from its own start.
    """
    with arguments.opened(name, file, flags) as (bundle, record, echo):
        arguments.refuse_unless_known(record)
        steps = bundle.teaching.explain(record, complete(record.game.options_in("view"), {}))
        number = 0
        for chapter in steps.chapters:
            echo(click.style(f"\n{chapter.title}" if number else chapter.title, bold=True))
            for key in chapter.keys:
                number += 1
                echo(f"{number:>4}. {chapter.step(key).text}")
