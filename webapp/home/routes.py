from flask import Blueprint, render_template, url_for
from markupsafe import Markup

from solver.core.record import Record
from solver.games import catalogue
from solver.teaching.coach import coach
from webapp.pictures import Controls, draw
from webapp.shell.frame import Frame, loose_link, topic_frame

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    pictures: dict[str, Markup] = {}
    for game in map(catalogue.game, catalogue.NAMES):
        guide = coach(game)
        record = Record.replay(game, game.open(guide.examples[0].start))
        controls = Controls(name=f"{game.name}-board" if pictures else "board", printed=True)
        pictures[game.name] = draw(guide.figure(record, {}, analysed=True), controls)
    frame = Frame("Three games, and why the winner wins")
    return render_template("home/page.html", frame=frame, pictures=pictures)


@blueprint.get("/<game:name>/lesson")
def lesson(name: str) -> str:
    def to(page: str, **fields: object) -> str:
        return loose_link(page, name, {key: str(value) for key, value in fields.items()})

    frame = topic_frame("Lesson", "lesson", catalogue.game(name), url_for(".lesson", name=name), {})
    return render_template(f"home/lessons/{name}.html", frame=frame, to=to)


@blueprint.get("/glossary")
def glossary() -> str:
    return render_template("home/glossary.html", frame=Frame("Glossary"))
