"""Exhaustive search. It uses the rules alone, so it is the yardstick for every fast solver."""

from solver.core.game import Position, Verdict


class Search:
    """Remembers every position that it has settled; drop it to free them."""

    def __init__(self) -> None:
        self._settled: dict[Position, Verdict] = {}

    def verdict(self, position: Position) -> Verdict:
        if position not in self._settled:
            self._settled[position] = self._settle(position)
        return self._settled[position]

    def _settle(self, position: Position) -> Verdict:
        if outcome := position.outcome():
            return Verdict(outcome.winner, 0)
        options = (self.verdict(position.play(move)) for move in position.moves_to_search())
        best = max(options, key=lambda option: option.rank(position.to_move))
        return Verdict(best.winner, (best.moves_left or 0) + 1)
