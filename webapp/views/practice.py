"""The practice page, and the results that end a set."""

import zlib
from dataclasses import dataclass, replace

from markupsafe import Markup

from solver.options import Settings, changed
from solver.puzzle import SUBMIT, Scene
from webapp import puzzle_sets
from webapp.links import GameLink
from webapp.pictures import Controls, draw
from webapp.practising import RIGHT, UNTRIED, WRONG, Practice
from webapp.puzzle_sets import Puzzles
from webapp.views.frame import Frame, link_to, loose_link, topic_frame
from webapp.views.hands import Hand, lettered, tags

_RESULTS = {RIGHT: "right", WRONG: "wrong", UNTRIED: "skipped"}


@dataclass(frozen=True)
class PracticeView:
    frame: Frame
    view: Settings
    picture: Markup
    practice: Practice
    scene: Scene
    hands: list[Hand]
    kinds: dict[str, str]
    settings: Settings
    usual_rules: bool
    explain_link: str
    worksheet_link: str
    # For the tally that the browser keeps: this puzzle's name, and its first attempt if made.
    code: str
    first_attempt: str


@dataclass(frozen=True)
class ResultsView:
    frame: Frame
    code: str
    right: int
    rows: list[tuple[str, int, str]]
    again_link: str


def set_code(puzzles: Puzzles) -> str:
    """A short name for some puzzles, by which a teacher can tell that a class had the same."""
    listed = repr([(p.kind.name, [game.position for game in p.games]) for p in puzzles])
    return f"{zlib.crc32(listed.encode()):08X}"


def _frame(title: str, practice: Practice) -> Frame:
    name = practice.game.name
    link = link_to("practice", name, practice.fields())
    frame = topic_frame(title, "practice", practice.game, link, practice.view)
    return replace(frame, link_to_share=link_to("practice", name, practice.puzzle_fields()))


def practice_view(practice: Practice) -> PracticeView:
    game, puzzle, scene = practice.game, practice.puzzle, practice.scene
    if practice.view["reveal"]:
        paper = puzzle.kind.paper(puzzle)
        scene = Scene(paper.question, paper.answer_figure, paper.answer, subject=scene.subject)
    suggestions = scene.suggestions if practice.view["present"] else ()
    hands = lettered((*suggestions, *(choice for choice in scene.choices if choice != SUBMIT)))
    if SUBMIT in scene.choices:
        hands.append(Hand("", SUBMIT.action, SUBMIT.label))
    controls = Controls(
        "act" if scene.clickable else None,
        tags=tags(hands[: len(suggestions)]) if scene.clickable else {},
    )
    explained = GameLink.of(puzzle.games[scene.subject]).fields()
    settings = game.write(puzzle.position).settings
    # A set is printed as it is; a lone puzzle leads to a new sheet of its like.
    recipe = {key: value for key, value in practice.puzzle_fields().items() if key != "puzzle"}
    result = practice.results[practice.number - 1]
    return PracticeView(
        frame=_frame("Practice", practice),
        view=practice.view,
        picture=draw(scene.figure, controls),
        practice=practice,
        scene=scene,
        hands=hands,
        kinds=puzzle_sets.kind_titles(game),
        settings=settings,
        usual_rules=not changed(game.options_in("rules"), settings),
        explain_link=link_to("explain", game.name, explained),
        worksheet_link=loose_link("worksheet", game.name, recipe),
        code=set_code((puzzle,)),
        first_attempt="" if result == UNTRIED else _RESULTS[result],
    )


def results_view(practice: Practice) -> ResultsView:
    pairs = zip(practice.puzzles, practice.results, strict=True)
    frame = _frame("Results", practice)
    return ResultsView(
        frame=frame,
        code=set_code(practice.puzzles),
        right=practice.results.count(RIGHT),
        rows=[(puzzle.kind.title, puzzle.level, _RESULTS[result]) for puzzle, result in pairs],
        again_link=frame.link_to_share,
    )
