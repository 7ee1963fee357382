"""Plain exhaustive search. It shares no code with any solver, so it can check them all."""

from solver.core.position import Player, Position
from solver.core.value import Value


class ReferenceSolver:
    """Remembers every position that it has settled; drop it to free them."""

    def __init__(self) -> None:
        self._settled: dict[Position, Value] = {}
        self._winners: dict[Position, Player] = {}

    def winner(self, position: Position) -> Player:
        """Far quicker than a value, since it stops at the first move that wins."""
        if outcome := position.outcome():
            return outcome.winner
        if position not in self._winners:
            mover = position.to_move
            winners = (self.winner(position.play(move)) for move in position.moves_to_search())
            self._winners[position] = mover if mover in winners else mover.other
        return self._winners[position]

    def value(self, position: Position) -> Value:
        if position not in self._settled:
            self._settled[position] = self._settle(position)
        return self._settled[position]

    def best_moves(self, position: Position) -> list[str]:
        """Those that keep the winner, and bring the end one move nearer."""
        lead, distance = self.value(position)
        moves = () if position.outcome() else position.moves_to_search()
        return [move for move in moves if self.value(position.play(move)) == (-lead, distance - 1)]

    def _settle(self, position: Position) -> Value:
        if outcome := position.outcome():
            return Value(1 if outcome.winner is position.to_move else -1, 0)
        options = [self.value(position.play(move)) for move in position.moves_to_search()]
        if wins := [distance for lead, distance in options if lead < 0]:
            return Value(1, min(wins) + 1)
        return Value(-1, max(distance for _lead, distance in options) + 1)
