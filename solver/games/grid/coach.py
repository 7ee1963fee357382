"""The grid's words and pictures for play."""

from dataclasses import replace
from random import Random

from solver.core.options import Settings
from solver.core.record import Record
from solver.core.words import count
from solver.games.grid import GAME, figures, strategy
from solver.games.grid.board import Cell
from solver.games.grid.examples import EXAMPLES, random_board
from solver.games.grid.figures import BoardFigure
from solver.games.grid.reasons import xor_sum
from solver.games.grid.rules import Grid, Piece
from solver.teaching.coach import Choice, Coach

_SHORTEST_RANDOM_GAME = 4


class GridCoach(Coach[Grid]):
    draws_every_move = True

    def random_start(self, rng: Random, like: Grid) -> Grid:
        while True:
            board = random_board(rng, rng.randint(5, 7), rng.randint(6, 8))
            grid = Grid(board, piece=like.piece, misere=like.misere)
            if strategy.solution(grid).distances[Cell(1, 1)] >= _SHORTEST_RANDOM_GAME:
                break
        if not like.several:
            return grid
        near_start = [cell for cell in board.free_cells() if max(cell) <= 4]
        return replace(grid, pieces=tuple(rng.choices(near_start, k=len(like.pieces))))

    def figure(self, record: Record[Grid], view: Settings, *, analysed: bool) -> BoardFigure:
        grid = record.position
        figure = BoardFigure(
            grid, figures.bare(grid), legal_moves=True, trail=figures.trail(record)
        )
        if not analysed:
            return figure
        if grid.several:
            winning = tuple(strategy.winning_moves(grid))
            return replace(
                figure,
                shades=figures.numbered(grid),
                numbers="grundy",
                good_moves=winning if view.get("arrows") else (),
                xor=True,
                xor_move=winning[0] if winning else None,
            )
        numbers = view.get("numbers", "none")
        figure = replace(
            figure,
            shades=figures.coloured(grid),
            numbers="none" if grid.misere and numbers == "grundy" else numbers,
            every_winning_move=view.get("arrows", False),
        )
        if grid.misere and view.get("compare"):
            normal = figures.coloured(replace(grid, misere=False))
            changed = figures.differences(normal, figure.shades)
            return replace(figure, ringed=changed, ring_meaning="differs from normal play")
        return figure

    def instruction(self, position: Grid) -> str:
        piece = "piece" if position.piece is Piece.KING else position.piece.value
        how = f"Choose a {piece}, then" if position.several else f"Move the {piece} to"
        return f"{how} a dotted cell. Whoever cannot move {'wins' if position.misere else 'loses'}."

    def standing(self, position: Grid) -> str:
        verdict = strategy.verdict(position)
        if position.several:
            total = strategy.nim_sum(position)
            fate = (
                "is not 0, so the player to move wins"
                if total
                else "means the player to move loses"
            )
            return f"{verdict.winner} wins: {xor_sum(position)} = {total}, which {fate}."
        kind = "winning" if verdict.winner is position.to_move else "losing"
        return (
            f"{verdict.winner} wins in {count(verdict.moves_left or 0, 'move')}, because "
            f"{position.to_move} moves from a {kind} cell."
        )

    def name_move(self, position: Grid, move: str) -> str:
        chosen = position.read_move(move)
        assert chosen.direction is not None
        label = f"{chosen.direction.arrow} {chosen.target}"
        return f"{chosen.origin} {label}" if position.several else label

    def tell_move(self, position: Grid, move: str, who: str | None, *, analysed: bool) -> str:
        return f"{who or 'You'} {self.deed(position, move, analysed=analysed)}."

    def deed(self, position: Grid, move: str, *, analysed: bool) -> str:
        chosen = position.read_move(move)
        assert chosen.direction is not None
        if position.several:
            told = f"moved from {chosen.origin} to {chosen.target}"
            total = strategy.nim_sum(position.play(move))
            return f"{told}, which makes the XOR {total}" if analysed else told
        told = f"moved {chosen.direction.name} to {chosen.target}"
        winning = strategy.solution(position).is_winning(chosen.target)
        return f"{told}, a {'winning' if winning else 'losing'} cell" if analysed else told

    def choices(self, position: Grid) -> list[Choice]:
        best = next(strategy.best_moves(position))
        others = [move for move in position.moves_to_search() if move != best]
        # Seeded by the position, so that a reload shows the same choices.
        moves = [best, *Random(str(position.pieces)).sample(others, min(2, len(others)))]
        moves.sort(key=position.read_move)
        return [Choice(move, self.name_move(position, move)) for move in moves]

    def nudge(self, position: Grid) -> str:
        if not strategy.mover_wins(position):
            if position.several:
                return "The XOR is already 0, so every move loses to best play. Hope for a slip."
            return "Every move from here loses to best play. Look for the longest way round."
        if position.several:
            return "Look for a piece whose Grundy number can change so that the XOR becomes 0."
        return "There is a winning move. Look for a cell where your opponent would be losing."


COACH = GridCoach(GAME, EXAMPLES)
