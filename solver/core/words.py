"""Small pieces of English for generated sentences."""

from collections.abc import Iterable

_QUOTED_CHARACTERS = 24


def count(number: int, noun: str) -> str:
    """`1 move`, `2 moves`, `1,000 moves`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def amount(number: int) -> str:
    """`48,639`, or `about 3.5 × 10^74` where the digits would be too many to take in."""
    if number < 10**15:
        return f"{number:,}"
    digits, exponent = f"{number:.1e}".split("e+")
    return f"about {digits} × 10^{exponent}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def parity(number: int) -> str:
    return "odd" if number % 2 else "even"


def quoted(text: str) -> str:
    """Someone's own text, made short and visible enough to repeat in a message."""
    shown = "".join(
        character if character.isprintable() else f"<U+{ord(character):04X}>"
        for character in text[:_QUOTED_CHARACTERS]
    )
    return f"“{shown}…”" if len(text) > _QUOTED_CHARACTERS else f"“{shown}”"
