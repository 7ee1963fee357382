"""The lesson's editor."""

from dataclasses import dataclass, field
from random import Random

from solver.core.errors import InputError
from solver.core.messages import _
from solver.core.time_limit import OutOfTimeError
from solver.lessons.attempt import begin
from webapp.learn.own.actions import EditorState
from webapp.learn.own.draft import DraftSlide
from webapp.learn.own.lesson import label, slide_of
from webapp.learn.own.pages import read_page
from webapp.pictures import Controls
from webapp.shell import limits
from webapp.shell.frame import Frame
from webapp.shell.picture import picture


@dataclass(frozen=True)
class Preview:
    picture: str = ""
    # What the class reads if there is no caption.
    usual_sentence: str = ""
    asks: dict[str, str] = field(default_factory=dict)
    ask: str = ""
    # Why the slide cannot be shown here, as when it is about a game in someone else's file.
    fault: str = ""


@dataclass(frozen=True)
class EditorView:
    frame: Frame
    state: EditorState
    # After a button that the server has accepted: "added", "removed", "opened" or "changed".
    outcome: str
    preview: Preview
    # By their slides' ids.
    labels: dict[str, str]
    # Of the slide that was removed last.
    removed_label: str
    longest_title: int = limits.TITLE_CHARACTERS
    longest_caption: int = limits.CAPTION_CHARACTERS


def editor_view(state: EditorState, outcome: str) -> EditorView:
    return EditorView(
        # An earlier entry of the history would hold an outdated copy of the same lesson.
        frame=Frame(
            state.draft.name, page="own", link=state.link, posted=state.posted, irreversible=True
        ),
        state=state,
        outcome=outcome,
        preview=_preview(state.entry) if state.entry else Preview(),
        labels={key: label(entry) for key, entry in state.slides.items()},
        removed_label=label(state.removed[-1].entry) if state.removed else "",
    )


def _preview(entry: DraftSlide) -> Preview:
    try:
        asks = {name: make().title for name, make in read_page(entry.link).asks.items()}
        attempt = begin(slide_of(DraftSlide(entry.link, ask=entry.ask)), Random())
        drawn = picture(attempt.scene.figure, Controls())
    except InputError as error:
        return Preview(fault=_("This slide cannot be shown. {cause}", cause=error))
    except OutOfTimeError:
        return Preview(
            fault=_(
                "This slide takes too long to work out, so its answer is not known yet. Load the "
                "page again to go on."
            )
        )
    ask = entry.ask if entry.ask in asks else next(iter(asks))
    return Preview(drawn, attempt.slide.sentence, asks, ask)
