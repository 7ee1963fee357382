"""What to say about the things that students type and the language lacks."""

from collections.abc import Collection
from difflib import get_close_matches

from solver.lab.operations import BUILT_INS
from solver.words import listed, quoted

_DIVISION = "write // to divide and round down, since rules use whole numbers only."
_STEP = "write + 1 or - 1, since nothing in a rule changes."
_BRACES = "use round brackets."
_ROOT = "write isqrt(x), the square root rounded down."
_ROUNDING = "every number is already whole, and // rounds down."
_LOOP = "there are no loops, but count(s, x), set(s) and slices look at a whole string."
_LENGTH = "write len(s)."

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
    "/": _DIVISION,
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
    "is": "write == to compare.",
    "xor": "write ^, with brackets round each side.",
    "mod": "write % for the remainder.",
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
    "return": "write the expression alone.",
    "lambda": "write the expression alone.",
    "strlen": _LENGTH,
    "reversed": "write s[::-1].",
}

_MEMBERS = {
    "front": "write s[0].",
    "back": "write s[-1].",
    "at": "write s[i].",
    "charAt": "write s[i].",
    "size": _LENGTH,
    "length": _LENGTH,
    "substr": "write a slice, such as s[1:3].",
    "startswith": "compare s[0] or a slice.",
    "endswith": "compare s[-1] or a slice.",
}


def for_member(member: str) -> str:
    if member in BUILT_INS:
        return f"write {BUILT_INS[member].usage}, with no dot."
    return _MEMBERS.get(member) or WORDS.get(member) or f"use a function instead. {_functions()}"


def for_name(name: str, names: Collection[str]) -> str:
    if name in BUILT_INS:
        return f"{quoted(name)} is a function; write {BUILT_INS[name].usage}."
    unknown = f"there is no name {quoted(name)} here"
    if all(letter in names for letter in name):
        return f"{unknown}; to multiply, write {'*'.join(name)}."
    if close := get_close_matches(name.lower(), names, n=1):
        return f"{unknown}. Did you mean {close[0]}?"
    return f"{unknown}; use {listed(names, 'or')}."


def for_function(name: str, names: Collection[str]) -> str:
    if name in names:
        return f"{quoted(name)} is not a function; write {name}*(…) to multiply, or […] to index."
    unknown = f"there is no function {quoted(name)}."
    if close := get_close_matches(name.lower(), BUILT_INS, n=1, cutoff=0.7):
        return f"{unknown} Did you mean {close[0]}?"
    return f"{unknown} {_functions()}"


def _functions() -> str:
    return f"The functions are {listed(BUILT_INS)}."
