"""The list of games, and the way to each one's parts.

Parts are imported when first asked for, so that `lastmove solve` loads one game's rules alone.
"""

from functools import cache
from importlib import import_module
from typing import Any

from solver.core.game import Game

NAMES = ("grid", "piles", "letters")


@cache
def game(name: str) -> Game[Any]:
    found: Game[Any] = import_module(f"solver.games.{name}").GAME
    return found


@cache
def part(name: str, module: str, attribute: str) -> Any:
    """Something that every game's folder defines under the same name."""
    return getattr(import_module(f"solver.games.{name}.{module}"), attribute)
