from pathlib import Path
from typing import BinaryIO

from solver.core.errors import InputError
from webapp.cli import arguments


@arguments.position_command
def solve(name: str | Path, file: BinaryIO, **flags: object) -> None:
    """Print who wins GAME: First or Second.

    The contest's input comes from FILE or standard input. With none, a game in a file
    begins from its own start.
    """
    with arguments.opened(name, file, flags) as (_bundle, record, echo):
        if (winner := record.winner()) is None:
            raise InputError(record.game.why_not_known(record.position))
        echo(winner)
