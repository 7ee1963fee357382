"""The names that a game's options must leave to the app, found where the app reads them."""

import re
from functools import cache
from pathlib import Path

_WEBAPP = Path(__file__).parent.parent / "webapp"
_FIELDS = r"(?:fields|form|link|args|files)"
_USES = (
    r'Option\(\s*"(\w+)"',
    rf'\b{_FIELDS}(?:\.get\(|\[|, )"(\w+)"',
    rf'"(\w+)" (?:not )?in (?:request\.)?{_FIELDS}\b',
)
# The commands' own flags and arguments, and a field that is read through a constant.
_OTHERS = "base command file form format help lang name seed time_limit unlinked"


@cache
def reserved_names():
    source = "".join(path.read_text(encoding="utf-8") for path in _WEBAPP.rglob("*.py"))
    return {name for use in _USES for name in re.findall(use, source)} | set(_OTHERS.split())
