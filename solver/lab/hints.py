"""What to say about the things that students type and the language lacks."""

from collections.abc import Collection
from difflib import get_close_matches

from solver.core.words import listed, quoted
from solver.lab.operations import BUILT_INS
from solver.lab.tree import Values

# Algebra runs a few names together, as in abc; a longer run is some other word.
_MOST_FACTORS = 4
# Two letters of three, as in “amd”, are enough to recognise a word.
_LIKENESS = 0.65
_DIVISION = "write // to divide and round down, since rules use whole numbers only."
_STEP = "write + 1 or - 1, since nothing in a rule changes."
_BRACES = "use round brackets."
_ROOT = "write isqrt(x), the square root rounded down."
_ROUNDING = "every number is already whole, and // rounds down."
_LOOP = "there are no loops, but count(s, x), set(s) and slices look at a whole string."
_LENGTH = "write len(s)."
_EQUALITY = "write == to compare."
_REMAINDER = "write % for the remainder."
_DIVISIBILITY = "x is a multiple of y when x % y == 0."
_ALONE = "write the expression alone."
_DOUBLE_SIGNS = ("<=", ">=", "==", "!=", "&&", "||")

SYMBOLS = {
    "=": "write == to compare, or leave out a “name =” in front of the rule.",
    "===": "write ==.",
    "!==": "write !=.",
    "<>": "write !=.",
    "=/=": "write !=.",
    "/=": "write !=.",
    "=!": "write !=.",
    "=<": "write <=.",
    "=>": "write >=.",
    **{" ".join(sign): f"write {sign}, with no space." for sign in _DOUBLE_SIGNS},
    "/": _DIVISION,
    "\\": _DIVISION,
    "÷": _DIVISION,
    "++": _STEP,
    "--": _STEP,
    "~": "write not for the opposite of a condition.",
    "?": "write x if condition else y.",
    ";": "write one expression, with no semicolon.",
    "{": _BRACES,
    "}": _BRACES,
    "√": _ROOT,
    "²": "write **2.",
    "³": "write **3.",
}

WORDS = {
    "is": _EQUALITY,
    "equal": _EQUALITY,
    "equals": _EQUALITY,
    "greater": "write > or >= to compare.",
    "less": "write < or <= to compare.",
    "plus": "write +.",
    "minus": "write -.",
    "times": "write * to multiply.",
    "squared": "write **2.",
    "divisible": _DIVISIBILITY,
    "divides": _DIVISIBILITY,
    "but": "write “and”.",
    "nor": "write not (x or y).",
    "then": "write the condition alone, or x if condition else y.",
    "elif": "write x if condition else y.",
    "xor": "write ^, with brackets round each side.",
    "mod": _REMAINDER,
    "modulo": _REMAINDER,
    "div": _DIVISION,
    "odd": "x is odd when x % 2 == 1.",
    "even": "x is even when x % 2 == 0.",
    "pow": "write x ** y.",
    "sqrt": _ROOT,
    "phi": "x times the golden ratio, rounded down, is (x + isqrt(5*x*x)) // 2.",
    "floor": _ROUNDING,
    "ceil": _ROUNDING,
    "round": _ROUNDING,
    "for": _LOOP,
    "while": _LOOP,
    "return": _ALONE,
    "lambda": _ALONE,
    "print": _ALONE,
    "length": _LENGTH,
    "size": _LENGTH,
    "strlen": _LENGTH,
    "reversed": "write s[::-1].",
}

_MEMBERS = {
    "front": "write s[0].",
    "back": "write s[-1].",
    "at": "write s[i].",
    "charAt": "write s[i].",
    "substr": "write a slice, such as s[1:3].",
    "startswith": "compare s[0] or a slice.",
    "endswith": "compare s[-1] or a slice.",
}


def for_member(member: str) -> str:
    if member in BUILT_INS:
        return f"write {BUILT_INS[member].usage}, with no dot."
    return _MEMBERS.get(member) or WORDS.get(member) or f"use a function instead. {_functions()}"


def for_name(name: str, example: Values) -> str:
    if name in BUILT_INS:
        return f"{quoted(name)} is a function; write {BUILT_INS[name].usage}."
    unknown = f"there is no name {quoted(name)} here"
    if product := factors(name, example):
        return f"{unknown}; to multiply, write {'*'.join(product)}."
    if len(name) == 2 and name[0] in example and name[1].isdecimal():
        letter, digit = name[0], name[1]
        if isinstance(example[letter], str):
            return f"{unknown}; for a letter of {letter}, write {letter}[{digit}]."
        return f"{unknown}; write {letter}*{digit} to multiply, or {letter}**{digit} for a power."
    if close := closest(name, [*example, "true", "false"]) or closest(name, BUILT_INS):
        return f"{unknown}. Did you mean {BUILT_INS[close].usage if close in BUILT_INS else close}?"
    if len(name) == 1 and any(isinstance(value, str) for value in example.values()):
        return f"{unknown}; use {listed(example, 'or')}, or write '{name.lower()}' for the letter."
    return f"{unknown}; use {listed(example, 'or')}."


def for_function(name: str, example: Values) -> str:
    if isinstance(example.get(name), str):
        return f"{quoted(name)} is not a function; for one of its letters, write {name}[…]."
    if product := factors(name, example):
        return f"{quoted(name)} is not a function; to multiply, write {'*'.join(product)}*(…)."
    unknown = f"there is no function {quoted(name)}."
    if close := closest(name, [*BUILT_INS, "not"]):
        return f"{unknown} Did you mean {close}?"
    return f"{unknown} {_functions()}"


def factors(name: str, example: Values) -> list[str]:
    """The name of a number, or those that are run together in this one; otherwise none."""
    parts = [name] if name in example else list(name)
    are_numbers = all(isinstance(example.get(part), int) for part in parts)
    return parts if are_numbers and len(parts) <= _MOST_FACTORS else []


def closest(typed: str, words: Collection[str]) -> str | None:
    """The word that this is a slip for, if any."""
    typed = typed.lower()
    # Likeness alone would miss two swapped letters in a short word, and a word cut short.
    plain_slips = [
        word
        for word in words
        if sorted(word) == sorted(typed) or (len(typed) > 2 and word.startswith(typed))
    ]
    return next(iter(plain_slips or get_close_matches(typed, words, n=1, cutoff=_LIKENESS)), None)


def _functions() -> str:
    return f"The functions are {listed(BUILT_INS)}."
