"""The grid's words and pictures for play."""

from dataclasses import replace
from random import Random

from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.record import Record
from solver.games.grid import GAME, figures, strategy
from solver.games.grid.board import Cell
from solver.games.grid.examples import EXAMPLES, random_board
from solver.games.grid.figures import BoardFigure
from solver.games.grid.reasons import xor_sum
from solver.games.grid.rulebook import how_it_ends
from solver.games.grid.rules import DOWN, RIGHT, Grid, Move, Piece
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
            return replace(figure, ringed=changed, ring_meaning=N_("differs from normal play"))
        return figure

    def instruction(self, position: Grid) -> str:
        return sentences(_what_to_click(position), how_it_ends(position))

    def standing(self, position: Grid) -> str:
        verdict = strategy.verdict(position)
        winner, player = verdict.winner, position.to_move
        if position.several:
            if total := strategy.nim_sum(position):
                return _(
                    "{winner} wins: {sum} = {total}, which is not 0, so the player to move wins.",
                    winner=winner,
                    sum=xor_sum(position),
                    total=total,
                )
            return _(
                "{winner} wins: {sum} = 0, which means the player to move loses.",
                winner=winner,
                sum=xor_sum(position),
            )
        if winner is player:
            return ngettext(
                "{winner} wins in {n:,} move, because {winner} moves from a winning cell.",
                "{winner} wins in {n:,} moves, because {winner} moves from a winning cell.",
                verdict.moves_left or 0,
                winner=winner,
            )
        return ngettext(
            "{winner} wins in {n:,} move, because {player} moves from a losing cell.",
            "{winner} wins in {n:,} moves, because {player} moves from a losing cell.",
            verdict.moves_left or 0,
            winner=winner,
            player=player,
        )

    def name_move(self, position: Grid, move: str) -> str:
        chosen = position.read_move(move)
        assert chosen.direction is not None
        label = f"{chosen.direction.arrow} {chosen.target}"
        return f"{chosen.origin} {label}" if position.several else label

    def tell_move(self, position: Grid, move: str, who: str | None, *, analysed: bool) -> str:
        chosen = position.read_move(move)
        if position.several and analysed:
            return _tell_xor(who, chosen, strategy.nim_sum(position.play(move)))
        if position.several:
            return _tell_which_piece(who, chosen)
        if analysed:
            winning = strategy.solution(position).is_winning(chosen.target)
            return _tell_colour(who, chosen.target, winning=winning)
        return _tell_direction(who, chosen)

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
                return _("The XOR is already 0, so every move loses to best play. Hope for a slip.")
            return _("Every move from here loses to best play. Look for the longest way round.")
        if position.several:
            return _("Look for a piece whose Grundy number can change so that the XOR becomes 0.")
        return _("There is a winning move. Look for a cell where your opponent would be losing.")


def _what_to_click(grid: Grid) -> str:
    match grid.piece:
        case Piece.KING if grid.several:
            return _("Choose a piece, then a dotted cell.")
        case Piece.ROOK if grid.several:
            return _("Choose a rook, then a dotted cell.")
        case Piece.QUEEN if grid.several:
            return _("Choose a queen, then a dotted cell.")
        case Piece.KING:
            return _("Move the piece to a dotted cell.")
        case Piece.ROOK:
            return _("Move the rook to a dotted cell.")
        case Piece.QUEEN:
            return _("Move the queen to a dotted cell.")


def _tell_direction(who: str | None, move: Move) -> str:
    direction, cell = move.direction, move.target
    if who is None:
        if direction is RIGHT:
            return _("You moved right to {cell}.", cell=cell)
        if direction is DOWN:
            return _("You moved down to {cell}.", cell=cell)
        return _("You moved diagonally to {cell}.", cell=cell)
    if direction is RIGHT:
        return _("{who} moved right to {cell}.", who=who, cell=cell)
    if direction is DOWN:
        return _("{who} moved down to {cell}.", who=who, cell=cell)
    return _("{who} moved diagonally to {cell}.", who=who, cell=cell)


def _tell_colour(who: str | None, cell: Cell, *, winning: bool) -> str:
    if who is None:
        if winning:
            return _("You moved to {cell}, a winning cell.", cell=cell)
        return _("You moved to {cell}, a losing cell.", cell=cell)
    if winning:
        return _("{who} moved to {cell}, a winning cell.", who=who, cell=cell)
    return _("{who} moved to {cell}, a losing cell.", who=who, cell=cell)


def _tell_which_piece(who: str | None, move: Move) -> str:
    if who is None:
        return _("You moved from {origin} to {target}.", **move._asdict())
    return _("{who} moved from {origin} to {target}.", who=who, **move._asdict())


def _tell_xor(who: str | None, move: Move, total: int) -> str:
    facts = {"origin": move.origin, "target": move.target, "total": total}
    if who is None:
        return _("You moved from {origin} to {target}, which makes the XOR {total}.", **facts)
    return _(
        "{who} moved from {origin} to {target}, which makes the XOR {total}.", who=who, **facts
    )


COACH = GridCoach(GAME, EXAMPLES)
