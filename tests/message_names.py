"""Gives messages names that outlive their wording, in `message_names.tsv`.

A row has a name, the message's place in the source and its text. A message that has moved is found
by its text, and one that was reworded by its place. `scripts/translations` brings the rows up to
date, and this names a message, or points a name at another:

    python -m tests.message_names NAME "some of its words"
"""

import ast
import re
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

ROOT = Path(__file__).parent.parent
TABLE = ROOT / "tests" / "message_names.tsv"
# Where each function's messages stand among its arguments.
ARGUMENTS = {"_": slice(1), "N_": slice(1), "ngettext": slice(2), "pgettext": slice(1, 2)}
_FACTS = re.compile(r"\b(wins?|loses?|winning|losing|odd|even|First|Second|W|L|\d+)\b")


class Entry(NamedTuple):
    file: str
    # Such as `nudge 2/3`: the second of that function's three messages.
    place: str
    # One text, or a singular and a plural.
    forms: tuple[str, ...]


def source_files():
    patterns = ("solver/**/*.py", "webapp/**/*.py", "templates/**/*.html")
    return sorted(
        path.relative_to(ROOT).as_posix() for each in patterns for path in ROOT.glob(each)
    )


def _python_calls(node, scope):
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        scope = (*scope, node.name)
    elif isinstance(node, ast.Assign) and not scope:
        scope = (ast.unparse(node.targets[0]),)
    elif isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in ARGUMENTS:
        yield scope, node.args[ARGUMENTS[name]]
    for child in ast.iter_child_nodes(node):
        yield from _python_calls(child, scope)


def _template_calls(node, scope):
    if isinstance(node, nodes.Macro | nodes.Block):
        scope = (*scope, node.name)
    elif isinstance(node, nodes.Call) and (name := getattr(node.node, "name", "")) in ARGUMENTS:
        yield scope, node.args[ARGUMENTS[name]]
    for child in node.iter_child_nodes():
        yield from _template_calls(child, scope)


@cache
def entries_in(file):
    source = (ROOT / file).read_text(encoding="utf-8") if (ROOT / file).exists() else ""
    if file.endswith(".py"):
        calls = _python_calls(ast.parse(source), ())
    else:
        calls = _template_calls(Environment().parse(source), ())
    scopes = {}
    for scope, texts in calls:
        forms = tuple(" ".join(text.value.split()) for text in texts)
        scopes.setdefault(".".join(scope) or "top", []).append(forms)
    return [
        Entry(file, f"{scope} {number}/{len(found)}", forms)
        for scope, found in scopes.items()
        for number, forms in enumerate(found, 1)
    ]


@cache
def all_entries():
    return [entry for file in source_files() for entry in entries_in(file)]


@cache
def forms_with(field):
    return {form for entry in all_entries() for form in entry.forms if f"{{{field}}}" in form}


@cache
def table():
    rows = (line.split("\t") for line in TABLE.read_text(encoding="utf-8").splitlines())
    return {name: Entry(file, place, tuple(forms)) for name, file, place, *forms in rows}


def _is_rewording(old, new):
    """Another name's text is none, nor is the same sentence with a word turned to its opposite."""
    if new.place != old.place or any(new.forms == each.forms for each in table().values()):
        return False
    return _FACTS.sub("", str(new.forms)) != _FACTS.sub("", str(old.forms))


def follow(old):
    """The entry as the source now has it. None if both its text and its place have changed."""
    if old in (nearby := entries_in(old.file)):
        return old
    found = [each for each in nearby if each.forms == old.forms]
    found = found or [each for each in nearby if _is_rewording(old, each)]
    return next(iter(found or (each for each in all_entries() if each.forms == old.forms)), None)


def advice_for(lost):
    return (
        f"The message {lost} is not found by text or place. It was {table()[lost].forms[0]!r}."
        f' Run: python -m tests.message_names {lost} "some of its new words"'
    )


@cache
def forms_of(name):
    if entry := follow(table()[name]):
        return entry.forms
    raise LookupError(advice_for(name))


def update(added=()):
    """Rewrites the table, and gives the names that are lost."""
    rows = table() | dict(added)
    followed = {name: follow(entry) for name, entry in rows.items()}
    with TABLE.open("w", encoding="utf-8", newline="\n") as file:
        for name in sorted(rows):
            entry = followed[name] or rows[name]
            print(name, entry.file, entry.place, *entry.forms, sep="\t", file=file)
    return [name for name, entry in followed.items() if entry is None]


def entry_with(words):
    whole = [each for each in all_entries() if words in each.forms]
    found = whole[:1] or [each for each in all_entries() if words in " ".join(each.forms)]
    if len({each.forms for each in found}) != 1:
        listing = "".join(f"\n{each.file}: {each.forms[0]}" for each in found)
        sys.exit(f"{len(found)} messages have the words {words!r}.{listing}")
    return found[0]


if __name__ == "__main__":
    update(zip(sys.argv[1::2], map(entry_with, sys.argv[2::2]), strict=True))
