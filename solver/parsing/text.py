"""Input as people bring it: in Unicode, with any digits, line ending, spacing or heading."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from solver.core import limits
from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.messages import N_, _, ngettext, sentences

_SAVE_AS_UTF_8 = N_("Save the file as UTF-8.")
# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# A table, not NFKC, which would turn 10⁹ into 109.
_PLAIN_FORMS = (
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys("\u00a0\u202f\u205f\u3000", " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200B)), " ")
    | dict.fromkeys("\u0085\u2028\u2029", "\n")
    | dict.fromkeys("\ufeff\u00ad\u200b\u200c\u200d\u2060" + _DIRECTION_MARKS, "")
    | {"…": "...", "−": "-", "、": ",", "،": ",", "٬": ",", "؛": ";", "٫": ".", "٪": "%"}
)
_LOOK_ALIKE = re.compile(f"[{''.join(_PLAIN_FORMS)}]")
_FOREIGN_DIGIT = re.compile(r"[^\D0-9]")
# Unicode keeps the planes from here on for ideographs and special purposes.
_END_OF_DIGITS = 0x20000
# Before three digits, Arabic's thousands sign and the narrow space of our own pages cannot part two
# numbers, as a comma or a plain space could.
_THOUSANDS_SIGN = re.compile(r"[٬\u202f](?<=\d.)(?=\d{3}(?!\d))")
# More than any readable input has. Replacing millions would take too much memory.
_MOST_THOUSANDS_SIGNS = 1_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_TITLE_WORD = r"(?:sample|example|standard|test|case|input|stdin|copy|入力例|入力)"
_TITLE = rf"(?:{_TITLE_WORD}[ \t]*+(?:#?[0-9]{{1,3}}[ \t]*+)?){{1,4}}"
# A spreadsheet may name its separator on a first line, such as `sep=;`.
_TITLE_LINE = re.compile(rf"(?:#++ )?{_TITLE}[:.]?|sep=", re.IGNORECASE)
_TITLE_PREFIX = re.compile(rf"{_TITLE}:[ \t]*", re.IGNORECASE)
_FENCE = re.compile(r"`{3,}+|~{3,}+")
# A tag has a letter or a digit, so a board's first row is never dropped as one.
_OPENING_FENCE = re.compile(rf"(?:{_FENCE.pattern})(?:[^`\w]*+\w[^`]*+)?")
# Old editors end a file with Ctrl-Z.
_FILLED_LINE = re.compile(r"[^\s,;\x1a][^\n]*")
_PADDING = " \t\f\v\x1a\x1c\x1d\x1e\x1f\u1680"


@dataclass(frozen=True)
class InputLine:
    number: int
    text: str

    def error(self, cause: str) -> InputError:
        return InputError(_("Line {number}: {cause}", number=self.number, cause=cause))

    def after(self, characters: int) -> "InputLine":
        return InputLine(self.number, self.text[characters:])


def decode(data: bytes) -> str:
    """Reads UTF-8, unless a byte-order mark names UTF-16 or UTF-32. Nothing is guessed."""
    if len(data) > limits.INPUT_BYTES:
        raise InputError(
            _("The input is larger than the limit of {size} MB.", size=limits.INPUT_BYTES >> 20)
        )
    try:
        return data.decode(_encoding_of(data))
    except UnicodeDecodeError as error:
        readable = _with_plain_line_ends(error.object[: error.start].decode(error.encoding))
        line = _line_at(readable, len(readable))
        raise line.error(
            sentences(_("a character is not saved as Unicode."), _SAVE_AS_UTF_8)
        ) from error


def decode_stream(chunks: Iterator[bytes]) -> Iterator[str]:
    """As `decode`, for a dialogue, whose end cannot be waited for."""
    first = next(chunks, b"")
    try:
        yield from codecs.iterdecode(chain([first], chunks), _encoding_of(first))
    except UnicodeError as error:
        raise InputError(sentences(_("The input is not Unicode text."), _SAVE_AS_UTF_8)) from error


def _encoding_of(data: bytes) -> str:
    return next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8-sig")


def plain(text: str) -> str:
    """The text with digits and look-alike characters made ordinary, and invisible ones dropped."""
    if text.isascii() or not (_LOOK_ALIKE.search(text) or _FOREIGN_DIGIT.search(text)):
        return text
    return _THOUSANDS_SIGN.sub("_", text, count=_MOST_THOUSANDS_SIGNS).translate(_plain_table())


@cache
def _plain_table() -> dict[int, str]:
    digits = filter(str.isdecimal, map(chr, range(_END_OF_DIGITS)))
    return str.maketrans(_PLAIN_FORMS | {digit: str(int(digit)) for digit in digits})


def read_lines(text: str, most_characters: int, ignored: str = "") -> list[InputLine]:
    """The lines that hold the input, trimmed, and numbered as the person sees them."""
    if len(text) > most_characters:
        raise InputError(
            ngettext(
                "The input has {n:,} character; the limit is {limit:,}.",
                "The input has {n:,} characters; the limit is {limit:,}.",
                len(text),
                limit=most_characters,
            )
        )
    text = _with_plain_line_ends(plain(text.replace(ignored, "")))
    if control := _CONTROL.search(text):
        cause = _("{character} is a control code, not text.", character=quoted(control[0]))
        raise _line_at(text, control.start()).error(sentences(cause, _SAVE_AS_UTF_8))
    lines: list[InputLine] = []
    number, counted = 1, 0
    for match in _FILLED_LINE.finditer(text):
        if len(lines) == limits.INPUT_LINES:
            raise InputError(
                ngettext(
                    "The input has more than the limit of {n:,} line.",
                    "The input has more than the limit of {n:,} lines.",
                    limits.INPUT_LINES,
                )
            )
        number += text.count("\n", counted, match.start())
        counted = match.start()
        line = InputLine(number, match[0].rstrip(_PADDING + ",;"))
        if before := text[text.rfind("\n", 0, counted) + 1 : counted].strip(_PADDING):
            raise line.error(_("there is nothing before the first “{sign}”.", sign=before[0]))
        lines.append(line)
    if not lines:
        raise InputError(_("The input is empty."))
    return _without_closing_fence(_without_title(lines))


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _line_at(text: str, index: int) -> InputLine:
    return InputLine(text.count("\n", 0, index) + 1, "")


def _without_title(lines: list[InputLine]) -> list[InputLine]:
    first, *rest = lines
    # The last line is never a title: `input` is a fine string of letters.
    while rest and (_TITLE_LINE.fullmatch(first.text) or _OPENING_FENCE.fullmatch(first.text)):
        first, *rest = rest
    if (title := _TITLE_PREFIX.match(first.text)) and title.end() < len(first.text):
        first = first.after(title.end())
    return [first, *rest]


def _without_closing_fence(lines: list[InputLine]) -> list[InputLine]:
    for index, line in enumerate(lines[1:], 1):
        if _FENCE.fullmatch(line.text):
            if following := lines[index + 1 :]:
                raise following[0].error(
                    _(
                        "the input ended on line {last}, and other text follows: {text}. "
                        "Give only the input.",
                        last=lines[index - 1].number,
                        text=quoted(following[0].text),
                    )
                )
            return lines[:index]
    return lines


def read_small_number(text: str) -> int | None:
    """A count or an index; None if the text is anything else."""
    text = plain(text).strip()
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
