"""The settings that a game takes beside its contest input."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from solver.core.errors import InputError
from solver.core.words import listed, quoted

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

    def check(self, value: object) -> object:
        if value is None:
            return self.default
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            expected = "true or false"
        elif isinstance(self.default, tuple):
            if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
                return tuple(value)
            expected = "a list of strings"
        elif type(value) is type(self.default) and (
            self.allowed is None or value == self.default or value in self.allowed
        ):
            return value
        elif isinstance(self.allowed, range):
            expected = f"a whole number from {self.allowed[0]} to {self.allowed[-1]}"
        else:
            expected = listed(self.allowed, "or") if self.allowed else "a string"
        raise InputError(f"The setting “{self.name}” must be {expected}.")


def complete(options: Iterable[Option], given: Settings) -> dict[str, Any]:
    """Every option's value: the given one once checked, or else its default."""
    known = {option.name: option for option in options}
    for name in given:
        if name not in known:
            offered = f"use {listed(known, 'or')}" if known else "this game has none"
            raise InputError(f"There is no setting {quoted(name)} here; {offered}.")
    return {name: option.check(given.get(name)) for name, option in known.items()}


def changed(options: Iterable[Option], settings: Settings) -> dict[str, Any]:
    """The settings that belong to these options and differ from their defaults."""
    return {
        option.name: settings[option.name]
        for option in options
        if settings.get(option.name, option.default) != option.default
    }
