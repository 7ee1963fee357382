"""What the link of the lesson's editor holds, and what its buttons do.

A lesson and each of its slides have an id, so that a caption or a press stays with its slide
however the slides are reordered. The browser keeps the lesson under its id, and sends it as the
field `stored` with every button. That is newer than the link, which another tab cannot update.
"""

import re
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Self
from urllib.parse import parse_qsl, urlencode

from flask import url_for

from webapp.learn.own.draft import Draft, Entry
from webapp.learn.own.pages import read_page
from webapp.shell import limits, links
from webapp.shell.links import Fields

_SHIFTS = {"earlier": -1, "later": 1}
_ID = re.compile("[0-9a-z]{1,24}")


@dataclass(frozen=True)
class Desk:
    """A lesson, and the slide of it that is being worked on."""

    title: str = ""
    # In their order, by their ids.
    slides: Mapping[str, Entry] = field(default_factory=dict)
    # From 0.
    index: int = 0
    # Empty unless a browser keeps the lesson.
    id: str = ""

    @classmethod
    def of(cls, draft: Draft, slide_ids: tuple[str, ...] = ()) -> Self:
        """The slides are numbered, unless each is given an id of its own."""
        if not len(set(filter(_ID.fullmatch, slide_ids))) == len(slide_ids) == len(draft.slides):
            slide_ids = tuple(str(number) for number in range(1, len(draft.slides) + 1))
        return cls(draft.title, dict(zip(slide_ids, draft.slides, strict=True)))

    @classmethod
    def read(cls, fields: Fields) -> Self:
        """The scripts cannot pack a lesson, and so send its file as `json`."""
        links.check_version(fields)
        text, packed = fields.get("json"), fields.get("lesson", "")
        draft = Draft.read(text) if text else Draft.unpacked(packed)
        desk = cls.of(draft, links.read_list(fields.get("slides", "")))
        lesson_id = fields.get("id", "")
        return replace(desk, id=lesson_id if _ID.fullmatch(lesson_id) else "")._at(
            links.read_number(fields, "n", range(1, len(desk.slides) + 2), 1) - 1
        )

    @classmethod
    def stored_in(cls, form: Fields) -> Self:
        return cls.read(dict(parse_qsl(form.get("stored", ""))))

    @property
    def draft(self) -> Draft:
        return Draft(self.title, tuple(self.slides.values()))

    @property
    def slide_id(self) -> str:
        return list(self.slides)[self.index] if self.slides else ""

    @property
    def entry(self) -> Entry | None:
        return self.slides.get(self.slide_id)

    @property
    def link(self) -> str:
        fields = {
            "lesson": self.draft.packed(),
            "n": str(self.index + 1),
            "slides": links.write_list(self.slides),
            "id": self.id,
        }
        filled = {name: text for name, text in fields.items() if text}
        return f"{url_for('own.editor')}?{links.query(filled)}"

    def adding(self, link: str) -> Self:
        return self._with(Entry(read_page(link).link), len(self.slides))

    def with_typing(self, form: Fields) -> Self:
        """With all that has been typed: the browser's lesson, or with no scripts the two boxes."""
        if "stored" in form:
            return self.stored_in(form)._at(self.index)._on(self.slide_id)
        # Without its id, this cannot be taken for an old link to a lesson that a browser keeps.
        desk = replace(self, title=form.get("title", self.title), id="")
        if self.entry and "caption" in form:
            return desk._editing(replace(self.entry, caption=form["caption"].replace("\r\n", "\n")))
        return desk

    def changed_by(self, form: Fields) -> Self:
        """The form was made for this desk's slide, which another tab may since have removed."""
        desk = self.with_typing(form)
        if is_adding(form):
            return desk.adding(form.get("link", ""))
        if "restore" in form:
            return desk._restoring(dict(parse_qsl(form["restore"])))
        if "n" in form and self.slides:
            number = links.read_number(form, "n", range(1, len(self.slides) + 1), 1)
            return desk._on(self._at(number - 1).slide_id)
        if (entry := desk.slides.get(self.slide_id)) is None:
            return desk
        if "ask" in form:
            return desk._editing(replace(entry, ask=form["ask"]))
        if form.get("do") == "remove":
            return desk._without_slide()
        if shift := _SHIFTS.get(form.get("do", "")):
            return desk._without_slide()._with(entry, max(desk.index + shift, 0), desk.slide_id)
        return desk

    def restoring_field(self) -> str:
        """The value of a button that puts this slide back after it has been removed."""
        return urlencode({"n": self.index + 1, **asdict(self.slides[self.slide_id])})

    def _restoring(self, fields: Fields) -> Self:
        entry = Entry(*(fields.get(name, "") for name in ("link", "caption", "ask")))
        number = links.read_number(fields, "n", range(1, limits.SLIDES + 1), 1)
        return self._with(entry, number - 1)

    def _at(self, index: int) -> Self:
        return replace(self, index=max(min(index, len(self.slides) - 1), 0))

    def _on(self, slide_id: str) -> Self:
        return self._at(list(self.slides).index(slide_id)) if slide_id in self.slides else self

    def _editing(self, entry: Entry) -> Self:
        return replace(self, slides={**self.slides, self.slide_id: entry})

    def _with(self, entry: Entry, index: int, slide_id: str = "") -> Self:
        slides = list(self.slides.items())
        slides.insert(index, (slide_id or secrets.token_hex(4), entry))
        return replace(self, slides=dict(slides))._at(index)

    def _without_slide(self) -> Self:
        others = {key: entry for key, entry in self.slides.items() if key != self.slide_id}
        return replace(self, slides=others)._at(self.index)


def is_adding(form: Fields) -> bool:
    """Enter, in any box, adds the link that is waiting in its own."""
    is_entered = form.get("do") == "enter" and bool(form.get("link", "").strip())
    return is_entered or form.get("box") == "add"
