"""The table of pairs, in the grid's colours: a path a colour, and the game drawn over it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, hypot, sin
from typing import NamedTuple

from solver.core.messages import _
from solver.teaching.derived.charts import Pair, PairTableFigure
from solver.teaching.figures import MovesFigure
from solver.teaching.strip import Colour
from webapp.pictures.derived.cards import Card, cards_of
from webapp.pictures.drawing import Controls, Label, templated, text_width
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import REST, Keyframe, Timeline, arrival, motion

PITCH = 20
_SHADES = {"W": "win", "L": "lose", "?": "unknown", ".": "plain"}
# The most cells to a side that can be pressed, that hold letters, and that are drawn apart.
_LARGE, _LETTERED, _LETTERED_FOR_THE_BACK_ROW, _TILED = 16, 20, 9, 56
_MOST_FAINT_ARROWS = 12
_TICK_STEPS = (1, 2, 5, 10, 20)

Point = tuple[float, float]


class PairColour(NamedTuple):
    shade: str
    tiles: str
    letter: str
    # The middle of each cell, as a path of dots and as places for the letter.
    dots: str
    places: Sequence[Point]


class Arrow(NamedTuple):
    path: str
    head: str
    wins: bool


class Target(NamedTuple):
    x: float
    y: float
    card: Card


def has_large_cells(figure: PairTableFigure) -> bool:
    return len(figure.rows) <= _LARGE


def drawn(figure: PairTableFigure, moves: MovesFigure | None, controls: Controls) -> Drawing:
    side, depth = len(figure.columns), len(figure.rows) * PITCH
    extent, is_plain = side * PITCH, controls.projected or controls.printed
    # Lengths that must look the same however many cells there are go by this.
    unit = extent / (135 if figure.is_folded else 100)
    font = round(unit * (7 if is_plain else 5.4 if figure.is_folded else 4.4), 1)
    is_lettered = side <= (_LETTERED_FOR_THE_BACK_ROW if is_plain else _LETTERED)

    def middle(pair: Pair) -> Point:
        row, column = figure.rows.index(pair[0]), figure.columns.index(pair[1])
        return (column + 0.5) * PITCH, (row + 0.5) * PITCH

    cards = cards_of(moves, controls) if moves else []
    targets = [
        Target(*middle(figure.targets[card.action]), card)
        for card in cards
        if card.action in figure.targets
    ]
    stops = [middle(pair) for pair in (*figure.trail, figure.in_hand) if pair]
    radius = round(max(PITCH * 0.46, unit * 1.9), 1)
    timeline = Timeline()
    piece_motion, trail = _travel(stops, min(controls.fresh_moves, len(figure.trail)), timeline)
    is_settling = controls.animated and moves is not None and moves.news == "colour"
    down, across = _axes(figure, font)
    left = max(text_width(label.text, font) for label in down) + font * 0.6
    return templated(
        "derived/pairs",
        controls,
        view=[
            round(each, 1)
            for each in (-left, -font * 1.7, extent + left + font, depth + font * 2.2)
        ],
        font=font,
        line=round(unit * 0.42, 2),
        colour_layers=_colour_layers(tuple(figure.colours), is_lettered),
        look=_look(side),
        down=down,
        across=across,
        here=stops[-1] if stops else None,
        here_card=Card(moves.here) if moves else None,
        radius=radius,
        trail=trail,
        targets=targets,
        are_buttons=has_large_cells(figure),
        arrows=list(_arrows(stops[-1], targets, radius, unit)) if stops else [],
        piece_motion=piece_motion,
        moves_motion=arrival(timeline.then("options", 250) if timeline.phases else None),
        colour_motion=arrival(Timeline().then("colour", 450, pause=250) if is_settling else None),
        description=_description(figure),
    )


def _look(side: int) -> str:
    return "dense" if side > _TILED else "fine" if side > 12 else "coarse"


@lru_cache(maxsize=32)
def _colour_layers(colours: tuple[str, ...], is_lettered: bool) -> list[PairColour]:
    colour_layers = []
    for letter, shade in _SHADES.items():
        runs = [
            (run.start() * PITCH, row * PITCH, len(run[0]))
            for row, line in enumerate(colours)
            for run in re.finditer(f"[{letter}]+", line)
        ]
        if len(colours[0]) > _TILED:
            tiles = "".join(f"M{x} {y}h{n * PITCH}v{PITCH}H{x}" for x, y, n in runs)
            colour_layers.append(PairColour(shade, tiles, "", "", ()))
            continue
        tiles = "".join(f"M{x - 17} {y + 3}" + "m20 0h14v14h-14z" * n for x, y, n in runs)
        dots = "".join(f"M{x - 10} {y + 10}" + "m20 0h0" * n for x, y, n in runs)
        places = [(x + PITCH * step + 10, y + 10) for x, y, n in runs for step in range(n)]
        is_written = is_lettered and letter != Colour.HIDDEN.value
        colour_layers.append(
            PairColour(shade, tiles, letter, dots * (letter in "L?"), places * is_written)
        )
    return [colour_layer for colour_layer in colour_layers if colour_layer.tiles]


def _axes(figure: PairTableFigure, font: float) -> tuple[list[Label], list[Label]]:
    """The labels down the side, and those along the top."""

    def ticks(numbers: range, room: float) -> Iterator[tuple[float, int]]:
        step = next((each for each in _TICK_STEPS if each * PITCH >= room), len(numbers))
        for index, number in enumerate(numbers):
            if number // numbers.step % step == 0:
                yield (index + 0.5) * PITCH, number

    sign = "+" if figure.is_folded else ""
    ends = f"{sign}{figure.columns[0]}", f"{sign}{figure.columns[-1]}"
    room = max(text_width(end, font) for end in ends) + font * 0.3
    down = ticks(figure.rows, font if figure.is_folded else min(room, font * 1.6))
    return (
        [Label(round(-font * 0.35, 1), y, str(number)) for y, number in down],
        [Label(x, round(-font * 0.75, 1), f"{sign}{n}") for x, n in ticks(figure.columns, room)],
    )


def _travel(
    stops: Sequence[Point], fresh: int, timeline: Timeline
) -> tuple[str, list[tuple[str, str]]]:
    """The piece's motion, and each leg of its trail, which appears as the piece goes along it."""
    phases = [
        timeline.then(name, 450, pause=220 * n) for n, name in enumerate(("move", "reply")[:fresh])
    ]
    keyframes = [Keyframe(x - stops[-1][0], y - stops[-1][1]) for x, y in stops[-fresh - 1 :]] or [
        REST
    ]
    legs = [f"M{x} {y}L{to_x} {to_y}" for (x, y), (to_x, to_y) in pairwise(stops)]
    arrivals = [*[""] * (len(legs) - fresh), *map(arrival, phases)]
    piece = motion(keyframes[0], *zip(phases, keyframes[1:], strict=True))
    return piece, list(zip(legs, arrivals, strict=True))


