"""What a student probably meant by two values side by side, as in `2c`, `len s` or `n>4 n<9`."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from solver.core.errors import InputError
from solver.lab import hints
from solver.lab.operations import BUILT_INS, COMPARISONS
from solver.lab.tree import Token, Values

_JOINING_WORDS = ("and", "or", "if", "else", "in")
_JOIN = "to join two conditions, write “and” or “or”."
_CLAUSE_ENDS = ("and", "or", "&&", "||", "if", "else", ",")


def refuse_gap(before: Sequence[Token], after: Sequence[Token], example: Values) -> InputError:
    """The tokens before the gap end a value, and those after it start one."""
    last, following = before[-1], after[0]
    if _is_unknown(last, example):
        return _unknown_word_before(last, following, example)
    if _is_unknown(following, example) and not _starts_a_factor(following, example):
        return following.span.error(_unknown_word_after(before, after, example))
    return following.span.error(
        f"something is missing between {last.span} and {following.span}; "
        f"{_missing_operator(before, after, example)}"
    )


def _unknown_word_before(word: Token, following: Token, example: Values) -> InputError:
    both = word.span.to(following.span)
    long_names = [name for name in example if "_" in name]
    if _is_unknown(following, example) and (name := hints.closest(both.text, long_names)):
        return both.error(f"a name has no spaces; for {both}, write {name}.")
    if word.span.text not in BUILT_INS and hints.closest(word.span.text, ["not"]):
        return word.span.error(f"a rule cannot use {word.span}. Did you mean “not”?")
    return word.span.error(hints.for_name(word.span.text, example))


def _unknown_word_after(before: Sequence[Token], after: Sequence[Token], example: Values) -> str:
    text, unknown = after[0].span.text, f"a rule cannot use {after[0].span}"
    if text.lower() == "x" or (text[0] == "x" and hints.factors(text[1:], example)):
        return f"{unknown}; to multiply, write * in place of x."
    for keyword in _JOINING_WORDS:
        rest = text.removeprefix(keyword)
        if (rest in example or rest in BUILT_INS) and after[1].symbol not in ("name", "literal"):
            return f"put a space between “{keyword}” and “{rest}”."
    if close := hints.closest(text, _JOINING_WORDS):
        return f"{unknown}. Did you mean “{close}”?"
    if _joins_conditions(before, after) and not hints.closest(text, example):
        return f"{unknown}; {_JOIN}"
    return (hints.for_function if after[1].symbol == "(" else hints.for_name)(text, example)


def _missing_operator(before: Sequence[Token], after: Sequence[Token], example: Values) -> str:
    last, following = before[-1], after[0]
    is_number, touches = last.span.text.isdecimal(), last.span.end == following.span.start
    # Nobody who writes `x % 2 y % 2` means 2*y.
    is_divisor = not touches and len(before) > 1 and before[-2].symbol == "%"
    is_factor = last.symbol == ")" or (is_number and not is_divisor)
    multiplies = is_factor and _starts_a_factor(following, example)
    product = f"{last.span.text}*{following.span.text}"
    if _joins_conditions(before, after):
        is_coefficient = multiplies and is_number and touches
        return f"{_JOIN} To multiply, write {product}." if is_coefficient else _JOIN
    if multiplies:
        return f"to multiply, write {product}."
    if _is_inside_a_call(before):
        return "add a comma, or an operator such as + or *."
    return "add an operator, such as +, * or ==."


def _is_unknown(token: Token, example: Values) -> bool:
    return token.symbol == "name" and token.span.text not in example


def _starts_a_factor(token: Token, example: Values) -> bool:
    text = token.span.text
    return token.symbol == "(" or text in BUILT_INS or bool(hints.factors(text, example))


def _is_inside_a_call(before: Sequence[Token]) -> bool:
    depth = 0
    for token, previous in pairwise(reversed(before)):
        depth += (token.symbol in (")", "]")) - (token.symbol in ("(", "["))
        if depth < 0:
            return previous.span.text in BUILT_INS
    return False


def _joins_conditions(before: Sequence[Token], after: Sequence[Token]) -> bool:
    return _compares(reversed(before)) and _compares(after)


def _compares(tokens: Iterable[Token]) -> bool:
    """Whether the nearest clause among these tokens holds a comparison."""
    clause = takewhile(lambda token: token.symbol not in _CLAUSE_ENDS, tokens)
    return any(token.symbol in COMPARISONS for token in clause)
