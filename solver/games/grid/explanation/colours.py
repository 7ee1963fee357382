"""The chapters round the induction, for one piece: what colours mean, and who wins."""

from dataclasses import replace

from solver.core.messages import _, ngettext, sentences
from solver.core.position import Verdict
from solver.core.record import Record
from solver.games.grid import figures, strategy
from solver.games.grid.board import Cell
from solver.games.grid.coach import COACH
from solver.games.grid.explanation.line import line_chapter
from solver.games.grid.figures import BoardFigure
from solver.games.grid.rulebook import how_it_ends, how_to_move
from solver.games.grid.rules import Grid, Move
from solver.teaching.explanation import PLAYERS, WINNING_OR_LOSING, Chapter, Question, Step


def meaning(grid: Grid) -> Chapter[Grid]:
    keys = ("rules", "words", "stuck", "rule")
    return Chapter("meaning", _("Winning and losing"), keys, lambda key: _meaning_steps(grid)[key])


def _meaning_steps(grid: Grid) -> dict[str, Step[Grid]]:
    solved, start = strategy.solution(grid), grid.pieces[0]
    stuck_mark, stuck_kind = ("W", "winning") if grid.misere else ("L", "losing")
    stuck_shades = tuple(
        "".join([stuck_mark if d == 0 else mark for d, mark in zip(distances, marks, strict=True)])
        for distances, marks in zip(solved.distances.rows, grid.board.rows, strict=True)
    )
    stuck = sum(row.count(stuck_mark) for row in stuck_shades)
    last_row = max(number for number, row in enumerate(stuck_shades, 1) if stuck_mark in row)
    corner = Cell(last_row, stuck_shades[last_row - 1].rindex(stuck_mark) + 1)
    seeds = BoardFigure(grid, stuck_shades, pieces=False, focus=corner)
    return {
        "rules": Step(
            sentences(how_to_move(grid), how_it_ends(grid)),
            BoardFigure(grid, figures.bare(grid), options=tuple(grid.legal_moves())),
            line="board =",
            values={"h": grid.board.height, "w": grid.board.width},
        ),
        "words": Step(
            _(
                "Call a cell winning if the player about to move from it can force a win, and "
                "losing if not. The word is never about the player who has just arrived."
            ),
            BoardFigure(grid, figures.bare(grid), focus=start),
            line="win:",
        ),
        "stuck": Step(
            _where_to_start(stuck, corner, misere=grid.misere),
            seeds,
            line="win[r, c] =",
            values={"r": corner.row, "c": corner.column, "options": [], "win[r, c]": grid.misere},
            question=Question(
                _(
                    "Suppose that it is your move from {cell}. Is that cell winning or losing?",
                    cell=corner,
                ),
                WINNING_OR_LOSING,
                stuck_kind,
                replace(seeds, shades=figures.bare(grid)),
            ),
        ),
        "rule": Step(
            _(
                "Any other cell is winning if some move from it reaches a losing cell, and losing "
                "if none does. Moves go only down and right, so work back from the bottom-right "
                "corner."
            ),
            replace(seeds, focus=None, good_moves=_moves_into(grid, corner)),
            line="for r in",
        ),
    }


def _where_to_start(stuck: int, example: Cell, *, misere: bool) -> str:
    if misere:
        return ngettext(
            "Start where there is no move: only {cell} is such a cell, "
            "so it is winning for the player about to move.",
            "Start where there is no move: {n:,} cells, such as {cell}. "
            "They are winning for the player about to move.",
            stuck,
            cell=example,
        )
    return ngettext(
        "Start where there is no move: only {cell} is such a cell, "
        "so it is losing for the player about to move.",
        "Start where there is no move: {n:,} cells, such as {cell}. "
        "They are losing for the player about to move.",
        stuck,
        cell=example,
    )


def _moves_into(grid: Grid, cell: Cell) -> tuple[Move, ...]:
    """The single steps onto a cell, if it is losing."""
    if strategy.solution(grid).is_winning(cell):
        return ()
    origins = (direction.beyond(cell, -1) for direction in grid.piece.directions)
    return tuple(Move(origin, cell) for origin in origins if grid.board.is_free(origin))


def verdict(record: Record[Grid]) -> Chapter[Grid]:
    grid = record.position
    start, result = grid.pieces[0], strategy.verdict(grid)
    winning = result.winner is grid.to_move
    figure = BoardFigure(grid, figures.coloured(grid), focus=start)
    facts = {"cell": start, "player": grid.to_move, "winner": result.winner}
    if winning:
        claim = _(
            "The piece is on {cell}, a winning cell, and {player} is to move, so {winner} wins.",
            **facts,
        )
    else:
        claim = _(
            "The piece is on {cell}, a losing cell, and {player} is to move, so {winner} wins.",
            **facts,
        )
    opening: Step[Grid] = Step(
        sentences(claim, _plan(result, has_begun=bool(record.moves))),
        figure,
        line="print(",
        values={f"win[{start.row}, {start.column}]": winning},
        question=Question(
            _("{player} is to move from {cell}. Who wins?", player=grid.to_move, cell=start),
            PLAYERS,
            str(result.winner).lower(),
            figure,
        ),
    )
    return line_chapter(record, opening, _tell)


def _plan(result: Verdict, *, has_begun: bool) -> str:
    if not result.moves_left:
        return _("There is no move to make, so the game is already over.")
    if has_begun:
        return ngettext(
            "{winner}’s plan is always to move to a losing cell, "
            "and against the longest defence the game lasts {n:,} more move.",
            "{winner}’s plan is always to move to a losing cell, "
            "and against the longest defence the game lasts {n:,} more moves.",
            result.moves_left,
            winner=result.winner,
        )
    return ngettext(
        "{winner}’s plan is always to move to a losing cell, "
        "and against the longest defence the game lasts {n:,} move.",
        "{winner}’s plan is always to move to a losing cell, "
        "and against the longest defence the game lasts {n:,} moves.",
        result.moves_left,
        winner=result.winner,
    )


def _tell(line: Record[Grid]) -> Step[Grid]:
    before, after = line.positions[-2:]
    if strategy.mover_wins(before):
        told = COACH.tell_move(before, line.moves[-1], before.to_move.label, analysed=True)
    else:
        told = _(
            "{player} moved to {cell}, a winning cell, as no move reaches a losing one.",
            player=before.to_move,
            cell=after.pieces[0],
        )
    figure = BoardFigure(
        after, figures.coloured(after), trail=figures.trail(line), trail_from=line.start.to_move
    )
    return Step(told, figure)
