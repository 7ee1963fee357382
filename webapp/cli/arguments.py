"""What the commands share: their arguments, and how they refuse bad input."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

import click

from solver.core import limits
from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import listed
from solver.games import catalogue
from solver.reading.text import decode

if TYPE_CHECKING:
    from solver.judge.suite import Contest

Command = TypeVar("Command", bound=Callable[..., None])

GAMES = f"GAME is {listed(catalogue.names(), 'or')}."
game_argument = click.argument("name", metavar="GAME", type=click.Choice(catalogue.names()))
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


def rule_flags(command: Command) -> Command:
    """Adds every game's flags for its rules. They reach the command as keyword arguments."""
    games = map(catalogue.game, catalogue.names())
    flags = {each.name: each for game in games for each in game.options if each.flag_help}
    for name, option in reversed(flags.items()):
        if isinstance(option.default, bool):
            flag = click.option(f"--{name}", is_flag=True, help=option.flag_help)
        else:
            values = "|".join(option.allowed) if isinstance(option.allowed, tuple) else None
            kind = type(option.default)
            flag = click.option(f"--{name}", type=kind, metavar=values, help=option.flag_help)
        command = flag(command)
    return command


def chosen_rules(flags: Settings) -> Settings:
    return {
        name: value
        for name, value in flags.items()
        if value is not False and value not in (None, "")
    }


def contest_of(name: str) -> "Contest[Any]":
    if (contest := catalogue.bundle(name).contest) is None:
        raise InputError(f"The {name} game is from no contest, so it has no judge.")
    return contest


def read_record(name: str, file: BinaryIO, rules: Settings) -> Record[Any]:
    game = catalogue.game(name)
    text = decode(file.read(limits.INPUT_BYTES + 1))
    return Record.replay(game, game.open(Start(text, rules)))
