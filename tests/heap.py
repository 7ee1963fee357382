"""A game of one heap, whose rules break every habit of the games in the catalogue."""

from dataclasses import dataclass, replace

from solver.core.errors import IllegalMoveError
from solver.core.game import Game, Start
from solver.core.options import Option, changed
from solver.core.position import Outcome, Player
from solver.games.bundle import Bundle

OPTIONS = (
    Option("most", "rules", 2, range(4), "The most to take; 0 is the whole heap."),
    Option("lastWins", "rules", True, flag_help="Whoever takes the last one wins."),
    Option("circle", "rules", False, flag_help="A player may pass."),
    # The grid has one of this name, whose values are words.
    Option("piece", "rules", 1, range(1, 4), "The least to take."),
)
# The move that takes one is spelled like the button that hands in an answer.
MOVES = ("pass", "submit", "~submit")


@dataclass(frozen=True)
class Heap:
    size: int
    rules: tuple
    to_move: Player = Player.FIRST

    def outcome(self):
        _, last_wins, _, least = self.rules
        if self.size >= least:
            return None
        return Outcome(self.to_move.other if last_wins else self.to_move, "Too few are left.")

    def moves_to_search(self):
        most, _, circle, least = self.rules
        takes = range(least, min(most or self.size, self.size) + 1)
        return [MOVES[n] if n < len(MOVES) else str(n) for n in (*takes, *[0] * circle)]

    def spell(self, move):
        if move not in self.moves_to_search():
            raise IllegalMoveError("You cannot take that.")
        return move

    def play(self, move):
        taken = MOVES.index(move) if move in MOVES else int(move)
        return Heap(self.size - taken, self.rules, self.to_move.other)


def write(heap):
    settings = {option.name: value for option, value in zip(OPTIONS, heap.rules, strict=True)}
    return Start(str(heap.size), changed(OPTIONS, settings))


GAME = Game(
    name="heap",
    title="Heap",
    summary="Take a few.",
    start=Start("10", {"most": 3}),
    read=lambda text, settings: Heap(int(text), tuple(settings.values())),
    write=write,
    options=OPTIONS,
)
BUNDLE = Bundle(GAME)


def teaching_for(size, **rules):
    return Bundle(replace(GAME, start=Start(str(size), rules))).teaching
