"""A teacher's lesson as it is kept: in a file, or packed into a link. See docs/reference.md."""

import json
import re
from dataclasses import asdict, dataclass
from typing import Any, Self

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.messages import _, ngettext
from solver.parsing.safe_json import read_json
from webapp.shell import limits, links

FORMAT, VERSION = "lastmove-lesson", 1
# Of a lesson that a browser keeps, or of a slide. A file has none.
ID = re.compile("[0-9a-z]{1,24}")


@dataclass(frozen=True)
class DraftSlide:
    # A page of the app, from its root: `grid/?v=1&input=…`.
    link: str
    caption: str = ""
    # Empty for the first thing that its page can ask.
    ask: str = ""

    def __post_init__(self) -> None:
        if len(self.caption) > limits.CAPTION_CHARACTERS:
            raise InputError(
                _("A caption can have at most {most} characters.", most=limits.CAPTION_CHARACTERS)
            )


@dataclass(frozen=True)
class LessonDraft:
    title: str = ""
    slides: tuple[DraftSlide, ...] = ()

    def __post_init__(self) -> None:
        if len(self.title) > limits.TITLE_CHARACTERS:
            raise InputError(
                _("A title can have at most {most} characters.", most=limits.TITLE_CHARACTERS)
            )
        if len(self.slides) > limits.SLIDES:
            raise InputError(
                ngettext(
                    "A lesson can have at most {n} slide.",
                    "A lesson can have at most {n} slides.",
                    limits.SLIDES,
                )
            )
        untyped = json.dumps([(each.link, each.ask) for each in self.slides], ensure_ascii=False)
        if len(untyped) > limits.UNPACKED_BYTES:
            raise _too_large(limits.UNPACKED_BYTES)

    @classmethod
    def unpacked(cls, packed: str) -> Self:
        return cls.read(links.unpack(packed)) if packed else cls()

    @classmethod
    def read(cls, text: str) -> Self:
        match _lesson_in(text):
            case {"slides": list(slides), **rest} if isinstance(rest.get("title", ""), str):
                entries = (read_entry(number, each) for number, each in enumerate(slides, 1))
                return cls(_text(rest.get("title", "")), tuple(entries))
        raise InputError(_("The lesson has lost its title or its list of slides."))

    @property
    def name(self) -> str:
        return self.title.strip() or _("My lesson")

    def as_json(self, indent: int | None = None) -> str:
        fields = {"format": FORMAT, "version": VERSION, **asdict(self)}
        return json.dumps(fields, ensure_ascii=False, indent=indent)

    @property
    def fits_a_link(self) -> bool:
        text = self.as_json()
        unpacks = len(text.encode()) <= limits.UNPACKED_BYTES
        return unpacks and len(links.pack(text)) <= limits.LESSON_BYTES

    def packed(self) -> str:
        self.check_fits_a_link()
        return links.pack(self.as_json())

    def check_fits_a_link(self) -> None:
        if not self.fits_a_link:
            raise InputError(
                _(
                    "The lesson would be too large for a link, which holds {most} kB of it. "
                    "Use smaller positions, or make two lessons.",
                    most=limits.LESSON_BYTES >> 10,
                )
            )


def _too_large(most: int) -> InputError:
    return InputError(_("A lesson has at most {most} kB, and this is larger.", most=most >> 10))


def _lesson_in(text: str) -> dict[str, Any]:
    if len(text) > limits.LESSON_FILE_BYTES:
        raise _too_large(limits.LESSON_FILE_BYTES)
    try:
        fields = read_json(text)
    except json.JSONDecodeError as error:
        raise InputError(
            _(
                "It is not a lesson, or is damaged or cut short at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InputError(_("It is not a lesson that Last Move saved."))
    if fields.get("version") != VERSION:
        raise InputError(
            _(
                "The lesson has version {version}, and this copy of Last Move reads version "
                "{ours}. It may need updating.",
                version=quoted(str(fields.get("version", ""))),
                ours=VERSION,
            )
        )
    return fields


def read_entry(number: int, fields: object) -> DraftSlide:
    if isinstance(fields, dict):
        parts = fields.get("link"), fields.get("caption", ""), fields.get("ask", "")
        if all(isinstance(part, str) for part in parts):
            return DraftSlide(*map(_text, parts))
    raise InputError(_("Slide {number} of the lesson is damaged.", number=number))


def _text(value: Any) -> str:
    """JSON can spell half of a character, which no page could hold."""
    return str(value).encode(errors="replace").decode()
