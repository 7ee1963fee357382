"""The chapters round the induction, for one piece: what colours mean, and who wins."""

from dataclasses import replace

from solver.core.messages import _, ngettext, sentences
from solver.core.position import Verdict
from solver.core.record import Record
from solver.games.grid import figures, strategy
from solver.games.grid.board import Board, Cell
from solver.games.grid.coach import COACH
from solver.games.grid.explanation.cells import is_asked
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
    unsettled = replace(seeds, shades=figures.bare(grid))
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
                "losing if not."
            ),
            BoardFigure(grid, figures.bare(grid), focus=start),
            line="win:",
        ),
        "stuck": Step(
            _where_to_start(stuck, corner, misere=grid.misere),
            replace(seeds, earlier=unsettled),
            line="win[r, c] =",
            values={"r": corner.row, "c": corner.column, "options": [], "win[r, c]": grid.misere},
            question=Question(
                _(
                    "Suppose that it is your move from {cell}. Is that cell winning or losing?",
                    cell=corner,
                ),
                WINNING_OR_LOSING,
                stuck_kind,
                unsettled,
            ),
        ),
        "rule": Step(
            _(
                "Any other cell is winning if some move from it reaches a losing cell, and losing "
                "if none does. So work back from the corner."
            ),
            _first_winner(seeds, corner),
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


def _first_winner(seeds: BoardFigure, corner: Cell) -> BoardFigure:
    """With a cell that can step onto a losing corner, unless each is a question still to come."""
    grid, unfocused = seeds.grid, replace(seeds, focus=None)
    origins = (direction.beyond(corner, -1) for direction in grid.piece.directions)
    spare = [cell for cell in origins if grid.board.is_free(cell) and not is_asked(grid, cell)]
    if grid.misere or not spare:
        return unfocused
    shades = Board(seeds.shades).painted(spare[:1], "W").rows
    return replace(unfocused, shades=shades, good_moves=(Move(spare[0], corner),), earlier=seeds)


def verdict(record: Record[Grid]) -> Chapter[Grid]:
    grid = record.position
    start, result = grid.pieces[0], strategy.verdict(grid)
    winning = result.winner is grid.to_move
    figure = figures.solved(grid)
    facts = {"cell": start, "player": grid.to_move, "winner": result.winner}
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
    opening: Step[Grid] = Step(
        sentences(claim, _plan(result, has_begun=bool(record.moves))),
        replace(figure, good_moves=tuple(strategy.winning_moves(grid))),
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
            "{winner} always follows an arrow, "
            "and with the best defence the game lasts {n:,} more move.",
            "{winner} always follows an arrow, "
            "and with the best defence the game lasts {n:,} more moves.",
            result.moves_left,
            winner=result.winner,
        )
    return ngettext(
        "{winner} always follows an arrow, and with the best defence the game lasts {n:,} move.",
        "{winner} always follows an arrow, and with the best defence the game lasts {n:,} moves.",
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
    return Step(told, figures.arriving(figures.solved(after), line))
