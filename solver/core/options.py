"""The settings that a game takes beside its contest input."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from solver.core.errors import InputError
from solver.core.formatting import listed, quoted
from solver.core.messages import _

Settings = Mapping[str, Any]
Group = Literal["rules", "setup", "view"]


@dataclass(frozen=True)
class Option:
    """One setting. The type of its default is the type of its values."""

    name: str
    group: Group
    default: bool | int | str | tuple[str, ...]
    # None allows any value of that type.
    allowed: tuple[str, ...] | range | None = None
    # What the command line's help says of it. With none, it is no flag there.
    flag_help: str = ""
    # For free text: its one standard spelling. Raises InputError if it cannot be read.
    spell: Callable[[str], str] | None = None

    def __post_init__(self) -> None:
        if not self.name.isidentifier():
            raise ValueError(
                f"The option {self.name!r} needs a name that is a Python identifier, "
                "because it becomes a flag, a link's field and an element's id."
            )

    def check(self, value: object) -> object:
        if value is None:
            return self.default
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
        elif isinstance(self.default, tuple):
            if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
                return tuple(value)
        elif self.spell and isinstance(value, str):
            return self.spell(value)
        elif type(value) is type(self.default) and (
            self.allowed is None or value == self.default or value in self.allowed
        ):
            return value
        raise InputError(self._requirement())

    def _requirement(self) -> str:
        name = quoted(self.name)
        if isinstance(self.default, bool):
            return _("The setting {name} must be true or false.", name=name)
        if isinstance(self.default, tuple):
            return _("The setting {name} must be a list of strings.", name=name)
        if isinstance(self.allowed, range):
            return _(
                "The setting {name} must be a whole number from {least} to {most}.",
                name=name,
                least=self.allowed[0],
                most=self.allowed[-1],
            )
        if self.allowed:
            return _(
                "The setting {name} must be {values}.", name=name, values=listed(self.allowed, "or")
            )
        return _("The setting {name} must be a string.", name=name)


def complete(options: Iterable[Option], given: Settings) -> dict[str, Any]:
    """Every option's value: the given one once checked, or else its default."""
    known = {option.name: option for option in options}
    for name in given:
        if name not in known:
            raise InputError(_no_such_setting(name, known))
    return {name: option.check(given.get(name)) for name, option in known.items()}


def _no_such_setting(name: str, known: Collection[str]) -> str:
    if not known:
        return _("There is no setting {name} here; this game has none.", name=quoted(name))
    return _(
        "There is no setting {name} here; use {names}.",
        name=quoted(name),
        names=listed(known, "or"),
    )


def changed(options: Iterable[Option], settings: Settings) -> dict[str, Any]:
    """The settings that belong to these options and differ from their defaults."""
    return {
        option.name: settings[option.name]
        for option in options
        if settings.get(option.name, option.default) != option.default
    }
