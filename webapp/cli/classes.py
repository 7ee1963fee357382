"""Lists and deletes live classes, for whoever runs the server."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

from solver.core.errors import InputError
from webapp.app import create_app
from webapp.classroom import access, database, rooms
from webapp.classroom.database import StorageError
from webapp.classroom.rooms import Room
from webapp.classroom.titles import ClassSummary
from webapp.cli import added_games


@click.command()
@click.option("--delete", "codes", multiple=True, metavar="CODE", help="Delete this class.")
@click.option(
    "--delete-from",
    "addresses",
    multiple=True,
    metavar="ADDRESS",
    help="Delete every class that was started from this network address.",
)
@click.option("--yes", is_flag=True, help="Delete without asking.")
@added_games.option
def classes(
    codes: tuple[str, ...], addresses: tuple[str, ...], yes: bool, files: tuple[Path, ...]
) -> None:
    """List this machine's live classes, or delete some. The server can be running."""
    added_games.add(files)
    with _stored_classes() as stored:
        if not (codes or addresses):
            click.echo(_table(stored) if stored else f"There are no classes in {database.path()}.")
            return
        chosen = _chosen(stored, codes, addresses)
        click.echo(_table(chosen))
        if not yes:
            click.confirm("Delete these, with their names and answers, for good?", abort=True)
        for room in chosen:
            rooms.delete(room)
        click.echo(f"Deleted {len(chosen)} of {len(stored)}.")


@contextmanager
def _stored_classes() -> Iterator[list[Room]]:
    # A class's titles come from its links, which are read as a page would read them.
    with create_app().test_request_context():
        try:
            if exists := database.path().exists():
                rooms.delete_expired()
            yield rooms.every() if exists else []
        except (OSError, StorageError, sqlite3.Error) as error:
            raise InputError(f"Cannot use {database.path()}: {error}.") from error


def _chosen(stored: Sequence[Room], codes: Sequence[str], addresses: Sequence[str]) -> list[Room]:
    for code in codes:
        if not any(room.code == access.read_code(code) for room in stored):
            raise InputError(f"No class has the code “{code}”, so nothing was deleted.")
    for address in addresses:
        if not any(room.address == address for room in stored):
            raise InputError(f"No class was started from {address}, so nothing was deleted.")
    digits = set(map(access.read_code, codes))
    return [room for room in stored if room.code in digits or room.address in addresses]


def _table(listed: Sequence[Room]) -> str:
    lines = [("Code", "Started", "From", "Students", "State", "Lesson")]
    lines += [
        (
            room.code,
            f"{datetime.fromtimestamp(room.opened):%Y-%m-%d %H:%M}",
            room.address or "not known",
            str(summary.students),
            "ended" if room.has_ended else "open",
            # A lesson's title is any visitor's text, and could hold a terminal's control codes.
            "".join(filter(str.isprintable, summary.activities[0])),
        )
        for room, summary in zip(listed, map(ClassSummary.of, listed), strict=True)
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
