"""What surrounds every page: its title, its own link, and the tabs."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import current_app, request, url_for

from solver.game import Game
from solver.options import Settings
from webapp import links
from webapp.links import POSTED, UNLINKED, Fields
from webapp.state import DISPLAY, GameState


@dataclass(frozen=True)
class Tab:
    page: str
    link: str
    # True where the position has no link, and must be posted.
    posted: bool = False


@dataclass(frozen=True)
class Frame:
    title: str
    game: str = ""
    page: str = ""
    link: str = ""
    # The state of a page whose position is too long for a link.
    posted: Fields = field(default_factory=dict)
    tabs: tuple[Tab, ...] = ()
    present: bool = False
    embed: bool = False
    # The link to give to others, where the page’s own would give an answer away.
    link_to_share: str = ""


@lru_cache(256)
def _path(script_root: str, page: str, name: str) -> str:
    return url_for(f"{page}.page", name=name)


def path_to(page: str, name: str) -> str:
    """`url_for`, remembered for each prefix that the app is served under."""
    return _path(request.script_root, page, name)


def link_to(page: str, name: str, fields: Fields) -> str:
    """A link that holds a whole state."""
    return f"{path_to(page, name)}?{links.query(fields)}"


def loose_link(page: str, name: str, fields: Fields) -> str:
    """A link that gives only settings, and leaves the rest to the page's defaults."""
    return f"{path_to(page, name)}?{urlencode(fields)}" if fields else path_to(page, name)


def _pages_with_position(name: str) -> tuple[str, ...]:
    editors = current_app.url_map.iter_rules("edit.page")
    has_editor = any(rule.defaults == {"name": name} for rule in editors)
    return ("play", "explain", "edit") if has_editor else ("play", "explain")


def _setting_fields(game: Game[Any], settings: Settings) -> dict[str, str]:
    return links.write_settings((*game.options_in("rules"), *DISPLAY), settings)


def game_frame(title: str, page: str, state: GameState, own: Fields | None = None) -> Frame:
    """For a page about one game in progress, which its tabs carry along."""
    name, view = state.game.name, state.view
    carried = state.link.fields() | state.lasting_fields()
    own = {**state.passing_fields(), **(own or {})}
    pages, path = _pages_with_position(name), path_to(page, name)
    if state.linkable:
        query = links.query(carried)
        tabs = [Tab(each, f"{path_to(each, name)}?{query}") for each in pages]
        link, posted = f"{path}?{query}{'&' * bool(own)}{urlencode(own)}", {}
    else:
        tabs = [Tab(each, f"{path_to(each, name)}?{UNLINKED}=1", posted=True) for each in pages]
        link = f"{path}?{UNLINKED}=1"
        posted = {POSTED + key: value for key, value in (carried | own).items()}
    settings = _setting_fields(state.game, {**state.start.settings, **view})
    tabs += [Tab(each, loose_link(each, name, settings)) for each in ("practice", "lab")]
    return Frame(title, name, page, link, posted, tuple(tabs), view["present"], view["embed"])


def topic_frame(title: str, page: str, game: Game[Any], link: str, settings: Settings) -> Frame:
    """For a page about a game's rules, with no position to carry to the others."""
    fields = _setting_fields(game, settings)
    pages = (*_pages_with_position(game.name), "practice", "lab")
    tabs = tuple(Tab(each, loose_link(each, game.name, fields)) for each in pages)
    present, embed = (settings.get(option.name, False) for option in DISPLAY)
    return Frame(title, game.name, page, link, {}, tabs, present, embed)
