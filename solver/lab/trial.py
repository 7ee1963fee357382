"""Tries a rule on a game's cases, smallest first, and stops at the first that refutes it.

Each game's `lab/cases.py` supplies a `SUBJECT`, whose cases know the truth from search.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from solver.core import limits, time_limit
from solver.core.errors import InputError
from solver.core.messages import Words, pgettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.lab import syntax_hints
from solver.lab.evaluation import compile_conjecture
from solver.lab.operations import ValueType
from solver.lab.phrases import Vocabulary
from solver.lab.rule_box import RuleBox
from solver.lab.syntax_tree import Values
from solver.teaching.presenter import Choice


@dataclass(frozen=True)
class Counterexample:
    # None where the position is past the app's limits, which `but` then says.
    record: Record[Any] | None
    says: str
    but: str
    # Legal moves from the record's position that show the rule to be wrong.
    refutation: tuple[str, ...] = ()
    # In place of `record`, where the position is too large to play but not to write out.
    oversized: Record[Any] | None = None


class Case(Protocol):
    @property
    def values(self) -> Values:
        """What the rule's names stand for."""

    def refute(self, answer: int) -> Counterexample | None:
        """None if the rule's answer is right for this case."""


@dataclass(frozen=True)
class Subject:
    """What the rules for one game are about."""

    names: Mapping[str, Words]
    claim: Words
    placeholder: str
    # Three rules for a show of hands, of which one holds if any so short does.
    guesses: Callable[[Settings], tuple[str, ...]]
    answer: ValueType
    # A whole sentence that says which cases are tried.
    scope: Callable[[Settings], str]
    cases: Callable[[Settings], Sequence[Case]]
    vocabulary: Vocabulary = field(default_factory=dict)
    # The words for those guesses that the vocabulary cannot say.
    glosses: Mapping[str, Words] = field(default_factory=dict)
    # Looks further out, in places that depend on the rule, once it has passed every case.
    probe: Callable[[Callable[[Values], int]], Counterexample | None] = lambda answer: None

    def draft(self, text: str) -> RuleBox:
        return RuleBox(self.vocabulary, text)

    def said(self, rule: str) -> str:
        """In words where there are any for it, and otherwise as it is written."""
        return str(self.glosses.get(rule) or self.draft(rule).words or rule)

    def stated(self, rule: str) -> str:
        return pgettext("a rule", "{claim} {rule}.", claim=self.claim, rule=self.said(rule))

    def choices(self, rules: Settings) -> list[Choice]:
        return [Choice(guess, self.said(guess)) for guess in self.guesses(rules)]


@dataclass(frozen=True)
class TrialResult:
    # The cases tried, the counterexample included.
    checked: int
    scope: str
    counterexample: Counterexample | None = None

    @property
    def holds(self) -> bool:
        return self.counterexample is None


def expression_for(subject: Subject, rule: str, rules: Settings) -> str:
    """The code of a rule in words or in code. Raises InputError for words that make no rule."""
    draft = subject.draft(rule)
    if draft.is_whole:
        return draft.code
    if not draft.is_code and rule.strip() and len(rule) <= limits.RULE_CHARACTERS:
        # Code can do without signs too: “true”, or “not n”.
        try:
            compile_conjecture(rule, subject.cases(rules)[0].values, subject.answer)
        except InputError:
            raise draft.refusal() from None
    return rule


def try_conjecture(subject: Subject, rule: str, rules: Settings) -> TrialResult:
    """Raises InputError if the rule cannot be read, or has no value on a case."""
    cases, scope = subject.cases(rules), subject.scope(rules)
    code = expression_for(subject, rule, rules)
    answer = compile_conjecture(code, cases[0].values, subject.answer)
    checked, found = _first_refuted(cases, answer)
    found = found or subject.probe(answer)
    if found:
        found = replace(found, but=sentences(found.but, syntax_hints.for_power(code)))
    return TrialResult(checked, scope, found)


def _first_refuted(
    cases: Sequence[Case], answer: Callable[[Values], int]
) -> tuple[int, Counterexample | None]:
    for checked, case in enumerate(cases, 1):
        time_limit.check()
        if counterexample := case.refute(answer(case.values)):
            return checked, counterexample
    return len(cases), None
