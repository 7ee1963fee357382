"""What the link of the lesson's editor holds, and what its buttons do.

A lesson and each of its slides have an id, so that a caption or a press stays with its slide
however the slides are reordered. The browser keeps the lesson under its id, and sends it as the
field `stored` with every button. That is newer than the link, which another tab cannot update.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self
from urllib.parse import parse_qsl

from flask import url_for

from webapp.learn.own import removed_slides
from webapp.learn.own.draft import ID, DraftSlide, LessonDraft
from webapp.learn.own.pages import read_page
from webapp.learn.own.removed_slides import Removed
from webapp.shell import limits, links
from webapp.shell.links import POSTED, UNLINKED, Fields

_SHIFTS = {"earlier": -1, "later": 1}
# Leaves room for the rest of an address.
_QUERY_BYTES = limits.LINK_BYTES - 1024


@dataclass(frozen=True)
class EditorState:
    """A lesson, and the slide of it that is being worked on."""

    title: str = ""
    # In their order, by their ids.
    slides: Mapping[str, DraftSlide] = field(default_factory=dict)
    # From 0.
    index: int = 0
    # Empty unless a browser keeps the lesson.
    id: str = ""
    # The latest last.
    removed: tuple[Removed, ...] = ()

    @classmethod
    def of(cls, draft: LessonDraft, slide_ids: tuple[str, ...] = ()) -> Self:
        """The slides are numbered, unless each is given an id of its own."""
        if not len(set(filter(ID.fullmatch, slide_ids))) == len(slide_ids) == len(draft.slides):
            slide_ids = tuple(str(number) for number in range(1, len(draft.slides) + 1))
        return cls(draft.title, dict(zip(slide_ids, draft.slides, strict=True)))

    @classmethod
    def read(cls, fields: Fields) -> Self:
        """The scripts cannot pack a lesson, and so send its file as `json`."""
        links.check_version(fields)
        text, packed = fields.get("json"), fields.get("lesson", "")
        draft = LessonDraft.read(text) if text else LessonDraft.unpacked(packed)
        lesson_id, slide_ids = fields.get("id", ""), links.read_list(fields.get("slides", ""))
        if lesson_id and not slide_ids:
            # A shared link. Numbers could be taken for the ids of other slides of the kept lesson.
            slide_ids = tuple(_new_id() for _slide in draft.slides)
        state = replace(
            cls.of(draft, slide_ids),
            id=lesson_id if ID.fullmatch(lesson_id) else "",
            removed=removed_slides.unpack(fields.get("removed", "")),
        )
        return state._at(links.read_number(fields, "n", range(1, limits.SLIDES + 1), 1) - 1)

    @classmethod
    def stored_in(cls, form: Fields) -> Self:
        return cls.read(dict(parse_qsl(form.get("stored", ""))))

    @property
    def draft(self) -> LessonDraft:
        return LessonDraft(self.title, tuple(self.slides.values()))

    @property
    def slide_id(self) -> str:
        return list(self.slides)[self.index] if self.slides else ""

    @property
    def entry(self) -> DraftSlide | None:
        return self.slides.get(self.slide_id)

    @property
    def ids(self) -> Fields:
        """What a slide's link carries, so as to lead back to the lesson that a browser keeps."""
        return {"slides": links.write_list(self.slides), "id": self.id} if self.id else {}

    @property
    def link(self) -> str:
        lesson = {"lesson": self.draft.packed()} if self.draft.fits_a_link else {UNLINKED: "1"}
        fields = lesson | self._fields()
        if len(links.query(fields)) > _QUERY_BYTES:
            del fields["removed"]
        return f"{url_for('own.editor')}?{links.query(fields)}"

    @property
    def posted(self) -> Fields:
        """The forms carry a lesson that is too large for its link, so that it can be shortened."""
        if self.draft.fits_a_link:
            return {}
        fields = self._fields() | {"json": self.draft.as_json()}
        return {POSTED + name: text for name, text in fields.items()}

    @property
    def packed_removed(self) -> str:
        return removed_slides.pack(self.removed)

    def adding(self, link: str) -> Self:
        state = self._with(DraftSlide(read_page(link).link), len(self.slides), _new_id())
        state.draft.check_fits_a_link()
        return state

    def with_typing(self, form: Fields) -> Self:
        """With all that has been typed: the browser's lesson, or with no scripts the two boxes."""
        if "stored" in form:
            return self.stored_in(form)._at(self.index)._on(self.slide_id)
        # Without its id, this cannot be taken for an old link to a lesson that a browser keeps.
        state = replace(self, title=form.get("title", self.title), id="")
        if self.entry and "caption" in form:
            return state._editing(
                replace(self.entry, caption=form["caption"].replace("\r\n", "\n"))
            )
        return state

    def changed_by(self, form: Fields) -> Self:
        """The form was made for this state's slide, which another tab may since have removed."""
        state = self.with_typing(form)
        if is_adding(form):
            return state.adding(form.get("link", ""))
        if "restore" in form:
            return state._restoring(form["restore"])
        if "n" in form and self.slides:
            number = links.read_number(form, "n", range(1, len(self.slides) + 1), 1)
            return state._on(self._at(number - 1).slide_id)
        if (entry := state.slides.get(self.slide_id)) is None:
            return state
        if "ask" in form:
            return state._editing(replace(entry, ask=form["ask"]))
        if form.get("do") == "remove":
            gone = (*state.removed, Removed(state.slide_id, state.index + 1, entry))
            return replace(state._without_slide(), removed=removed_slides.latest(gone))
        if shift := _SHIFTS.get(form.get("do", "")):
            return state._without_slide()._with(entry, max(state.index + shift, 0), state.slide_id)
        return state

    def _fields(self) -> dict[str, str]:
        fields = {
            "n": str(self.index + 1),
            "slides": links.write_list(self.slides),
            "id": self.id,
            "removed": self.packed_removed,
        }
        return {name: text for name, text in fields.items() if text}

    def _restoring(self, slide_id: str) -> Self:
        """Another tab may have put it back already."""
        for slide in self.removed:
            if slide.id == slide_id:
                others = tuple(each for each in self.removed if each is not slide)
                return replace(self, removed=others)._with(slide.entry, slide.number - 1, slide_id)
        return self._on(slide_id)

    def _at(self, index: int) -> Self:
        return replace(self, index=max(min(index, len(self.slides) - 1), 0))

    def _on(self, slide_id: str) -> Self:
        return self._at(list(self.slides).index(slide_id)) if slide_id in self.slides else self

    def _editing(self, entry: DraftSlide) -> Self:
        return replace(self, slides={**self.slides, self.slide_id: entry})

    def _with(self, entry: DraftSlide, index: int, slide_id: str) -> Self:
        slides = list(self.slides.items())
        slides.insert(index, (slide_id, entry))
        return replace(self, slides=dict(slides))._at(index)

    def _without_slide(self) -> Self:
        others = {key: entry for key, entry in self.slides.items() if key != self.slide_id}
        return replace(self, slides=others)._at(self.index)


def _new_id() -> str:
    return secrets.token_hex(4)


def is_adding(form: Fields) -> bool:
    """Enter, in any box, adds the link that is waiting in its own."""
    is_entered = form.get("do") == "enter" and bool(form.get("link", "").strip())
    return is_entered or form.get("box") == "add"
