"""Small strings and their winners."""

from solver.core.messages import N_, Message, _, pgettext
from solver.core.options import Settings
from solver.games.letters import strategy
from solver.games.letters.rules import Letters
from solver.lab.evidence import Evidence
from solver.teaching.figures import Section, TableFigure

# Four of each case of length parity and ends, mixed so that the order gives nothing away.
_STRINGS = (
    *("abc", "abca", "abcb", "abcab", "aba", "abcba", "abab", "bacb"),
    *("abacb", "abcabc", "cabac", "abcaba", "abacaba", "babcab", "abcbabc", "cabcab"),
)


# By the length's remainder on division by 2, and whether the ends are equal.
_CASES = {
    (0, False): N_("Even length, different ends"),
    (0, True): N_("Even length, equal ends"),
    (1, False): N_("Odd length, different ends"),
    (1, True): N_("Odd length, equal ends"),
}


def _row(text: str) -> list[str]:
    return [text, str(len(text)), strategy.winner(Letters(tuple(text))).label]


def _by_case() -> list[Section]:
    rows: dict[Message, list[list[str]]] = {}
    for text in _STRINGS:
        case = _CASES[len(text) % 2, strategy.ends_equal(tuple(text))]
        rows.setdefault(case, []).append(_row(text))
    return [Section(str(case), its_rows) for case, its_rows in rows.items()]


def _in_halves() -> list[Section]:
    rows, half = list(map(_row, _STRINGS)), len(_STRINGS) // 2
    return [Section("", rows[:half]), Section("", rows[half:])]


def _table(rules: Settings, hinted: bool) -> TableFigure:
    return TableFigure(
        _("Small strings, and who wins them"),
        ("s", "n", pgettext("table heading", "Winner")),
        _by_case() if hinted else _in_halves(),
    )


EVIDENCE = Evidence(
    N_("Can you tell who wins from the string alone?"), N_("Group by length and ends"), _table
)
