"""The chapters round the induction, for one piece: what colours mean, and who wins."""

from dataclasses import replace

from solver.core.messages import N_, _, ngettext, sentences
from solver.core.position import Player
from solver.core.record import Record
from solver.games.grid import strategy
from solver.games.grid.board import Board, Cell
from solver.games.grid.explanation.best_line import line_chapter
from solver.games.grid.explanation.cell_by_cell import before_and_after
from solver.games.grid.explanation.induction_order import corner
from solver.games.grid.explanation.remaining_cells import spares_the_start
from solver.games.grid.presentation import cell_colours, figures
from solver.games.grid.presentation.cell_colours import Shades
from solver.games.grid.presentation.figures import BoardFigure, RuleFigure
from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.presentation.rules_text import how_it_ends, how_to_move
from solver.games.grid.rules import Grid, Piece
from solver.teaching.explanation import PLAYERS, WINNING_OR_LOSING, Chapter, Question, Step


def meaning(grid: Grid) -> Chapter[Grid]:
    keys = ("rules", "words", "stuck", "rule")
    return Chapter("meaning", _("Winning and losing"), keys, lambda key: _meaning_steps(grid)[key])


def _meaning_steps(grid: Grid) -> dict[str, Step[Grid]]:
    start, end = grid.pieces[0], corner(grid.board)
    unsettled, settled = before_and_after(grid, end, cell_colours.coloured(grid), "none")
    return {
        "rules": Step(
            sentences(how_to_move(grid), how_it_ends(grid)),
            BoardFigure(grid, cell_colours.bare(grid), options=tuple(grid.legal_moves())),
            line="board =",
            values={"h": grid.board.height, "w": grid.board.width},
        ),
        "words": Step(
            _(
                "Call a cell winning if the player about to move from it can force a win, and "
                "losing if not."
            ),
            BoardFigure(grid, cell_colours.bare(grid), focus=start),
            line="win:",
        ),
        "stuck": Step(
            _where_to_start(end, misere=grid.misere),
            settled,
            line="win[r, c] =",
            values={"r": end.row, "c": end.column, "options": [], "win[r, c]": grid.misere},
            question=Question(
                _(
                    "Suppose that it is your move from {cell}. Is that cell winning or losing?",
                    cell=end,
                ),
                WINNING_OR_LOSING,
                "winning" if grid.misere else "losing",
                unsettled,
            ),
        ),
        "rule": Step(
            _(
                "Any other cell is winning if some move from it reaches a losing cell, and losing "
                "if none does. So work back from the corner."
            ),
            RuleFigure(
                {
                    N_("A move to a losing cell: winning"): _scrap(grid.piece, ("WL", "WW")),
                    N_("Only moves to winning cells: losing"): _scrap(grid.piece, ("LW", "WW")),
                }
            ),
            line="for r in",
        ),
    }


def _where_to_start(end: Cell, *, misere: bool) -> str:
    if misere:
        return _(
            "Start at {cell}, where every move is blocked. "
            "It is winning for the player about to move.",
            cell=end,
        )
    return _(
        "Start at {cell}, where every move is blocked. It is losing for the player about to move.",
        cell=end,
    )


def _scrap(piece: Piece, shades: Shades) -> BoardFigure:
    """Four cells from no board in particular, so that they answer no question to come."""
    grid = Grid(Board.open(2, 2), piece=piece)
    moves = tuple(grid.legal_moves())
    scrap = BoardFigure(
        grid, shades, proven=False, pieces=False, focus=grid.pieces[0], options=moves, axes="none"
    )
    good = tuple(move for move in moves if scrap.shade(move.target) == "L")
    return replace(scrap, good_moves=good, earlier=figures.unsettled_at(grid.pieces[0], scrap))


def verdict(record: Record[Grid]) -> Chapter[Grid]:
    grid = record.position
    start, winner = grid.pieces[0], strategy.winner(grid)
    winning = winner is grid.to_move
    facts = {"cell": start, "player": grid.to_move, "winner": winner}
    if winning:
        claim = _(
            "{player} moves from {cell}, a winning cell, so {winner} wins.",
            **facts,
        )
    else:
        claim = _(
            "{player} moves from {cell}, a losing cell, so {winner} wins.",
            **facts,
        )
    figure, question = _with_choices(grid), None
    if spares_the_start(grid):
        unsettled = figures.unsettled_at(start, figures.solved(grid))
        figure = replace(figure, earlier=unsettled)
        question = Question(
            _("{player} is to move from {cell}. Who wins?", player=grid.to_move, cell=start),
            PLAYERS,
            str(winner).lower(),
            replace(unsettled, options=tuple(grid.legal_moves())),
        )
    opening: Step[Grid] = Step(
        sentences(claim, _plan(winner, record.moves_left(), has_begun=bool(record.moves))),
        figure,
        line="print(",
        values={f"win[{start.row}, {start.column}]": winning},
        question=question,
    )
    return line_chapter(record, opening, _tell)


def _with_choices(grid: Grid) -> BoardFigure:
    """The mover's winning moves; or, with none, all the moves that fail."""
    good = tuple(strategy.winning_moves(grid))
    return replace(
        figures.solved(grid),
        good_moves=good,
        options=() if good else tuple(grid.legal_moves()),
        stuck=figures.stuck_pieces(grid),
    )


def _plan(winner: Player, moves_left: int | None, *, has_begun: bool) -> str:
    if not moves_left:
        return _("There is no move to make, so the game is already over.")
    if has_begun:
        return ngettext(
            "{winner} always follows an arrow, "
            "and with the best defence the game lasts {n:,} more move.",
            "{winner} always follows an arrow, "
            "and with the best defence the game lasts {n:,} more moves.",
            moves_left,
            winner=winner,
        )
    return ngettext(
        "{winner} always follows an arrow, and with the best defence the game lasts {n:,} move.",
        "{winner} always follows an arrow, and with the best defence the game lasts {n:,} moves.",
        moves_left,
        winner=winner,
    )


def _tell(line: Record[Grid]) -> Step[Grid]:
    before, after = line.positions[-2:]
    if strategy.mover_wins(before):
        told = PRESENTER.tell_move(before, line.moves[-1], before.to_move.label, analysed=True)
    else:
        told = _(
            "{player} moved to {cell}, a winning cell, as no move reaches a losing one.",
            player=before.to_move,
            cell=after.pieces[0],
        )
    return Step(told, figures.arriving(_with_choices(after), line))
