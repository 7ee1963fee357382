"""Who is stuck and who wins, once the last move has landed."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.core.position import Player
from webapp.pictures.game_result import who_is_stuck, who_wins
from webapp.pictures.letters.animation import AnimatedMove
from webapp.pictures.timeline import Timeline, arrival


class Ending(NamedTuple):
    stuck: str
    winner: str
    # The CSS class of the result, for a person who plays the computer.
    shade: str
    motion: str


def ending(loser: Player, you: Player | None, played: Sequence[AnimatedMove]) -> Ending:
    winner = loser.other
    return Ending(
        who_is_stuck(loser, you),
        who_wins(winner, you),
        {winner: "win", loser: "lose", None: ""}[you],
        arrival(Timeline([played[-1].close]).then("ending", 300)) if played else "",
    )
