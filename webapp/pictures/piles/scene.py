"""Puts the towers, their marks and their motion together."""

from solver.games.piles.escapes import Reason
from solver.games.piles.figures import PilesFigure
from solver.games.piles.naming import pile_name
from solver.games.piles.rules import LARGEST_OFFER, PILES
from webapp.pictures.drawing import Controls, Drawing, draw, drawing, grouped
from webapp.pictures.film import HIDDEN, REST, Film, Pose, arrival, motion
from webapp.pictures.piles import marks, words
from webapp.pictures.piles.scale import LIFT, Scale, Sheet, scale_for, sheet_for
from webapp.pictures.piles.towers import Block, Tower, block, hanging, towers
from webapp.pictures.piles.turn import TurnFilm, turn_film


@draw.register
def _piles(figure: PilesFigure, controls: Controls) -> Drawing:
    sheet, film = sheet_for(controls), Film()
    scale = scale_for(figure, sheet)
    standing, stairs = towers(figure, sheet, scale), marks.stairs(figure, sheet, scale)
    # If an offer is waiting, that was the last move, and the turn was the one before.
    shows_turn = controls.animated or controls.fresh_moves > bool(figure.offer)
    turn = turn_film(figure, sheet, scale, film) if figure.before and shows_turn else TurnFilm()
    is_moving = controls.animated or controls.fresh_moves > 0
    arrivals = _arrivals(figure, standing, film) if is_moving else {}
    heading = words.heading(figure)
    is_open = figure.escape and figure.escape.reason is Reason.TALLEST_OPEN and not figure.offer
    is_draggable = figure.is_choosing and not controls.printed
    return drawing(
        "piles/towers",
        controls,
        figure=figure,
        description=words.description(figure, with_steps=stairs is not None),
        sheet=sheet,
        scale=scale,
        towers=standing,
        names={pile: pile_name(pile) for pile in PILES},
        labels={pile: words.tower_label(figure, pile) for pile in PILES},
        grouped=grouped,
        hanging=hanging(figure, sheet, scale),
        stairs=stairs,
        lenses=marks.lenses(figure, sheet, scale, standing),
        lens_radius=marks.LENS_RADIUS,
        levels=marks.levels(figure, sheet, scale),
        heading=heading,
        heading_fit=heading
        and sheet.fitted("".join(text for text, _ in heading), sheet.font + 4, sheet.width - 20),
        clock=words.clock(figure),
        escaped=_escaped(figure, sheet, scale),
        open_tower=standing[-1] if is_open else None,
        is_draggable=is_draggable,
        largest_offer=LARGEST_OFFER,
        notes=words.match_notes(figure) if is_draggable else {},
        turn=turn,
        arrivals=arrivals,
        verdict=arrival(film.then("result", 200)) if arrivals else turn.marks,
    )


def _escaped(figure: PilesFigure, sheet: Sheet, scale: Scale) -> Block | None:
    """The slow offer, where it now lies in the pile that took it."""
    before, escape = figure.before, figure.escape
    if not (escape and before and before.offer) or figure.offer:
        return None
    # Part of it may lie in the base that is cut off.
    start = max(before.stock.size(escape.pile), scale.base)
    shown = block(start, figure.stock.size(escape.pile) - start, sheet, scale, is_covered=True)
    return shown._replace(label=sheet.numeral(before.offer, "+"), label_y=min(shown.label_y, -16))


def _arrivals(figure: PilesFigure, standing: list[Tower], film: Film) -> dict[int, list[str]]:
    """How the blocks on each tower get there."""
    low, middle, _ = standing
    if not figure.rods:
        beat = film.then("offer", 240, pause=80) if figure.offer else None
        settles = arrival(beat, Pose(y=-LIFT, opacity=0))
        return {key: [settles] for key in figure.landing}
    if not figure.offer:
        return {each.pile: [_growth(each.blocks[0], film)] for each in (low, middle)}
    motions = {}
    for tower, other in ((low, middle), (middle, low)):
        if tower.pile in figure.landing and not figure.lettered:
            # A copy of the other pile's rod lifts off it, and comes to rest on this pile's own.
            rod, source = tower.blocks[1], other.blocks[0]
            start = Pose(other.x - tower.x, source.y - rod.y)
            flight = motion(
                start._replace(opacity=0),
                (film.then("copy", 120, pause=150), start),
                (film.then("lift", 300), Pose(start.x)),
                (film.then("join", 380), REST),
            )
            motions[tower.pile] = ["", flight]
    return motions


def _growth(rod: Block, film: Film) -> str:
    foot = rod.y + rod.height
    return arrival(film.then("rod", 500, pause=150), HIDDEN._replace(y=foot, stretch_y=0))
