"""The `lastmove` command."""

from importlib import import_module

import click

from solver.commands.arguments import RefusingGroup

# Each module is imported only when its command runs, so that `solve` does not wait for Flask.
_COMMANDS = {
    "serve": "webapp.commands.serve",
    "solve": "solver.commands.solve",
    "explain": "solver.commands.explain",
    "check": "webapp.commands.check",
    "bot": "solver.commands.bot",
}
_OWN_OPTIONS = ("--help", "--version")


class _Commands(RefusingGroup):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(_COMMANDS[cmd_name]), cmd_name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in _OWN_OPTIONS):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands)
@click.version_option(package_name="lastmove")
def main() -> None:
    """Last Move: three contest games, and why the winner wins. With no command, serves the app."""
