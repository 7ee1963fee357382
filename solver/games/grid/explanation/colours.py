"""The chapters round the induction, for one piece: what colours mean, who wins, why a table."""

from dataclasses import replace

from solver.core.record import Record
from solver.core.words import amount, count, listed
from solver.games.grid import figures, strategy
from solver.games.grid.board import Cell
from solver.games.grid.coach import COACH
from solver.games.grid.explanation.line import line_chapter
from solver.games.grid.figures import BoardFigure, TallyFigure
from solver.games.grid.recursion import count_calls
from solver.games.grid.rules import Grid, Move
from solver.teaching.explanation import PLAYERS, WINNING_OR_LOSING, Chapter, Question, Step


def how_it_moves(grid: Grid) -> str:
    ways = listed((direction.name for direction in grid.piece.directions), "or")
    return f"any distance {ways}" if grid.piece.slides else f"one step {ways}"


def meaning(grid: Grid) -> Chapter[Grid]:
    keys = ("rules", "words", "stuck", "rule")
    return Chapter("meaning", "Winning and losing", keys, lambda key: _meaning_steps(grid)[key])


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
    if stuck == 1:
        seeds_text = f"Start where there is no move: only {corner} is such a cell, so it is"
    else:
        seeds_text = f"Start where there is no move: {stuck:,} cells, such as {corner}. They are"
    return {
        "rules": Step(
            f"The players take turns to move the piece {how_it_moves(grid)}. "
            f"Whoever cannot move {'wins' if grid.misere else 'loses'}.",
            BoardFigure(grid, figures.bare(grid), options=tuple(grid.legal_moves())),
            line="board =",
            values={"h": grid.board.height, "w": grid.board.width},
        ),
        "words": Step(
            "Call a cell winning if the player about to move from it can force a win, and losing "
            "if not. The word is never about the player who has just arrived.",
            BoardFigure(grid, figures.bare(grid), focus=start),
            line="win:",
        ),
        "stuck": Step(
            f"{seeds_text} {stuck_kind} for the player about to move.",
            seeds,
            line="win[r, c] =",
            values={"r": corner.row, "c": corner.column, "options": [], "win[r, c]": grid.misere},
            question=Question(
                f"Suppose that it is your move from {corner}. Is that cell winning or losing?",
                WINNING_OR_LOSING,
                stuck_kind,
                replace(seeds, shades=figures.bare(grid)),
            ),
        ),
        "rule": Step(
            "Any other cell is winning if some move from it reaches a losing cell, and losing if "
            "none does. Moves go only down and right, so work back from the bottom-right corner.",
            replace(seeds, focus=None, good_moves=_moves_into(grid, corner)),
            line="for r in",
        ),
    }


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
    if result.moves_left:
        plan = (
            f"{result.winner}’s plan is always to move to a losing cell, and against the longest "
            f"defence the game lasts "
            f"{count(result.moves_left, 'more move' if record.moves else 'move')}."
        )
    else:
        plan = "There is no move to make, so the game is already over."
    opening: Step[Grid] = Step(
        f"The piece is on {start}, a {'winning' if winning else 'losing'} cell, and "
        f"{grid.to_move} is to move, so {result.winner} wins. {plan}",
        figure,
        line="print(",
        values={f"win[{start.row}, {start.column}]": winning},
        question=Question(
            f"{grid.to_move} is to move from {start}. Who wins?",
            PLAYERS,
            str(result.winner).lower(),
            figure,
        ),
    )
    return line_chapter("The strategy", record, opening, _tell)


def _tell(line: Record[Grid]) -> Step[Grid]:
    before, after = line.positions[-2:]
    told = f"{before.to_move} {COACH.deed(before, line.moves[-1], analysed=True)}"
    if not strategy.mover_wins(before):
        told += ", as no move reaches a losing one"
    if outcome := after.outcome():
        told += f". {after.to_move} cannot move, so {outcome.winner} wins"
    figure = BoardFigure(
        after, figures.coloured(after), trail=figures.trail(line), trail_from=line.start.to_move
    )
    return Step(f"{told}.", figure)


def why_a_table(grid: Grid) -> Chapter[Grid]:
    def step(key: str) -> Step[Grid]:
        calls = count_calls(grid.board, grid.piece, grid.misere, grid.pieces[0])
        cells = sum(row.count(".") for row in grid.board.rows)
        amounts = {"Recursion, every move": calls.every_move}
        board = BoardFigure(grid, figures.bare(grid))
        if key == "recursion":
            text = (
                "With no table, a recursion that tries every move solves a cell again for each "
                f"path that leads to it. From {grid.pieces[0]} it makes {_calls(calls.every_move)}."
            )
            return Step(text, TallyFigure(board, amounts))
        amounts["Recursion, first win only"] = calls.first_win
        if key == "shortcut":
            order = listed(direction.name for direction in grid.piece.directions)
            text = (
                f"It could try {order} in that order, and stop at the first winning move. "
                f"That {'still ' * (calls.first_win == calls.every_move)}makes "
                f"{_calls(calls.first_win)}."
            )
            return Step(text, TallyFigure(board, amounts))
        amounts["Table"] = cells
        if cells < calls.first_win:
            moral = "Remembering answers is what makes large boards possible."
        else:
            moral = "Recursion can get away with it here, but not on a large open board."
        return Step(
            f"The table settles each free cell just once: {count(cells, 'cell')}. {moral}",
            TallyFigure(replace(board, shades=figures.coloured(grid)), amounts),
            line="win:",
            values={"len(win)": cells},
        )

    return Chapter("table", "Why a table", ("recursion", "shortcut", "table"), step)


def _calls(number: int) -> str:
    return "1 call" if number == 1 else f"{amount(number)} calls"
