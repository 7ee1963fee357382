"""JSON from a visitor, which may be nested deeply enough to end a browser's Python."""

import json
import re
from itertools import accumulate
from typing import Any

_DEEPEST = 50
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


def read_json(text: str) -> Any:
    """Raises a ValueError where `json.loads` would, and where it might run out of stack."""
    brackets = re.findall(r"[][{}]", _STRING.sub("", text))
    if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > _DEEPEST:
        raise ValueError("nested too deeply")
    return json.loads(text)
