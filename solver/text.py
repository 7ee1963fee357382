"""Input as people bring it: any usual encoding, line ending, spacing or heading."""

import codecs
import re
from dataclasses import dataclass

from solver import limits
from solver.errors import InputError

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_SPACE_AND_ELLIPSIS = b"\xa0\x85"

# A table, not NFKC, which would turn 10⁹ into 109.
_PLAIN_FORMS = str.maketrans(
    {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
    | dict.fromkeys("\u00a0\u202f\u205f\u3000", " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200B)), " ")
    | dict.fromkeys("\u0085\u2028\u2029", "\n")
    | dict.fromkeys("\ufeff\u00ad\u200b\u200c\u200d\u200e\u200f\u2060", "")
    | {"…": "...", "−": "-", "、": ","}
)
_LOOK_ALIKE = re.compile(f"[{''.join(map(chr, _PLAIN_FORMS))}]")
_TITLE_WORD = r"(?:sample|example|standard|test|case|input|stdin|copy|入力例|入力)"
_TITLE = rf"(?:{_TITLE_WORD}[ \t]*(?:#?[0-9]{{1,3}}[ \t]*)?){{1,4}}"
_TITLE_LINE = re.compile(rf"(?:#+ )?{_TITLE}[:.]?[,;]*|```[a-z]*", re.IGNORECASE)
_TITLE_PREFIX = re.compile(rf"{_TITLE}:[ \t]*", re.IGNORECASE)
_FILLED_LINE = re.compile(r"[^\s,;][^\n]*")


@dataclass(frozen=True)
class Line:
    number: int
    text: str

    def error(self, cause: str) -> InputError:
        return InputError(f"Line {self.number}: {cause}")


def decode(data: bytes) -> str:
    if len(data) > limits.INPUT_BYTES:
        raise InputError(f"The input is larger than the limit of {limits.INPUT_BYTES >> 20} MB.")
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"Line {line}: byte {error.start + 1:,} is not UTF-8 or UTF-16 text. "
            "Save the file as UTF-8."
        ) from error


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2] and len(data) % 2 == 0:
        return "utf-16-le" if data[0] else "utf-16-be"
    if data.translate(None, _WINDOWS_SPACE_AND_ELLIPSIS).isascii():
        return "cp1252"
    return "utf-8"


def plain(text: str) -> str:
    """The text with look-alike characters made ordinary, and invisible ones dropped."""
    is_plain = text.isascii() or not _LOOK_ALIKE.search(text)
    return text if is_plain else text.translate(_PLAIN_FORMS)


def read_lines(text: str, most_characters: int) -> list[Line]:
    """The lines that hold the input, trimmed, and numbered as the person sees them."""
    if len(text) > most_characters:
        raise InputError(
            f"The input has {len(text):,} characters; the limit is {most_characters:,}."
        )
    text = plain(text).replace("\r\n", "\n").replace("\r", "\n")
    lines: list[Line] = []
    number, counted = 1, 0
    for match in _FILLED_LINE.finditer(text):
        if len(lines) == limits.INPUT_LINES:
            raise InputError(f"The input has more than the limit of {limits.INPUT_LINES:,} lines.")
        number += text.count("\n", counted, match.start())
        counted = match.start()
        line = Line(number, match[0].rstrip(" \t\f\v,;\x1a"))
        before = text[text.rfind("\n", 0, counted) + 1 : counted]
        if before.strip():
            raise line.error(f"there is nothing before the first “{before.strip()[0]}”.")
        if line.text:
            lines.append(line)
    if not lines:
        raise InputError("The input is empty.")
    return _without_title(lines)


def _without_title(lines: list[Line]) -> list[Line]:
    # The last line is never a title: `input` is a fine string of letters.
    while len(lines) > 1 and _TITLE_LINE.fullmatch(lines[0].text):
        lines = lines[1:]
    if len(lines) > 1 and lines[-1].text == "```":
        lines = lines[:-1]
    first = lines[0]
    if (title := _TITLE_PREFIX.match(first.text)) and title.end() < len(first.text):
        return [Line(first.number, first.text[title.end() :]), *lines[1:]]
    return lines


def read_small_number(text: str) -> int | None:
    """A count or an index; None if the text is anything else."""
    text = plain(text).strip()
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None
