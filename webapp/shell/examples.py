"""The named examples, as states of a page."""

from functools import lru_cache
from typing import Any

from solver.core.game import Game, Start
from solver.games import catalogue
from webapp.shell import links
from webapp.shell.state import GameState


# By the game and not its name, which each version of a file shares.
@lru_cache(maxsize=16)
def _opened(game: Game[Any]) -> tuple[GameState, ...]:
    return tuple(
        GameState.read(
            game, {"input": start.input} | links.write_settings(game.options, start.settings)
        )
        for start in (example.start for example in catalogue.teaching(game.name).presenter.examples)
    )


def with_example(state: GameState, index: int) -> GameState:
    """An example brings the rules that it names. One with a surprise brings all, and its marks."""
    example, opened = state.presenter.examples[index], _opened(state.game)[index]
    if not example.surprise:
        start = Start(example.start.input, {**state.rules, **example.start.settings})
        return state.starting_at(state.game.open(start))
    marks = {option.name: opened.view[option.name] for option in state.game.options_in("view")}
    return state.starting_at(opened.link.line.start).viewing(**marks)


def surprise(state: GameState) -> str:
    """What to look for, if the game stands at the start of an example that has something."""
    if state.link.cursor == 0:
        for example, opened in zip(state.presenter.examples, _opened(state.game), strict=True):
            if example.surprise and opened.link.line.start == state.link.line.start:
                return str(example.surprise)
    return ""
