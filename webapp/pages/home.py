"""The pages that hold no state: home, the lessons and the glossary."""

from flask import Blueprint, render_template, url_for
from markupsafe import Markup

from solver import registry
from solver.coach import coach
from solver.record import Record
from webapp.pictures import Controls, draw
from webapp.views.frame import Frame, loose_link, topic_frame

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    pictures: dict[str, Markup] = {}
    for game in map(registry.game, registry.NAMES):
        guide = coach(game)
        record = Record.replay(game, game.open(guide.examples[0].start))
        controls = Controls(name=f"{game.name}-board" if pictures else "board", printed=True)
        pictures[game.name] = draw(guide.figure(record, {}, analysed=True), controls)
    frame = Frame("Three games, and why the winner wins")
    return render_template("home.html", frame=frame, pictures=pictures)


@blueprint.get("/<game:name>/lesson")
def lesson(name: str) -> str:
    def to(page: str, **fields: object) -> str:
        return loose_link(page, name, {key: str(value) for key, value in fields.items()})

    frame = topic_frame("Lesson", "lesson", registry.game(name), url_for(".lesson", name=name), {})
    return render_template(f"lessons/{name}.html", frame=frame, to=to)


@blueprint.get("/glossary")
def glossary() -> str:
    return render_template("glossary.html", frame=Frame("Glossary"))
