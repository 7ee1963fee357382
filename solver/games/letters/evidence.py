"""Small strings and their winners."""

from solver.core.options import Settings
from solver.core.words import parity
from solver.games.letters import strategy
from solver.games.letters.rules import Letters
from solver.lab.evidence import Evidence
from solver.teaching.figures import Section, TableFigure

# Four of each case of length parity and ends, mixed so that the order gives nothing away.
_STRINGS = (
    *("abc", "abca", "abcb", "abcab", "aba", "abcba", "abab", "bacb"),
    *("abacb", "abcabc", "cabac", "abcaba", "abacaba", "babcab", "abcbabc", "cabcab"),
)


def _case(text: str) -> str:
    ends = "equal" if strategy.ends_equal(tuple(text)) else "different"
    return f"{parity(len(text)).title()} length, {ends} ends"


def _table(rules: Settings, hinted: bool) -> TableFigure:
    sections: dict[object, list[list[str]]] = {}
    for number, text in enumerate(_STRINGS):
        winner = strategy.verdict(Letters(tuple(text))).winner
        key = _case(text) if hinted else 2 * number // len(_STRINGS)
        sections.setdefault(key, []).append([text, str(len(text)), str(winner)])
    return TableFigure(
        "Small strings, and who wins them",
        ("s", "n", "Winner"),
        [Section(str(key) if hinted else "", rows) for key, rows in sections.items()],
    )


EVIDENCE = Evidence(
    "Can you tell who wins from the string alone?", "Group by length and ends", _table
)
