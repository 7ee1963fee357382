"""Nim, by its rules alone. Everything else that it has in the app is derived from them."""

import re
from dataclasses import dataclass

from solver.core.errors import IllegalMoveError, InputError
from solver.core.formatting import quoted
from solver.core.game import Game, Start
from solver.core.messages import N_, _
from solver.core.position import Outcome, Player
from solver.games.bundle import Bundle


@dataclass(frozen=True)
class Nim:
    heaps: tuple[int, ...]
    to_move: Player = Player.FIRST

    def outcome(self):
        if any(self.heaps):
            return None
        return Outcome(self.to_move.other, N_("{player} has nothing to take.", player=self.to_move))

    def moves_to_search(self):
        for heap, size in enumerate(self.heaps, 1):
            yield from (f"{heap}-{taken}" for taken in range(1, size + 1))

    def spell(self, move):
        if not (match := re.fullmatch(r"\s*([0-9]+)\s*-\s*([0-9]+)\s*", move)):
            raise InputError(_("{move} is not a heap and a number, as in 2-3.", move=quoted(move)))
        return f"{int(match[1])}-{int(match[2])}"

    def play(self, move):
        heap, taken = map(int, move.split("-"))
        if not (1 <= heap <= len(self.heaps) and 1 <= taken <= self.heaps[heap - 1]):
            raise IllegalMoveError(_("You cannot take that."))
        heaps = list(self.heaps)
        heaps[heap - 1] -= taken
        return Nim(tuple(heaps), self.to_move.other)


def read(text, settings):
    if not re.fullmatch(r"(\s*[0-9]{1,9}\b){1,9}\s*", text):
        raise InputError(_("Give the sizes of the heaps, as in 1 3 5."))
    return Nim(tuple(map(int, text.split())))


BUNDLE = Bundle(
    Game(
        name="nim",
        title=N_("Nim"),
        summary=N_("Take any number from one heap. Whoever cannot take loses."),
        start=Start("2 3 4"),
        read=read,
        write=lambda nim: Start(" ".join(map(str, nim.heaps))),
    )
)
