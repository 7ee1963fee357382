"""A game in progress as JSON, as the API and a link's puzzles hold it."""

from collections.abc import Mapping
from typing import Any

from solver.core.errors import InputError
from solver.core.game import Game, Start
from solver.core.messages import _
from solver.core.options import Group, changed, complete
from solver.core.position import P
from solver.core.record import Record

_GROUPS: tuple[Group, ...] = ("rules", "setup")


def read_settings(game: Game[P], fields: Mapping[str, object], group: Group) -> dict[str, Any]:
    given = fields.get(group)
    if not isinstance(given, dict | None):
        raise InputError(_("The field “{name}” must be an object.", name=group))
    return complete(game.options_in(group), given or {})


def read_saved(game: Game[P], fields: Mapping[str, object]) -> Record[P]:
    text, moves = fields.get("input"), fields.get("moves")
    if not isinstance(text, str):
        raise InputError(_("The field “{name}” is required, and must be a string.", name="input"))
    if moves is None:
        moves = []
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InputError(_("The field “{name}” must be a list of strings.", name="moves"))
    settings = read_settings(game, fields, "rules") | read_settings(game, fields, "setup")
    return Record.replay(game, game.open(Start(text, settings)), moves)


def write_saved(record: Record[P]) -> dict[str, object]:
    start = record.game.save(record.start)
    fields: dict[str, object] = {"input": start.input}
    for group in _GROUPS:
        if settings := changed(record.game.options_in(group), start.settings):
            fields[group] = settings
    if record.moves:
        fields["moves"] = list(record.moves)
    return fields
