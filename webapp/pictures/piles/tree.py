"""Every reply, as a tree of small towers. Each little picture has its own linear scale."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import copysign
from statistics import median
from typing import NamedTuple

from solver.core.messages import _, ngettext
from solver.core.position import Player
from solver.games.piles.presentation.figures import Branch, TreeFigure
from solver.games.piles.presentation.pile_names import pile_name
from webapp.pictures.drawing import SMALL_LETTERS, Controls, draw, grouped, templated, text_width
from webapp.pictures.piles import words
from webapp.pictures.piles.player_roles import RoleBadge, badge_at
from webapp.pictures.piles.scale import Numeral, Sheet, ems, in_order, shared_base, sheet_for
from webapp.pictures.shapes import Bounds, Drawing
from webapp.pictures.timeline import Keyframe, Timeline, arrival

Path = tuple[int, ...]

_STUMP = 0.2
_LEAST_SIZE_FONT, _GREATEST_SIZE_FONT = 11, 16
# The share of a branch's width that its bars take, with sizes under them and without.
_BARS, _BARE_BARS = 0.88, 0.76
_BEND = 24
_TALLER_IF_PROJECTED = 60
_LONGEST_OFFER_SHOWN = 999


class SmallTower(NamedTuple):
    pile: int
    box: Bounds
    # The height of the part that the last offer added.
    added: float


@dataclass(frozen=True)
class ReplyNode:
    """Its bars and marks are placed from the middle of its floor, which is at x and y."""

    branch: Branch
    x: float
    y: float
    frame: Bounds
    bars: list[SmallTower]
    cut_y: float | None
    staircase: str
    # The line that joins two equal piles, and the y and x of its middle.
    level_line: tuple[str, float, float] | None
    offer: Numeral | None
    edge: str
    # Of the pile that took the last offer.
    name: str
    is_on_path: bool
    is_dimmed: bool
    label: str
    motion: str


@draw.register
def _tree(figure: TreeFigure, controls: Controls) -> Drawing:
    sheet, timeline = _sheet(controls), Timeline()
    height, current = sheet.height + _TALLER_IF_PROJECTED * controls.projected, figure.current
    followed = (figure.ending or current).path
    across = _across(figure.branches, sheet.width)
    rows = 1 + max(map(len, across))
    # The first row has no piles' names above it, and the last has no offers beneath it.
    above = sheet.font * 0.6
    row = (height + above + sheet.font + 8) / rows
    width = min(sheet.width / sum(not each.offer for each in figure.branches) - 4, row * 0.95)
    longest = str(max(max(branch.state.sizes) for branch in figure.branches))
    size_font = min(round(width * _BARS / 3 / ems(longest)), _GREATEST_SIZE_FONT)
    has_sizes = not controls.projected and size_font >= _LEAST_SIZE_FONT
    below, bars_width = size_font * has_sizes, width * (_BARS if has_sizes else _BARE_BARS)
    tall = row - sheet.font - 44 - above - below
    frame = Bounds(-width / 2, -tall - 20, width, tall + 28 + below)
    floors = {path: round(row * len(path) + tall + 24, 1) for path in across}
    grows = controls.animated and not followed
    turns = [timeline.then("turn", 420, pause=120) if grows else None for _row in range(1, rows)]
    offer_y = below + sheet.font * 0.5 + 13
    offers = {branch.path: _offer(branch, sheet) for branch in figure.branches}

    def node(branch: Branch) -> ReplyNode:
        path, parent = branch.path, branch.path[:-1]
        given = next(each.offer for each in figure.branches if each.path == parent)
        bars, cut_y = _bars(branch, (given or 0) * bool(path), bars_width, tall)
        start = across[parent] - across[path], floors[parent] - floors[path] + offer_y
        return ReplyNode(
            branch,
            across[path],
            floors[path],
            frame,
            bars,
            cut_y,
            _staircase(branch, bars),
            _level_line(branch, bars),
            offers[path],
            _edge(*start, frame.y - sheet.font * 0.9, offers[parent]) if path else "",
            _name(path, across, sheet) if path else "",
            followed[: len(path)] == path,
            any(one != other for one, other in zip(path, followed, strict=False)),
            words.branch_label(branch),
            arrival(turns[len(parent)], Keyframe(y=-14, opacity=0)) if path else "",
        )

    return templated(
        "piles/tree",
        controls,
        sheet=sheet,
        height=height,
        nodes=list(map(node, figure.branches)),
        framed=figure.ending or current,
        offer_y=offer_y,
        name_y=round(frame.y - sheet.font * 0.5, 1),
        size_font=size_font if has_sizes else None,
        key={} if figure.ending else _key(current, sheet),
        badge=_badge(figure, sheet),
    )


def _sheet(controls: Controls) -> Sheet:
    """On a screen, the tree takes the width that the towers leave spare."""
    sheet = sheet_for(controls)
    return sheet if controls.projected else replace(sheet, width=648, room=350, font=23)


def _badge(figure: TreeFigure, sheet: Sheet) -> RoleBadge:
    if not figure.ending:
        return badge_at(0, sheet.font, _("{winner} wins", winner=Player.FIRST), "win", sheet)
    turns = len(figure.ending.path)
    wins = ngettext("First wins in {n:,} turn", "First wins in {n:,} turns", turns)
    return badge_at(sheet.width, sheet.font, wins, "win", sheet)


def _key(current: Branch, sheet: Sheet) -> dict[int, Numeral]:
    """The selected branch's sizes, tallest first, large enough for any screen."""

    def line(pile: int) -> str:
        return _("{name}: {size}", name=pile_name(pile), size=grouped(current.state.size(pile)))

    piles = reversed(in_order(current.state))
    return {pile: sheet.fitted(line(pile), room=sheet.width * 0.39) for pile in piles}