def _arrows(here: Point, targets: Sequence[Target], radius: float, unit: float) -> Iterator[Arrow]:
    """They bow, so that moves along one line stay apart."""
    for x, y, card in sorted(targets, key=lambda target: target.card.node.is_winning is False):
        wins = card.node.is_winning is False
        if (x, y) == here or not (wins or len(targets) <= _MOST_FAINT_ARROWS):
            continue
        dx, dy = x - here[0], y - here[1]
        bend = (here[0] + dx / 2 + dy * 0.18, here[1] + dy / 2 - dx * 0.18)
        angle = atan2(y - bend[1], x - bend[0])
        size = min(unit * (3 if wins else 2), hypot(dx, dy) * 0.3)
        tip = _from((x, y), angle, -PITCH * 0.33)
        ends = _from(here, atan2(bend[1] - here[1], bend[0] - here[0]), radius), tip
        path = f"M{_xy(ends[0])}Q{_xy(bend)} {_xy(_from(tip, angle, -size * 0.7))}"
        wings = (_xy(_from(tip, angle + turn, -size)) for turn in (-0.42, 0.42))
        yield Arrow(path, f"M{_xy(tip)}L{' '.join(wings)}z", wins)


def _from(point: Point, angle: float, distance: float) -> Point:
    return point[0] + cos(angle) * distance, point[1] + sin(angle) * distance


def _xy(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def _description(figure: PairTableFigure) -> str:
    losing = sum(line.count(Colour.LOSING.value) for line in figure.colours)
    if figure.is_folded:
        return _(
            "The numbers from {first} to {last}, of which {losing:,} are shown as losing.",
            first=figure.rows[0],
            last=figure.rows[-1] + figure.columns[-1],
            losing=losing,
        )
    return _(
        "A table of the pairs from {first} to {last}, in which {losing:,} are shown as losing.",
        first=(figure.rows[0], figure.columns[0]),
        last=(figure.rows[-1], figure.columns[-1]),
        losing=losing,
    )
