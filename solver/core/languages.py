"""The languages on offer: English, and each one that has a catalogue in `solver/locale/`."""

import json
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).parent.parent / "locale"
_INDEX = "index.json"
# Files by name, which a server compiles once for both of its processes.
PRECOMPILED: dict[str, bytes] = {}


def codes() -> tuple[str, ...]:
    """English comes first."""
    return tuple(_index()["names"])


def own_name(code: str) -> str:
    """“Español” for `es`."""
    return _index()["names"][code]


def codes_by_tag() -> dict[str, str]:
    """Each tag, in lower case, by which a browser may ask for a language on offer."""
    return _index()["tags"]


@cache
def translations(code: str) -> NullTranslations:
    return GNUTranslations(BytesIO(_compiled(f"{code}.mo")))


@cache
def _index() -> dict[str, dict[str, str]]:
    return dict(json.loads(_compiled(_INDEX)))


def compiled_files() -> dict[str, bytes]:
    """For a published copy or a second process, which then needs none of Babel's data."""
    return {name: _compiled(name) for name in (_INDEX, *(f"{code}.mo" for code in codes()[1:]))}


def _compiled(name: str) -> bytes:
    if name in PRECOMPILED:
        return PRECOMPILED[name]
    if (FOLDER / name).is_file():
        return (FOLDER / name).read_bytes()
    from solver.core.compile_translations import compile_index, compile_messages, path_of

    if name == _INDEX:
        return compile_index(FOLDER, ENGLISH)
    return compile_messages(path_of(FOLDER, name.removesuffix(".mo")))
