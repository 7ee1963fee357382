"""Every reply, as a tree of small towers. Each little picture has its own linear scale."""

from dataclasses import replace
from itertools import pairwise
from math import copysign

from solver.core.messages import _, ngettext
from solver.core.position import Player
from solver.games.piles.presentation.figures import Branch, TreeFigure
from solver.games.piles.presentation.pile_names import pile_name
from webapp.pictures.drawing import SMALL_LETTERS, Controls, draw, grouped, text_width
from webapp.pictures.game_result import who_wins
from webapp.pictures.graph_layout import layered
from webapp.pictures.piles import signs, words
from webapp.pictures.piles.scale import TowerArea, area_for, ems, in_order, shared_base
from webapp.pictures.shapes import Bounds, Box, Canvas, Click, Drawing, Group, Line, Shape, Text
from webapp.pictures.timeline import Keyframe, Timeline, arrival

Path = tuple[int, ...]

_BASE_SHARE = 0.2
_LEAST_SIZE_FONT, _GREATEST_SIZE_FONT = 11, 16
# The share of a branch's width that its bars take, with sizes under them and without.
_BARS, _BARE_BARS = 0.88, 0.76
_BEND = 24
_TALLER_IF_PROJECTED = 60
_LONGEST_OFFER_SHOWN = 999


@draw.register
def _tree(figure: TreeFigure, controls: Controls) -> Drawing:
    area, timeline = _area(controls), Timeline()
    font, height = area.font, area.height + _TALLER_IF_PROJECTED * controls.projected
    branches, chosen = (
        {each.path: each for each in figure.branches},
        figure.ending or figure.current,
    )
    places = layered([()], [(path[:-1], path) for path in branches if path], is_tree=True)
    across = {path: round(place.across * area.width, 1) for path, place in places.items()}
    rows = 1 + max(map(len, branches))
    # The first row has no piles' names above it, and the last has no offers beneath it.
    above = font * 0.6
    row = (height + above + font + 8) / rows
    width = min(area.width / sum(not each.offer for each in figure.branches) - 4, row * 0.95)
    longest = str(max(max(branch.state.sizes) for branch in figure.branches))
    size_font = min(round(width * _BARS / 3 / ems(longest)), _GREATEST_SIZE_FONT)
    if controls.projected or size_font < _LEAST_SIZE_FONT:
        size_font = 0
    tall = row - font - 44 - above - size_font
    frame = Bounds(-width / 2, -tall - 20, width, tall + 28 + size_font)
    offer_y = size_font + font * 0.5 + 13
    turns = [
        None if chosen.path else timeline.then("turn", 420, pause=120) for _row in range(1, rows)
    ]

    def reply(path: Path) -> list[Shape]:
        """The edge from the offer above, and the name of the pile that takes it."""
        parent, pile = path[:-1], f"pile-{path[-1]}"
        start = across[parent] - across[path], offer_y - row
        edge = _edge(*start, frame.y - font * 0.9, _offer(branches[parent]), font)
        return [
            Line(edge, role=f"edge {pile}" + " followed" * (chosen.path[: len(path)] == path)),
            Text(0, frame.y - font * 0.5, _name(path, across, area), role=f"name {pile}"),
        ]

    def node(branch: Branch) -> Group:
        """Drawn about the middle of its floor."""
        path, offer = branch.path, _offer(branch)
        click = Click(branch.key, words.branch_label(branch), is_current=branch == chosen)
        is_framed, added = click.is_current and path, branches[path[:-1]].offer if path else None
        shapes = [
            *(reply(path) if path else ()),
            Box(*frame, 9, click, role="card" if is_framed else "clear", thickness=1.2),
            *_towers(branch, added or 0, width, tall, size_font),
            Text(0, offer_y, offer, role="haloed") if offer else None,
        ]
        is_dimmed = any(one != other for one, other in zip(path, chosen.path, strict=False))
        motion = arrival(turns[len(path) - 1], Keyframe(y=-14, opacity=0)) if path else ""
        floor = round(row * len(path) + tall + 24, 1)
        return Group(shapes, across[path], floor, role="dimmed" * is_dimmed, motion=motion)

    shapes = [*_heading(figure, area, has_sizes=size_font > 0), *map(node, figure.branches)]
    view, label = (
        Bounds(0, 0, area.width, height),
        _("Every reply that Second has, and First’s answer"),
    )
    return Canvas(view, shapes, label, 2.4, font=font, role="picture towers reply-tree")


def _area(controls: Controls) -> TowerArea:
    """On a screen, the tree takes the width that the towers leave spare."""
    area = area_for(controls)
    return area if controls.projected else replace(area, width=648, room=350, font=23)


