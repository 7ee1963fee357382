"""A sum set out in a column: the letters, less those that stay, are the moves."""

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from solver.core.messages import _, ngettext, numeral, pgettext, sentences
from solver.core.position import Player
from solver.games.letters.presentation.figures import SubtractionFigure, spelled
from webapp.pictures.drawing import SMALL_LETTERS, Controls, draw, templated, text_width
from webapp.pictures.letters.pairs import MOST_SLOTS, Brackets, brackets, in_twos, parted, partings
from webapp.pictures.letters.tiles import PITCH, SmallTile, small_tiles
from webapp.pictures.shapes import Drawing
from webapp.pictures.timeline import HIDDEN, REST, Keyframe, Phase, Timeline, arrival, motion

_MOST_MOVES = 6
_MARGIN = 60
_HEADROOM = 130
_STAYING_Y = 240
_RULE_Y = 385
# In ems: the widest picture whose words a phone can show, and the gap between players' names.
_MOST_EMS = 28
_NAME_GAP_EMS = 0.5
# A short number is written larger than the words.
_SHORT_NUMBER = len("= 99")
_LARGE_NUMBER_EMS = 1.7


class TermPart(NamedTuple):
    small_tile: SmallTile
    motion: str
    # Who deletes it, in the row of moves.
    player: Player | None = None
    # In the first row, how it loses its colour if it is deleted.
    fading: str = ""


class Term(NamedTuple):
    y: int
    number: str
    noun: str
    parity: str
    pieces: list[TermPart]
    brackets: Brackets
    motion: str


@draw.register
def _subtraction(figure: SubtractionFigure, controls: Controls) -> Drawing:
    length, staying, going = len(figure.word), len(figure.stay), len(figure.go)
    numbers = (numeral(length), f"− {numeral(staying)}", f"= {numeral(going)}")
    nouns = (
        ngettext("letter", "letters", length),
        pgettext("a number of letters", "at the end"),
        ngettext("move", "moves", going),
    )
    longest = max(numbers, key=len)
    number_ems = _LARGE_NUMBER_EMS if len(longest) <= _SHORT_NUMBER else 1
    noun_ems = max(text_width(noun, 1) for noun in nouns)
    sum_ems = text_width(longest, number_ems) + noun_ems
    whole = _row(figure, range(1, length + 1), MOST_SLOTS)
    fitting = (whole[-1].x + PITCH + 2 * _MARGIN) / (_MOST_EMS - sum_ems)
    em = round(max(fitting, 52 if controls.projected else 46))
    name_ems = mean(text_width(player.label, SMALL_LETTERS) for player in Player) + _NAME_GAP_EMS
    spread = name_ems * em / PITCH
    rows = (
        whole,
        _row(figure, figure.stay, MOST_SLOTS),
        _row(figure, figure.go, _MOST_MOVES, spread),
    )
    ys = 0, _STAYING_Y, _RULE_Y + 90 + round(1.5 * em)
    timeline = Timeline()
    pieces = _acted(figure, rows, ys, timeline)
    terms = [
        Term(
            ys[n],
            numbers[n],
            nouns[n],
            _("odd") if count % 2 else _("even"),
            pieces[n],
            brackets(rows[n], count),
            arrival(timeline.then(f"count-{n}", 300, pause=150)),
        )
        for n, count in enumerate((length, staying, going))
    ]
    left = round(-sum_ems * em - PITCH / 2 - _MARGIN)
    last_name = rows[-1][-1].x + name_ems / 2 * em if going else 0
    right = round(max(5 * PITCH, whole[-1].x + PITCH / 2, last_name) + _MARGIN)
    loser = figure.player_of(going + 1)
    verdict = _("{loser} is stuck, so {winner} wins", loser=loser, winner=loser.other)
    verdict_y = ys[-1] + 130 + round(1.5 * em)
    return templated(
        "letters/subtraction",
        controls,
        terms=terms,
        em=em,
        number_size=round(number_ems * em),
        nouns_x=round(-noun_ems * em - PITCH / 2),
        left=left,
        right=right,
        margin=_MARGIN,
        headroom=_HEADROOM,
        rule_y=_RULE_Y,
        spread=spread,
        verdict=verdict,
        verdict_y=verdict_y,
        verdict_motion=arrival(timeline.then("verdict", 300, pause=150)),
        description=sentences(
            _("The string {string}.", string=spelled(figure.word)),
            _(
                "Its length, less the letters that stay, is the number of moves: {sum}. {verdict}.",
                sum=" ".join(numbers),
                verdict=verdict,
            ),
        ),
    )


def _row(
    figure: SubtractionFigure, places: Sequence[int], room: int, spread: float = 1
) -> list[SmallTile]:
    """Rows start together, at 0, so that their pairs line up."""
    word = tuple(figure.word[place - 1] for place in places)
    row = parted(small_tiles(word, figure.palette, in_twos(len(word), room)), spread)
    return [small_tile._replace(x=small_tile.x - row[0].x) for small_tile in row]


def _acted(
    figure: SubtractionFigure,
    rows: Sequence[list[SmallTile]],
    ys: Sequence[int],
    timeline: Timeline,
) -> list[list[TermPart]]:
    """The lowest row is filled first, so that no letter passes through a row on its way down."""
    whole, staying, going = rows
    origins = {small_tile.place: small_tile.x for small_tile in whole}

    def descent(small_tile: SmallTile, places: Sequence[int], y: int, phase: Phase) -> str:
        """From where a letter stands in the first row, or the gap there that hides it."""
        place = places[small_tile.place - 1] if small_tile.place else 0
        x = origins.get(place, origins.get(0, small_tile.x))
        return arrival(phase, Keyframe(x - small_tile.x, -y, opacity=0))

    parting = partings(whole, timeline)
    turns = {
        small_tile.place: timeline.then(f"delete-{n}", 420) for n, small_tile in enumerate(going, 1)
    }
    stay = timeline.then("stay", 600, pause=200)
    # Moves that are left out share the phase of their gap.
    fades = {
        place: motion(REST, (turns.get(move) or turns[0], HIDDEN))
        for move, place in enumerate(figure.go, 1)
        if place in origins
    }
    return [
        [
            TermPart(small_tile, own, fading=fades.get(small_tile.place, ""))
            for small_tile, own in zip(whole, parting, strict=True)
        ],
        [
            TermPart(small_tile, descent(small_tile, figure.stay, ys[1], stay))
            for small_tile in staying
        ],
        [
            TermPart(
                small_tile,
                descent(small_tile, figure.go, ys[2], turns[small_tile.place]),
                figure.player_of(small_tile.place) if small_tile.place else None,
            )
            for small_tile in going
        ],
    ]
