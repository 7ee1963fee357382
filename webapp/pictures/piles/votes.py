"""The offers that a class voted for, side by side on the shortest open pile."""

from typing import NamedTuple

from solver.games.piles.presentation.figures import PilesFigure
from webapp.pictures.drawing import Controls
from webapp.pictures.piles.scale import FittedText, Scale, TowerArea
from webapp.pictures.piles.towers import THINNEST

_MOST_DRAWN = 3
# Longer numbers fit only in the list of votes.
_LARGEST_LABELLED = 999
# For the offer and its votes.
_LINES_ABOVE = 3


class VotedOffer(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    # An offer too tall for the picture has a torn top.
    is_cut: bool
    offer: FittedText | None
    tag: str


def voted_offers(
    figure: PilesFigure, controls: Controls, area: TowerArea, scale: Scale
) -> list[VotedOffer]:
    if not figure.is_choosing or not controls.shows_votes:
        return []
    state, offers = figure.state, sorted(map(int, list(controls.shares)[:_MOST_DRAWN]))
    pile = min(state.open_piles, key=state.size)
    size, centre = state.size(pile), area.centres(state)[pile]
    pitch = area.tower // len(offers)
    is_labelled = max(offers) <= _LARGEST_LABELLED

    def voted_offer(place: int, offer: int) -> VotedOffer:
        top = min(scale.y(size + offer), scale.y(size) - THINNEST)
        y = max(top, _LINES_ABOVE * area.font - area.room - area.above)
        x = centre + (place - (len(offers) - 1) / 2) * pitch
        label = area.fitted(f"+{offer}", area.font, pitch) if is_labelled else None
        return VotedOffer(
            x, y, pitch - 8, scale.y(size) - y, y != top, label, controls.tags[str(offer)]
        )

    return [voted_offer(place, offer) for place, offer in enumerate(offers)]
