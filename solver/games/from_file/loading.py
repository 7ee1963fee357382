"""Runs a game's file, and takes its rules from it."""

import ast
import sys
from collections.abc import Iterable
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

from solver.core import time_limit
from solver.core.messages import _, sentences
from solver.games.from_file import errors, insert_time_checks, position_values, static_checks
from solver.games.from_file.errors import INTERRUPTIONS, GameFileError
from solver.games.from_file.rules import FileRules

_MOVES_TRIED, _TRIES = 1_000, 3


def load(path: Path, source: bytes) -> FileRules:
    names = vars(_run(path, source))
    callables = [name for name, value in names.items() if callable(value)]
    if "start" not in names:
        cause = _("The name “start” is missing. Give the first position, as in start = 21.")
        raise GameFileError(path, sentences(cause, _near_miss("start", names.keys() - callables)))
    if not callable(moves := names.get("moves")):
        cause = _("The function “moves” is missing. Begin it with def moves(position):")
        raise GameFileError(path, sentences(cause, _near_miss("moves", callables)))
    start, misere = names["start"], names.get("misere", names.get("misère", False))
    if kind := position_values.foreign_type([start]):
        cause = _("“start” has the type {kind} in it.", kind=kind.__name__)
        raise GameFileError(path, sentences(cause, errors.not_a_position(kind)))
    if misere not in (True, False):
        raise GameFileError(path, _("“misere” must be True or False."))
    summary = " ".join(str(names["__doc__"] or "").split())
    rules = FileRules(path, summary, start, moves, bool(misere))
    _refuse_unless_steady(rules)
    tree = ast.parse(source)
    slip = static_checks.in_moves(tree, moves, str(path))
    if slip := slip or (None if misere else static_checks.in_settings(tree, names)):
        raise GameFileError(path, slip)
    return rules


def _near_miss(wanted: str, names: Iterable[str]) -> str:
    if not (name := static_checks.near_miss(wanted, sorted(names))):
        return ""
    return _("The file has “{name}”. Should that be “{wanted}”?", name=name, wanted=wanted)


def _refuse_unless_steady(rules: FileRules) -> None:
    """Chance, or a set of positions already seen, would make every answer false."""
    first, *later = (rules.targets(rules.start, _MOVES_TRIED) for _try in range(_TRIES))
    if any(targets != first for targets in later):
        cause = _(
            "From {position}, moves gave different moves when it was called again. It must give "
            "every move each time, with no chance and no memory of earlier calls.",
            position=position_values.shown(rules.start),
        )
        raise GameFileError(rules.path, cause)


def _run(path: Path, source: bytes) -> ModuleType:
    module = ModuleType(f"lastmove_game_{path.stem}")
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    # Last, so that the file can import its neighbours but none of them can replace our modules.
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        tree = ast.parse(source, str(path))
        vars(module).update(insert_time_checks.add_checks(tree))
        exec(compile(tree, str(path), "exec"), vars(module))
    except INTERRUPTIONS:
        raise
    except BaseException as error:
        if isinstance(error, SyntaxError | ValueError) and not _is_text(source):
            cause = _("The file is not saved as UTF-8. Save it again, and choose UTF-8.")
            raise GameFileError(path, cause) from None
        raise errors.raised(path, error) from None
    # The file's own `except` may have swallowed the error, and left its work half done.
    time_limit.check()
    return module


def _is_text(source: bytes) -> bool:
    """To Python, which also reads an encoding that the file names in a comment."""
    try:
        return "\0" not in decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        return False