def _across(branches: tuple[Branch, ...], width: int) -> dict[Path, float]:
    """The endings are evenly spaced, and any other branch is over the middle of its replies."""
    endings = [branch.path for branch in branches if not branch.offer]
    xs = {path: width * (n + 0.5) / len(endings) for n, path in enumerate(endings)}
    for branch in reversed(branches):
        if branch.offer:
            xs[branch.path] = median(x for path, x in xs.items() if path[:-1] == branch.path)
    return {path: round(x, 1) for path, x in xs.items()}


def _name(path: Path, across: dict[Path, float], sheet: Sheet) -> str:
    """Only the pile's number, in a row too crowded for its name."""
    row = sorted(x for other, x in across.items() if len(other) == len(path))
    room = min((right - left for left, right in pairwise(row)), default=sheet.width)
    name = pile_name(path[-1])
    return name if text_width(name, sheet.font * SMALL_LETTERS) <= room else str(path[-1])


def _bars(
    branch: Branch, added: int, width: float, tall: float
) -> tuple[list[SmallTower], float | None]:
    state, base = branch.state, shared_base(branch.state)
    stump = tall * _STUMP if base else 0
    unit, pitch = (tall - stump) / (max(state.sizes) - base), width / 3
    bars = []
    for place, pile in enumerate(in_order(state)):
        height = round(max(stump + (state.size(pile) - base) * unit, 1.5), 1)
        box = Bounds(round((place - 1.44) * pitch, 1), -height, round(pitch * 0.88, 1), height)
        bars.append(
            SmallTower(pile, box, round(min(added * unit, height), 1) * (pile == state.locked))
        )
    return bars, round(-stump / 2, 1) if base else None


def _staircase(branch: Branch, bars: list[SmallTower]) -> str:
    a, b, c = branch.state.abc
    if b - a != c - b:
        return ""
    low, middle, top = (bar.box for bar in bars)
    return f"M{low.x} {low.y}H{middle.x}V{middle.y}H{top.x}V{top.y}h{top.width}"


def _level_line(branch: Branch, bars: list[SmallTower]) -> tuple[str, float, float] | None:
    for one, other in pairwise(bars):
        if branch.state.size(one.pile) == branch.state.size(other.pile):
            left, right = one.box.x, other.box.x + other.box.width
            return f"M{left} {one.box.y}H{right:.1f}", one.box.y, round((left + right) / 2, 1)
    return None


def _offer(branch: Branch, sheet: Sheet) -> Numeral | None:
    """A long one would not fit, and is left to the branch's sentence."""
    if branch.offer and branch.offer <= _LONGEST_OFFER_SHOWN:
        return sheet.fitted(f"+{branch.offer}")
    return None


def _edge(x: float, y: float, end: float, offer: Numeral | None) -> str:
    """From beside the offer at x and y, across and then down to a reply at 0."""
    if abs(x) < _BEND:
        return f"M{x:.1f} {y + (offer.font * 0.6 if offer else 0):.1f}L0 {end:.1f}"
    clear = text_width(offer.text, offer.font) / 2 + 3 if offer else 0
    start = copysign(max(abs(x) - clear, 2), x)
    return f"M{start:.1f} {y:.1f}H{copysign(min(abs(start), _BEND), x):.1f}Q0 {y:.1f} 0 {end:.1f}"
