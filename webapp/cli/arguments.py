"""What the commands share: their arguments, and how they refuse bad input."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, BinaryIO, TypeVar

import click

from solver.core import limits
from solver.core.errors import InputError
from solver.core.game import Start
from solver.core.options import Option, Settings
from solver.core.record import Record
from solver.core.words import listed
from solver.games import catalogue
from solver.reading.text import decode
from webapp.shell import links

if TYPE_CHECKING:
    from solver.judge.suite import Contest

Command = TypeVar("Command", bound=Callable[..., None])

GAMES = f"GAME is {listed(catalogue.names(), 'or')}."
game_argument = click.argument("name", metavar="GAME", type=click.Choice(catalogue.names()))
_file_argument = click.argument("file", type=click.File("rb"), default="-")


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
    flags: dict[str, list[Option]] = {}
    for game in map(catalogue.game, catalogue.names()):
        for option in game.options:
            if option.flag_help:
                flags.setdefault(option.name, []).append(option)
    for name, options in reversed(flags.items()):
        command = _flag(name, options)(command)
    return command


def _flag(name: str, options: list[Option]) -> Callable[[Command], Command]:
    """One flag for all the games that have it. Its text is read once the game is known."""
    help_text = " ".join(dict.fromkeys(option.flag_help for option in options))
    switches = [isinstance(option.default, bool) for option in options]
    if all(switches):
        return click.option(f"--{name}/--no-{name}", name, default=None, help=help_text)
    if any(switches):
        raise TypeError(
            f"The flag --{name} is a switch in one game and takes a value in another. "
            "Rename the newer game's option."
        )
    values = dict.fromkeys(value for option in options for value in _values_in_help(option))
    return click.option(f"--{name}", name, metavar="|".join(values), help=help_text)


def _values_in_help(option: Option) -> tuple[str, ...]:
    if isinstance(option.allowed, tuple):
        return option.allowed
    return ("N",) if isinstance(option.default, int) else ("TEXT",)


def chosen_rules(name: str, flags: Settings) -> Settings:
    """The flags that were given. One that the game lacks stays, for the game to refuse."""
    given = {flag: value for flag, value in flags.items() if value not in (None, "")}
    typed = [each for each in catalogue.game(name).options if isinstance(given.get(each.name), str)]
    return given | links.read_settings(typed, given)


def contest_of(name: str) -> "Contest[Any]":
    if (contest := catalogue.bundle(name).contest) is None:
        raise InputError(f"The {name} game is from no contest, so it has no judge.")
    return contest


def position_command(function: Callable[..., None]) -> click.Command:
    """A command that takes a game, a file of its input, and the flags for its rules."""
    return click.command(epilog=GAMES)(game_argument(_file_argument(rule_flags(function))))


def read_record(name: str, file: BinaryIO, flags: Settings) -> Record[Any]:
    game, rules = catalogue.game(name), chosen_rules(name, flags)
    text = decode(file.read(limits.INPUT_BYTES + 1))
    return Record.replay(game, game.open(Start(text, rules)))