def _heading(figure: TreeFigure, area: TowerArea, *, has_sizes: bool) -> list[Shape]:
    """Who wins, and the selected branch's sizes, tallest first and large enough for any screen."""
    font, state = area.font, figure.current.state
    if figure.ending:
        turns = len(figure.ending.path)
        wins = ngettext("First wins in {n:,} turn", "First wins in {n:,} turns", turns)
        return [signs.announcement(area.width, font, wins, "win", area)]

    def size(line: int, pile: int) -> Text:
        text = _("{name}: {size}", name=pile_name(pile), size=grouped(state.size(pile)))
        fitted, y = area.fitted(text, room=area.width * 0.39), (line + 0.7) * (font + 3)
        return Text(area.width - 4, y, *fitted, role=f"end name pile-{pile}")

    sizes = [size(line, pile) for line, pile in enumerate(reversed(in_order(state)))]
    badge = signs.announcement(0, font, who_wins(Player.FIRST, None), "win", area)
    return [
        Group(sizes, role="spare-key" * has_sizes),
        Group([signs.equals("", font, font, font / 25)], role="equals"),
        Group([badge], font * 1.7),
    ]


def _name(path: Path, across: dict[Path, float], area: TowerArea) -> str:
    """Only the pile's number, in a row too crowded for its name."""
    row = sorted(x for other, x in across.items() if len(other) == len(path))
    room = min((right - left for left, right in pairwise(row)), default=area.width)
    name = pile_name(path[-1])
    return name if text_width(name, area.font * SMALL_LETTERS) <= room else str(path[-1])


def _towers(branch: Branch, added: int, room: float, tall: float, size_font: int) -> list[Shape]:
    state, base = branch.state, shared_base(branch.state)
    base_height = tall * _BASE_SHARE if base else 0
    unit = (tall - base_height) / (max(state.sizes) - base)
    pitch = room * (_BARS if size_font else _BARE_BARS) / 3
    width, bars = round(pitch * 0.88, 1), []
    shapes: list[Shape] = []
    for place, pile in enumerate(in_order(state)):
        x = round((place - 1.44) * pitch, 1)
        height = round(max(base_height + (state.size(pile) - base) * unit, 1.5), 1)
        bars.append(Box(x, -height, width, height, 2, role="bricks"))
        grown = round(min(added * unit, height), 1) * (pile == state.locked)
        size = Text(
            x + width / 2, size_font / 2 + 3, state.size(pile), size_font, role="size small"
        )
        tower: list[Shape | None] = [
            bars[-1],
            Box(x + 1.5, 1.5 - height, width - 3, grown - 1.5, 1, role="added")
            if grown > 3
            else None,
            size if size_font else None,
        ]
        if pile == state.locked and not state.collided:
            tower.append(signs.padlock(x + width / 2, -height, 0.42))
        shapes.append(Group(tower, role=f"pile-{pile}"))
    if base:
        tooth = f"l{(room - 8) / 12:.1f}-4 {(room - 8) / 12:.1f} 4"
        zigzag = f"M{4 - room / 2:g} {2 - base_height / 2:.1f}{tooth * 6}"
        shapes.append(Line(zigzag, role="cut-off", thickness=2.5))
    floor = Line(f"M{5 - room / 2:g} 0h{room - 10:g}", thickness=2)
    return [*shapes, floor, *_equalities(branch, *bars)]


def _equalities(branch: Branch, low: Box, middle: Box, top: Box) -> list[Shape]:
    """A staircase over equal steps, or a level line over two equal piles."""
    a, b, c = branch.state.abc
    if b - a == c - b:
        steps = f"M{low.x} {low.y}H{middle.x}V{middle.y}H{top.x}V{top.y}h{top.width}"
        return [Line(steps, thickness=2)]
    if b not in (a, c):
        return []
    left, right = (low.x, middle.x + low.width) if a == b else (middle.x, top.x + top.width)
    level = signs.equals(f"M{left} {middle.y}H{right:g}", (left + right) / 2, middle.y, 0.5, 11)
    return [Group([level], role="equals")]


def _offer(branch: Branch) -> str:
    """A long one would not fit, and is left to the branch's sentence."""
    return f"+{branch.offer}" if branch.offer and branch.offer <= _LONGEST_OFFER_SHOWN else ""


def _edge(x: float, y: float, end: float, offer: str, font: float) -> str:
    """From beside the offer at x and y, across and then down to a reply at 0."""
    if abs(x) < _BEND:
        return f"M{x:.1f} {y + (font * 0.6 if offer else 0):.1f}L0 {end:.1f}"
    clear = text_width(offer, font) / 2 + 3 if offer else 0
    start = copysign(max(abs(x) - clear, 2), x)
    return f"M{start:.1f} {y:.1f}H{copysign(min(abs(start), _BEND), x):.1f}Q0 {y:.1f} 0 {end:.1f}"
