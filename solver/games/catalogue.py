"""The games by name: the built-in ones, each a module with a `BUNDLE`, and any in files."""

import re
from collections.abc import Collection
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solver.core.errors import InputError
from solver.core.game import Game
from solver.games.bundle import Bundle

if TYPE_CHECKING:
    from solver.games.from_file.bundle import GameFile
    from solver.teaching.game_teaching import Teaching

MODULES = {
    "grid": "solver.games.grid.bundle",
    "piles": "solver.games.piles.bundle",
    "letters": "solver.games.letters.bundle",
    "sticks": "solver.games.sticks.bundle",
}
# The games in files, which only the person who starts the server adds.
FILES: "dict[str, GameFile]" = {}
# The version of each file that the request in hand has seen.
_seen: ContextVar[dict[str, Bundle[Any]]] = ContextVar("seen")


def names() -> tuple[str, ...]:
    return (*MODULES, *FILES)


def add_file(path: Path, reserved: Collection[str] = ()) -> None:
    """Adds a game under its file's name, without running it. `reserved` is the pages' names."""
    from solver.games.from_file.bundle import GameFile

    file, taken = GameFile(path), {name.lower() for name in names()}
    if not re.fullmatch(r"\w[\w-]*", file.name):
        cause = "cannot be part of an address; use only letters, digits, _ and -"
    elif file.name.lower() in taken:
        cause = "clashes with another game"
    elif file.name.lower() in reserved:
        cause = "clashes with one of Last Move's own routes"
    else:
        FILES[file.name] = file
        return
    raise InputError(f"{path}: The name “{file.name}” {cause}. Rename the file.")


def look_again() -> None:
    """Lets any save show. Until the next call, this thread sees one version of each file."""
    _seen.set({})


def bundle(name: str) -> Bundle[Any]:
    if name not in FILES:
        return _built_in(name)
    seen = _seen.get({})
    if name not in seen:
        seen[name] = FILES[name].bundle()
    return seen[name]


@cache
def _built_in(name: str) -> Bundle[Any]:
    found = import_module(MODULES[name]).BUNDLE
    assert isinstance(found, Bundle)
    assert found.game.name == name
    return found


def game(name: str) -> Game[Any]:
    return bundle(name).game


def teaching(name: str) -> "Teaching[Any]":
    return bundle(name).teaching
