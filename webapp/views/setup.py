"""The part of a page that offers other positions: the examples, and a box for one's own."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from solver import registry
from solver.coach import Example, coach
from solver.options import Settings
from webapp import links
from webapp.state import GameState
from webapp.views.frame import path_to

_KEPT_VIEW = ("side", "opponent", "show", "ask", "embed")


@dataclass(frozen=True)
class ExampleLink:
    name: str
    link: str
    surprise: str


@dataclass(frozen=True)
class Setup:
    examples: list[ExampleLink]
    text: str
    settings: Settings


@cache
def _opened_examples(name: str) -> list[tuple[Example, GameState, str]]:
    game = registry.game(name)

    def opened(example: Example) -> tuple[Example, GameState, str]:
        start = example.start
        fields = {"input": start.input} | links.write_settings(game.options, start.settings)
        state = GameState.read(game, fields)
        return example, state, links.query(state.fields())

    return list(map(opened, coach(game).examples))


def surprise(state: GameState) -> str:
    """What to look for, if the game stands at the start of an example that has something."""
    for example, opened, _ in _opened_examples(state.game.name):
        if example.surprise and opened.record == state.record:
            return example.surprise
    return ""


def setup_view(page: str, state: GameState) -> Setup:
    name = state.game.name
    path = path_to(page, name)
    kept = {key: value for key, value in state.lasting_fields().items() if key in _KEPT_VIEW}
    if state.view["side"] == "both":
        kept |= links.write_settings(state.game.options, state.coach.friendly_rules)
    tail = f"&{urlencode(kept)}" if kept else ""
    examples = [
        ExampleLink(example.name, f"{path}?{query}{tail}", example.surprise)
        for example, _, query in _opened_examples(name)
    ]
    start = state.game.write(state.link.line.start)
    return Setup(examples, start.input if state.linkable else "", start.settings)
