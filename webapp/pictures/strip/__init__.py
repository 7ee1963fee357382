"""The win/lose strip. To nest it in another picture, draw it with controls of another `name`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from solver.teaching.strip import StripFigure
from webapp.pictures.drawing import Controls, draw, text_width
from webapp.pictures.shapes import Bounds, Canvas, Drawing, Group, Line, Nested, Panel, Text
from webapp.pictures.strip import animation, strokes, words
from webapp.pictures.strip.places import HALF, PITCH, StripPlaces, lines, middle
from webapp.pictures.strip.strokes import StripStroke
from webapp.pictures.strip.tiles import FONT, over_tile, tile
from webapp.pictures.timeline import Timeline, arrival

_ARC_HEIGHT = 62
_LOW_ARC_HEIGHT = 36
# The projector's picture, a little under its true size, and its smallest text, in pixels.
_SCREEN_WIDTH, _SCREEN_TEXT = 960, 24
# The heights, in cells, for which the style sheet has a class.
_HEIGHTS = (4, 5, 6, 7, 8, 10, 12)
_BETWEEN_LINES = 0.2


@draw.register
def _strip(figure: StripFigure, controls: Controls) -> Drawing:
    return drawn_after(Timeline(), figure, controls)


def drawn_after(timeline: Timeline, figure: StripFigure, controls: Controls) -> Drawing:
    """A strip whose motion waits for that of the picture round it."""
    strip = StripPlaces.of(figure)
    cuts = lines(strip, figure, controls)
    run_width = len(cuts[0][0]) * PITCH
    width = len(cuts[0]) * run_width
    font = max(FONT, ceil(_SCREEN_TEXT * width / _SCREEN_WIDTH)) if controls.projected else FONT
    timing = animation.timing_of(figure, controls, timeline)
    covers = animation.covers(timing)
    cells = {cell.size: cell for cell in figure.cells}
    rise = _LOW_ARC_HEIGHT if figure.is_low or len(cuts) > 2 else _ARC_HEIGHT
    arcs = list(strokes.arcs(strip, figure.arcs, rise))
    brackets, notes = _underneath(figure, strip, font)
    above = [
        Text((strip.x(arc.origin) + strip.x(arc.target)) // 2, -HALF - rise - font, arc.label)
        for arc in figure.arcs
        if arc.label
    ]
    headroom = rise + (font * 3 // 2 + 2 if above else 5)

    def run(places: range, bottom: float) -> Canvas:
        sizes = strip.places[places.start : places.stop]
        placed = [(cells[size], strip.x(size)) for size in sizes if size is not None]
        gaps = [middle(place) for place, size in zip(places, sizes, strict=False) if size is None]
        overhead = [arc.shape for arc in arcs if arc.crosses(places)]
        has_tags = any(controls.tags.get(figure.actions.get(c.size, "")) for c, _x in placed)
        top = HALF + (headroom if overhead or has_tags else 3)
        view = Bounds(places.start * PITCH, -top, run_width, top + bottom)
        # A line's last run may not fill its view.
        clip = view._replace(width=len(places) * PITCH)
        stretching = [
            *([Group(overhead, motion=arrival(timing.arcs))] if overhead else []),
            *(bracket.shape for bracket in brackets if bracket.crosses(places)),
            *(frame.shape for frame in animation.frames(figure, strip, timing, places)),
        ]
        shapes = [
            *(tile(c, x, figure, controls, font, covers.get(c.size, "")) for c, x in placed),
            *(Line(f"M{x - 10} 0h0m10 0h0m10 0h0", role="gap") for x in gaps),
            Group(stretching, clip=clip) if stretching else None,
            *_within([*above, *notes], clip, font),
            *(shape for c, x in placed for shape in over_tile(c, x, figure, controls, font)),
        ]
        role = "" if sizes else "vacant"
        return Canvas(view, [Group(shapes, font=font)], scale=1 / PITCH, unit="em", role=role)

    def line(runs: Sequence[range]) -> list[Canvas]:
        whole = range(runs[0].start, runs[-1].stop)
        depths = [note.y + font * 0.7 for note in notes if note.x // PITCH in whole]
        depths += [_depth(font, row) + 12 for row, each in rows if each.crosses(whole)]
        return [run(places, round(max([_depth(font, 0), *depths]))) for places in runs]

    rows = list(zip(_bracket_rows(figure), brackets, strict=True))
    laid = [line(runs) for runs in cuts]
    height = sum(max(each.view.height for each in runs) for runs in laid) / PITCH
    height += _BETWEEN_LINES * (len(laid) - 1)
    tall = next((each for each in _HEIGHTS if each >= height), _HEIGHTS[-1])
    caption = Panel(figure.caption, "p", role="picture-note") if figure.caption else None
    is_clickable = controls.is_clickable and not figure.actions.keys().isdisjoint(cells)
    whole = Panel(
        [*(Panel(runs, role="strip-line") for runs in laid), caption],
        label=words.description(figure),
        reads_as="group" if is_clickable else "img",
        role=f"picture strip tall-{tall}" + " low" * figure.is_low + " wraps" * (len(laid[0]) > 1),
    )
    return Nested(whole, controls)


def _depth(font: float, row: int) -> float:
    """The top of a row of what goes below the cells' labels."""
    return round(HALF + font * 1.3 + row * (font * 1.2 + 12))


def _bracket_rows(figure: StripFigure) -> list[int]:
    has_full_sizes = any(words.is_shortened(cell.size) for cell in figure.cells)
    return [level + has_full_sizes for level in strokes.levels(figure.brackets)]


def _underneath(
    figure: StripFigure, strip: StripPlaces, font: float
) -> tuple[list[StripStroke], list[Text]]:
    """The brackets; and their labels, with one size in full for each stretch of long ones."""
    brackets, notes = [], []
    for bracket, row in zip(figure.brackets, _bracket_rows(figure), strict=True):
        left, right, top = strip.x(bracket.first), strip.x(bracket.last), _depth(font, row)
        brackets.append(strokes.bracket(left, right, top))
        if bracket.label:
            notes.append(Text((left + right) // 2, round(top + 10 + font * 0.6), bracket.label))
    for is_long, group in groupby(strip.places, lambda size: words.is_shortened(size or 0)):
        if is_long:
            sizes = [size for size in group if size is not None]
            size = next((each for each in figure.in_hand if each in sizes), sizes[0])
            notes.append(
                Text(strip.x(size), round(_depth(font, 0) + font / 2), words.in_full(size))
            )
    return brackets, notes


def _within(notes: Sequence[Text], view: Bounds, font: float) -> Iterator[Text]:
    """The notes of one run, moved clear of its ends. One that would cover another is left out."""
    placed: list[tuple[Text, float]] = []
    for note in notes:
        if view.x <= note.x < view.x + view.width:
            half = min(text_width(str(note.text), font) * 0.9, view.width) / 2
            x = round(min(max(note.x, view.x + half), view.x + view.width - half))
            if all(other.y != note.y or abs(other.x - x) > half + its for other, its in placed):
                placed.append((replace(note, x=x), half))
                yield placed[-1][0]
