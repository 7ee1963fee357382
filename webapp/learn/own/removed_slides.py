"""The slides that were removed from a lesson, packed into a field so that they can be put back."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from solver.core.messages import _
from solver.parsing.safe_json import read_json
from webapp.learn.own.draft import ID, DraftSlide, read_entry
from webapp.shell import limits, links


class Removed(NamedTuple):
    id: str
    # Where it stood, from 1.
    number: int
    entry: DraftSlide


def pack(slides: Sequence[Removed]) -> str:
    return links.pack(_as_json(slides)) if slides else ""


def unpack(packed: str) -> tuple[Removed, ...]:
    try:
        slides = read_json(links.unpack(packed)) if packed else []
        return tuple(map(_read, slides))[-limits.SLIDES :]
    except (ValueError, TypeError) as error:
        raise links.DamagedLinkError(
            _("The packed part of the link has been altered or cut.")
        ) from error


def latest(slides: tuple[Removed, ...]) -> tuple[Removed, ...]:
    """The last, and as many before it as a link has room for."""
    slides = slides[-limits.SLIDES :]
    while len(_as_json(slides).encode()) > limits.UNPACKED_BYTES or (
        len(slides) > 1 and len(pack(slides)) > limits.REMOVED_BYTES
    ):
        slides = slides[1:]
    return slides


def _as_json(slides: Sequence[Removed]) -> str:
    rows = [(each.id, each.number, asdict(each.entry)) for each in slides]
    return json.dumps(rows, ensure_ascii=False)


def _read(row: object) -> Removed:
    match row:
        case [str(slide_id), int(number), fields] if (
            ID.fullmatch(slide_id) and 1 <= number <= limits.SLIDES
        ):
            return Removed(slide_id, number, read_entry(number, fields))
    raise ValueError(row)
