"""A worksheet, or its answer key."""

from dataclasses import dataclass

from markupsafe import Markup

from solver.core.messages import Words, _
from solver.core.options import Settings
from webapp.pictures import Controls
from webapp.practice import sets
from webapp.practice.codes import DrawnSet
from webapp.shell.frame import Frame, link_to, topic_frame
from webapp.shell.picture import picture


@dataclass(frozen=True)
class Exercise:
    question: str
    picture: Markup
    answer: str


@dataclass(frozen=True)
class WorksheetView:
    frame: Frame
    view: Settings
    is_key: bool
    code: str
    # The rules that the puzzles were drawn under, for the sheet to state.
    settings: Settings
    exercises: list[Exercise]
    kinds: dict[str, Words]
    sheet_link: str
    key_link: str
    practice_link: str


def worksheet_view(sheet: DrawnSet, is_key: bool) -> WorksheetView:
    game, recipe, puzzles, fields = sheet.game, sheet.recipe, sheet.puzzles, sheet.fields()
    sheet_link = link_to("worksheet", game.name, fields)
    key_link = link_to("worksheet", game.name, fields | {"key": "1"})
    exercises = []
    for number, puzzle in enumerate(puzzles, 1):
        paper = puzzle.kind.paper(puzzle)
        controls = Controls(name="board" if number == 1 else f"board-{number}", printed=True)
        drawn = picture(paper.answer_figure if is_key else paper.figure, controls)
        exercises.append(Exercise(paper.question, drawn, paper.answer if is_key else ""))
    title, link = (_("Answer key"), key_link) if is_key else (_("Worksheet"), sheet_link)
    return WorksheetView(
        frame=topic_frame(title, "worksheet", game, link, recipe),
        view=recipe,
        is_key=is_key,
        code=sheet.name,
        settings=game.write(puzzles[0].position).settings,
        exercises=exercises,
        kinds=sets.kind_titles(game),
        sheet_link=sheet_link,
        key_link=key_link,
        practice_link=link_to("practice", game.name, fields),
    )
