"""Refusals. Each message is a sentence for the person who gave the input."""


class InputError(ValueError):
    """The input is malformed, ambiguous or past a limit."""


class IllegalMoveError(InputError):
    """The move is well formed, but the rules forbid it in this position."""
