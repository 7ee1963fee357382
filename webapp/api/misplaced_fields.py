"""Refuses one of our own names in the wrong part of an API call, and says where it belongs.

To ignore it, as other unknown fields are ignored, would give the answer for a different game.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from solver.core.errors import InputError
from solver.core.game import Game
from solver.core.options import Group, Option
from solver.games import catalogue

_GROUPS: tuple[Group, ...] = ("rules", "setup")
_TOP_FIELDS = ("input", "moves", "rule", "start", "count", *_GROUPS)
_LINK_FIELDS = {
    "m": "Send the moves as a list of strings, in the field “moves”.",
    "z": "Send the position as plain text, in the field “input”.",
    "at": "Send only the moves that have been made, in the field “moves”.",
}


def refuse(game: Game[Any], body: Mapping[str, object], address_fields: Iterable[str]) -> None:
    for name in address_fields:
        _refuse_if_ours(game, name, "in the address")
    for name, value in body.items():
        if name not in _TOP_FIELDS and not _changes_nothing(game, body, name, value):
            _refuse_if_ours(game, name, "at the top of the request")
    for group in _GROUPS:
        own = [option.name for option in game.options_in(group)]
        for name in _object(body, group):
            if name not in own:
                _refuse_if_ours(game, name, f"inside “{group}”")
    for name in _object(body, "rule"):
        _refuse_if_ours(game, name, "inside “rule”")


def _refuse_if_ours(game: Game[Any], name: str, place: str) -> None:
    if name in _TOP_FIELDS:
        advice = "Put it at the top of the JSON object."
    elif name in _LINK_FIELDS:
        advice = f"Only links use it. {_LINK_FIELDS[name]}"
    elif name in _settings(game):
        owner, option = _settings(game)[name]
        advice = f"Put it inside “{option.group}”."
        if owner is not game:
            advice = (
                f"The {game.name} game has no setting “{name}”; "
                f"it goes inside “{option.group}” for the {owner.name} game."
            )
    else:
        return
    raise InputError(f"The field “{name}” does not belong {place}. {advice}")


def _changes_nothing(game: Game[Any], body: Mapping[str, object], name: str, value: object) -> bool:
    """Whether the answer is right even so, as it is for a stray `"misere": false`."""
    if value is None or name not in _settings(game):
        return value in (None, "", [])
    _, option = _settings(game)[name]
    try:
        return option.check(value) == option.check(_object(body, option.group).get(name))
    except InputError:
        return False


def _object(body: Mapping[str, object], name: str) -> Mapping[str, object]:
    value = body.get(name)
    return value if isinstance(value, dict) else {}


@lru_cache(maxsize=16)
def _settings(asked: Game[Any]) -> dict[str, tuple[Game[Any], Option]]:
    """Every game's settings. A shared name means the asked game's, or else the first game's."""
    games = (*map(catalogue.game, reversed(catalogue.MODULES)), asked)
    return {option.name: (game, option) for game in games for option in game.options_in(*_GROUPS)}
