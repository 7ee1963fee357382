"""The graph round a position, in three rows: the way there, its options, and their replies.

Cards are text, which the page lays out in equal columns. So an edge is given in hundredths of the
picture's width, and stretches with it.
"""

from collections.abc import Iterable, Sequence
from statistics import mean
from typing import NamedTuple

from solver.teaching.figures import MoveNode, MovesFigure
from webapp.pictures.derived.cards import Card, cards_of, ending, fresh_moves, glyphs
from webapp.pictures.drawing import CHARACTER_WIDTH, Controls, templated
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import Keyframe, Timeline, arrival, motion

# How many characters fit across the picture, with room for each card's edges.
_ACROSS, _ACROSS_A_PHONE, _ACROSS_PAPER, _EDGES = 88, 40, 50, 2
_MOST_COLUMNS = 12
_RISEN = Keyframe(y=130, opacity=0)


class Edge(NamedTuple):
    start: float
    end: float
    # Whether it leads to a losing position, and so is a move that wins.
    wins: bool


class TopRowPlace(NamedTuple):
    """A place in the top row, which the last moves push to the left."""

    card: Card | None
    motion: str = ""


def drawn(figure: MovesFigure, controls: Controls) -> Drawing:
    nodes = [figure.here, *figure.past[-2:], *figure.options.values(), *figure.replies.values()]
    glyph = glyphs(nodes)
    cards = [card._replace(glyph=glyph.get(card.node.text)) for card in cards_of(figure, controls)]
    longest = max(3, *(len(node.text) for node in nodes))
    drawn_width = max((each.columns * each.em for each in glyph.values()), default=0)
    width = _EDGES + max(longest, round(drawn_width / CHARACTER_WIDTH))
    across = _ACROSS_PAPER if controls.printed else _ACROSS
    options, others = _split(cards, max(1, min(_MOST_COLUMNS, across // width)))
    places = dict(zip((card.action for card in options), _places(len(options)), strict=True))
    answered = {} if controls.printed else {m: n for m, n in figure.replies.items() if m in places}
    replies = _replies(answered, places)
    reply_places = dict(zip((node.text for node in replies), _places(len(replies)), strict=True))

    remembered = 0 if controls.printed else min(2, (_ACROSS_A_PHONE // (_EDGES + longest) - 1) // 2)
    past = figure.past[-remembered:] if remembered > 0 else ()
    line = [Card(node, glyph.get(node.text)) for node in (*past, figure.here)]
    timeline = Timeline()
    slots = _slots(line, fresh_moves(figure, controls), timeline)
    is_new = bool(timeline.phases)
    is_settling = controls.animated and figure.news == "colour"
    return templated(
        "derived/graph",
        controls,
        slots=slots,
        options=options,
        others=[card._replace(glyph=None) for card in others],
        replies=[Card(node, glyph.get(node.text)) for node in replies],
        moves=_edges(Edge(50, places[c.action], c.node.is_winning is False) for c in options),
        answers=_edges(Edge(places[m], reply_places[n.text], True) for m, n in answered.items()),
        is_crowded=len(options) * (_EDGES + longest) > _ACROSS_A_PHONE,
        is_sparse=len(options) * width <= _ACROSS * 0.6,
        options_motion=arrival(timeline.then("options", 250, pause=60) if is_new else None),
        replies_motion=arrival(timeline.then("replies", 250) if is_new else None),
        colour_motion=arrival(Timeline().then("colour", 450, pause=250) if is_settling else None),
        note=ending(figure, controls),
    )


def _split(cards: Sequence[Card], room: int) -> tuple[list[Card], list[Card]]:
    """Those that get an edge, among which are any that are seen to win; and the others."""
    chosen = sorted(cards, key=lambda card: card.node.is_winning is not False)[:room]
    return [card for card in cards if card in chosen], [c for c in cards if c not in chosen]


def _places(count: int) -> list[float]:
    return [round((column + 0.5) * 100 / count, 2) for column in range(count)]


def _replies(answered: dict[str, MoveNode], places: dict[str, float]) -> list[MoveNode]:
    """Each once, under the moves that it answers, so that few edges cross."""

    def middle(reply: MoveNode) -> float:
        return mean(places[move] for move, node in answered.items() if node.text == reply.text)

    return sorted({node.text: node for node in answered.values()}.values(), key=middle)


def _edges(edges: Iterable[Edge]) -> list[Edge]:
    return sorted(edges, key=lambda edge: edge.wins)


def _slots(line: Sequence[Card], fresh: int, timeline: Timeline) -> list[TopRowPlace]:
    """Each new position rises from the options to the middle, and the older ones make way."""
    phases = [
        timeline.then(name, 420, pause=200 * n) for n, name in enumerate(("move", "reply")[:fresh])
    ]

    def keyframe(age: int) -> Keyframe:
        return _RISEN if age < 0 else Keyframe(x=-100 * age)

    slots = []
    for age, card in enumerate(reversed(line)):
        first, *later = (keyframe(age - ago) for ago in range(fresh, -1, -1))
        keyframes = [each._replace(x=each.x + 100 * age) for each in (first, *later)]
        slots.append(
            TopRowPlace(card, motion(keyframes[0], *zip(phases, keyframes[1:], strict=True)))
        )
    return [*reversed(slots), *[TopRowPlace(None)] * (len(line) - 1)]
