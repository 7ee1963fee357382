"""The judge speaks English alone, as the contests do."""


def count(number: int, noun: str) -> str:
    """`1 move`, `2 moves`, `1,000 moves`."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
