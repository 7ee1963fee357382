"""Lets the bound on a request's work stop an author's code, even in a loop that never yields.

Tracing would slow that code several times over, and a browser has no signals. So a check is added
to the start of each loop's body and each function's.
"""

import ast
from itertools import cycle

from solver.core import time_limit

_ROUNDS_A_CHECK = 16
_CHECK = "__lastmove_check__"


def add_checks(tree: ast.Module) -> dict[str, object]:
    """Returns what the checks need among the file's own names."""
    names: dict[str, object] = {_CHECK: time_limit.check}

    def check_at(place: ast.AST) -> ast.expr:
        # Each has its own count, so that one inside a `try` cannot take every turn of one outside.
        skips = f"__lastmove_skips_{len(names)}__"
        names[skips] = cycle([True] * (_ROUNDS_A_CHECK - 1) + [False]).__next__
        check = ast.parse(f"{skips}() or not {_CHECK}()", mode="eval").body
        # So that a mistake is still reported on the author's own line.
        for part in ast.walk(check):
            ast.copy_location(part, place)
        return check

    for part in list(ast.walk(tree)):
        if isinstance(part, ast.comprehension):
            part.ifs.insert(0, check_at(part.iter))
        elif isinstance(part, ast.For | ast.While | ast.FunctionDef):
            has_docstring = isinstance(part, ast.FunctionDef) and ast.get_docstring(part)
            check = ast.copy_location(ast.Expr(check_at(part.body[0])), part.body[0])
            part.body.insert(1 if has_docstring else 0, check)
    return names
