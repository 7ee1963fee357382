"""Who is stuck and who wins, once the last move has landed."""

from collections.abc import Sequence
from typing import NamedTuple

from solver.core.messages import _
from solver.core.position import Player
from webapp.pictures.film import Film, arrival
from webapp.pictures.letters.acting import Turn


class Ending(NamedTuple):
    stuck: str
    winner: str
    # The CSS class of the result, for a person who plays the computer.
    shade: str
    motion: str


def ending(loser: Player, you: Player | None, played: Sequence[Turn]) -> Ending:
    winner = loser.other
    return Ending(
        _("You are stuck") if loser is you else _("{loser} is stuck", loser=loser.label_for(you)),
        _("You win") if winner is you else _("{winner} wins", winner=winner.label_for(you)),
        {winner: "win", loser: "lose", None: ""}[you],
        arrival(Film([played[-1].close]).then("ending", 300)) if played else "",
    )
