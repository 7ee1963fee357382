"""Links to known puzzles, so that a test can give the right answer."""

import json

from webapp.shell import links


def set_link(name, *puzzles, level=1):
    """Each puzzle is its kind, followed by the input of each of its games."""
    rows = [[kind, level, *({"input": text} for text in inputs)] for kind, *inputs in puzzles]
    return f"/{name}/practice?{links.query({'set': links.pack(json.dumps(rows))})}"
