"""What a link means, apart from any words: its position, its rules, its place and its view."""

import json
from urllib.parse import urlsplit

from solver.core.game_json import write_saved
from solver.core.options import changed
from solver.games import catalogue
from tests.web.support import fields_of
from webapp.editor.actions import Editor
from webapp.explain.actions import ExplanationPlace
from webapp.practice import sets
from webapp.practice.actions import Practice
from webapp.shell.state import GameState


def meaning(link):
    _, name, page = urlsplit(link).path.split("/")
    game, fields = catalogue.game(name), fields_of(link)
    if page == "lab":
        return {name: text for name, text in fields.items() if name != "v"}
    found = _of_puzzles if page in ("practice", "worksheet") else _of_game
    # As it would be stored, with lists for tuples.
    return json.loads(json.dumps(found(game, page, fields)))


def _of_game(game, page, fields):
    state, usual = GameState.read(game, fields), GameState.read(game, {})
    found = write_saved(state.record) | {"to_move": state.record.position.to_move}
    found["undone"] = state.link.line.moves[state.link.cursor :]
    found["view"] = {key: value for key, value in state.view.items() if value != usual.view[key]}
    if page == "explain":
        found |= ExplanationPlace.read(state, fields).fields()
    if page == "edit":
        found["tool"] = Editor.read(state, fields).tool
    return {key: value for key, value in found.items() if value}


def _of_puzzles(game, page, fields):
    practice = Practice.read(game, fields)
    found = {
        "puzzles": json.loads(sets.as_json(practice.puzzles)),
        "recipe": changed(sets.recipe_options(game), practice.view),
    }
    if page == "worksheet":
        return found | {"key": fields.get("key") == "1"}
    found |= {"number": practice.number, "results": practice.results, "actions": practice.actions}
    if not practice.finished:
        correct = practice.puzzle.task().scene(practice.actions).correct
        found |= {"revealed": practice.view["reveal"], "correct": correct}
    return found
