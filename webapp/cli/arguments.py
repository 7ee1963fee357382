"""What the commands share: their arguments, and how they refuse bad input."""

from collections.abc import Callable
from typing import Any, BinaryIO, TypeVar

import click

from solver.core import limits
from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.options import Settings
from solver.core.record import Record
from solver.games import catalogue
from solver.reading.text import decode

Command = TypeVar("Command", bound=Callable[..., None])

game_argument = click.argument("name", metavar="GAME", type=click.Choice(catalogue.NAMES))
file_argument = click.argument("file", type=click.File("rb"), default="-")


class Refusal(click.ClickException):
    exit_code = 2


class RefusingGroup(click.Group):
    """Turns bad input into one message and exit status 2."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise Refusal(str(error)) from error


def rule_options(command: Command) -> Command:
    piece = click.option("--piece", metavar="king|rook|queen", help="The grid's piece.")
    misere = click.option("--misere", is_flag=True, help="On the grid, whoever cannot move wins.")
    return piece(misere(command))


def chosen_rules(piece: str | None, misere: bool) -> Settings:
    return {name: value for name, value in (("piece", piece), ("misere", misere)) if value}


def read_record(name: str, file: BinaryIO, rules: Settings) -> Record[Any]:
    game = catalogue.game(name)
    text = decode(file.read(limits.INPUT_BYTES + 1))
    return Record.replay(game, game.open(Start(text, rules)))
