"""One way to write each rule's code, so that two people who type one rule give one answer."""

from solver.core import limits
from solver.core.options import Settings
from solver.lab.missing_operators import with_products
from solver.lab.syntax_tree import Values
from solver.lab.tokens import read_tokens
from solver.lab.trial import Subject

_VALUE_ENDS = ("literal", "name", ")", "]")


def standard_spelling(subject: Subject, code: str, rules: Settings) -> str:
    """For code that can be read. A rule that the lab has words for keeps the lab's spelling."""
    example = subject.cases(rules)[0].values
    spelled = respelled(code, example)
    for known in (*subject.guesses(rules), *subject.glosses):
        if respelled(known, example) == spelled:
            return known
    return spelled if len(spelled) <= limits.RULE_CHARACTERS else code


def respelled(code: str, example: Values) -> str:
    """With Python's signs and spacing, and with every product written out."""
    *tokens, _end = with_products(read_tokens(code), example)
    text, follows_a_value, is_joined = "", False, True
    for token in tokens:
        symbol = token.symbol
        is_joined |= symbol in (")", "]", ",", ":") or (symbol in ("(", "[") and follows_a_value)
        written = {"literal": repr(token.value), "name": token.span.text}.get(symbol, symbol)
        text += written if is_joined else f" {written}"
        is_joined = symbol in ("(", "[", ":", "!") or (symbol in ("+", "-") and not follows_a_value)
        follows_a_value = symbol in _VALUE_ENDS
    return text
