"""Sets of puzzles, drawn at random and written into links. A link lists the puzzles themselves."""

import json
import zlib
from itertools import islice
from random import Random
from typing import Any

from solver.core import game_json
from solver.core.game import Game
from solver.core.messages import Words, _
from solver.core.options import Option, Settings
from solver.games import catalogue
from solver.parsing.safe_json import read_json
from solver.teaching.puzzle import LEVELS, Puzzle, draw_puzzles
from webapp.shell import limits, links
from webapp.shell.links import DamagedLinkError, Fields

MIXED = "mixed"
Puzzles = tuple[Puzzle[Any], ...]
# A fingerprint is made from the reprs of positions, as they were when it was first stored.
_STORED_SPELLINGS = {
    "state=PileState(": "stock=Stock(",
    "SticksRules(": "Rules(",
    "FilePosition(": "Turn(",
}


def recipe_options(game: Game[Any], version: int = -1) -> tuple[Option, ...]:
    """What says how new puzzles are drawn."""
    kinds = catalogue.teaching(game.name).puzzle_versions[version]
    return (
        Option("level", "view", LEVELS[0], LEVELS),
        Option("kind", "view", MIXED, (MIXED, *kinds)),
        *game.options_in("rules"),
    )


def kind_titles(game: Game[Any]) -> dict[str, Words]:
    return {MIXED: _("Mixed")} | {
        kind.name: kind.title for kind in catalogue.teaching(game.name).kinds.values()
    }


def read_count(fields: Fields, default: int) -> int:
    return links.read_number(fields, "count", range(1, limits.PUZZLES_PER_SET + 1), default)


def draw_set(
    game: Game[Any], recipe: Settings, count: int, rng: Random, after: str = "", version: int = -1
) -> Puzzles:
    """Different puzzles. A mixed set takes the kinds in turn, from the one after that named."""
    known = catalogue.teaching(game.name).puzzle_versions[version]
    names = list(known) if recipe["kind"] == MIXED else [recipe["kind"]]
    first = names.index(after) + 1 if after in names else 0
    choice = [known[name] for name in names[first:] + names[:first]]
    drawn = draw_puzzles(choice, recipe["level"], rng, recipe)
    return tuple(islice(drawn, count))


def fingerprint(puzzles: Puzzles) -> str:
    """A short name for some puzzles. The browser's tally stores these, so it must not change."""
    listed = repr([(p.kind.name, [game.position for game in p.games]) for p in puzzles])
    for spelling, stored in _STORED_SPELLINGS.items():
        listed = listed.replace(spelling, stored)
    return f"{zlib.crc32(listed.encode()):08X}"


def as_json(puzzles: Puzzles) -> str:
    rows = [[p.kind.name, p.level, *map(game_json.write_saved, p.games)] for p in puzzles]
    return json.dumps(rows, separators=(",", ":"))


def write_set(puzzles: Puzzles) -> str:
    return links.pack(as_json(puzzles))


def read_set(game: Game[Any], packed: str) -> Puzzles:
    text = links.unpack(packed)
    if len(text) > limits.SET_CHARACTERS:
        raise DamagedLinkError(_("The link’s puzzles are larger than any that Last Move sets."))
    try:
        rows = read_json(text)
    except ValueError as error:
        raise DamagedLinkError(_("The link does not hold a list of puzzles.")) from error
    if not isinstance(rows, list) or not 1 <= len(rows) <= limits.PUZZLES_PER_SET:
        raise DamagedLinkError(
            _("The link must hold from 1 to {most} puzzles.", most=limits.PUZZLES_PER_SET)
        )
    return tuple(_read_puzzle(game, number, row) for number, row in enumerate(rows, 1))


def _read_puzzle(game: Game[Any], number: int, row: Any) -> Puzzle[Any]:
    match row:
        case [str(name), int(level), *games] if (
            (kind := catalogue.teaching(game.name).kinds.get(name))
            and level in LEVELS
            and len(games) == kind.games_needed
            and all(isinstance(fields, dict) for fields in games)
        ):
            records = tuple(game_json.read_saved(game, fields) for fields in games)
            if kind.is_sound(puzzle := Puzzle(kind, int(level), records)):
                return puzzle
    raise DamagedLinkError(
        _("Puzzle {number} of the link is not a puzzle of this game.", number=number)
    )
