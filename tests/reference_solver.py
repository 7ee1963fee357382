"""Plain exhaustive search. It shares no code with any solver, so it can check them all."""

from solver.core.position import Player, Position, Verdict


class ReferenceSolver:
    """Remembers every position that it has settled; drop it to free them."""

    def __init__(self) -> None:
        self._settled: dict[Position, Verdict] = {}
        self._winners: dict[Position, Player] = {}

    def winner(self, position: Position) -> Player:
        """Far quicker than a verdict, since it stops at the first move that wins."""
        if outcome := position.outcome():
            return outcome.winner
        if position not in self._winners:
            mover = position.to_move
            winners = (self.winner(position.play(move)) for move in position.moves_to_search())
            self._winners[position] = mover if mover in winners else mover.other
        return self._winners[position]

    def verdict(self, position: Position) -> Verdict:
        if position not in self._settled:
            self._settled[position] = self._settle(position)
        return self._settled[position]

    def _settle(self, position: Position) -> Verdict:
        if outcome := position.outcome():
            return Verdict(outcome.winner, 0)
        options = (self.verdict(position.play(move)) for move in position.moves_to_search())
        lengths = {}
        for option in options:
            lengths.setdefault(option.winner, []).append(option.moves_left + 1)
        if (mover := position.to_move) in lengths:
            return Verdict(mover, min(lengths[mover]))
        return Verdict(mover.other, max(lengths[mover.other]))
