"""Whole numbers as people write them: 1000000000, 1,000,000,000, 10^9, 10⁹ or 1e9."""

import re

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.messages import _
from solver.parsing.text import plain

_MOST_DIGITS = 30
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_GROUPED = re.compile(
    r"[1-9][0-9]{0,2}([, _'’])[0-9]{3}(?:\1[0-9]{3})*|[1-9][0-9]{0,2}(?:\.[0-9]{3}){2,}"
)
_DOTTED = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_DECIMAL = r"(?P<whole>[0-9]+)(?:\.(?P<fraction>[0-9]+))?"
_SCIENTIFIC = re.compile(rf"{_DECIMAL}(?:[eE]\+?(?P<exponent>[0-9]+))?")
_POWER = re.compile(rf"(?:{_DECIMAL}[*x×·⋅])?(?P<base>[0-9]+)\^(?P<exponent>[0-9]+)")


def joined_powers(text: str) -> str:
    """The text with each power written as 2*10^9, with no space inside it."""
    text = re.sub(r"[⁰¹²³⁴-⁹]+", lambda run: "^" + run[0].translate(_SUPERSCRIPTS), text)
    return re.sub(r" ?([\^*×·⋅]) ?", r"\1", text.replace("**", "^"))


def is_grouped(text: str) -> bool:
    return _GROUPED.fullmatch(text) is not None


def read_number(text: str) -> int:
    written = joined_powers(plain(text).strip())
    if not written:
        raise InputError(_("Type a whole number."))
    if len(written) > 2 * _MOST_DIGITS:
        raise _too_large(text)
    sign = -1 if written.startswith("-") else 1
    digits = written[1:] if written[0] in "+-" else written
    if is_grouped(digits):
        return sign * int(re.sub(r"[^0-9]", "", digits))
    if _DOTTED.fullmatch(digits):
        raise InputError(
            _(
                "{text} could be a decimal or {number}; leave out the dot.",
                text=quoted(text),
                number=digits.replace(".", ""),
            )
        )
    match = _SCIENTIFIC.fullmatch(digits) or _POWER.fullmatch(digits)
    if match is None:
        raise InputError(
            _("{text} is not a whole number such as 12, 1e9 or 10^9.", text=quoted(text))
        )
    parts = {name: value for name, value in match.groupdict().items() if value}
    exponent, fraction = int(parts.get("exponent", 0)), parts.get("fraction", "")
    if exponent > 4 * _MOST_DIGITS:
        raise _too_large(text)
    scaled = int(parts.get("whole", "1") + fraction) * int(parts.get("base", 10)) ** exponent
    value, remainder = divmod(scaled, 10 ** len(fraction))
    if remainder:
        raise InputError(_("{text} is not a whole number.", text=quoted(text)))
    if value >= 10**_MOST_DIGITS:
        raise _too_large(text)
    return sign * int(value)


def _too_large(text: str) -> InputError:
    return InputError(_("{text} is too large for any game here.", text=quoted(text)))
