"""The chapters round the Grundy numbers: what they mean, and how their XOR decides a game."""

from dataclasses import replace

from solver.core.record import Record
from solver.games.grid import figures, strategy
from solver.games.grid.coach import COACH
from solver.games.grid.explanation.colours import how_it_moves
from solver.games.grid.explanation.line import line_chapter
from solver.games.grid.figures import BoardFigure
from solver.games.grid.reasons import xor_sum
from solver.games.grid.rules import Grid
from solver.teaching.explanation import PLAYERS, Chapter, Question, Step, chapter_of


def meaning(grid: Grid) -> Chapter[Grid]:
    bare = BoardFigure(grid, figures.bare(grid))
    mover = f"any one of the {len(grid.pieces)} pieces" if grid.several else "the piece"
    steps: dict[str, Step[Grid]] = {
        "rules": Step(
            f"The players take turns to move {mover} {how_it_moves(grid)}. "
            "Whoever cannot move loses.",
            replace(bare, options=tuple(grid.legal_moves())),
            line="board =",
            values={"h": grid.board.height, "w": grid.board.width},
        ),
        "words": Step(
            "Winning and losing cells decide the game for one piece, but two pieces on winning "
            "cells can together win or lose. For that, a cell needs a number.",
            replace(bare, shades=figures.coloured(grid)),
        ),
        "rule": Step(
            "A cell’s Grundy number is the least number, from 0 up, that no cell one move away "
            "has. Work back from the bottom-right corner.",
            replace(bare, pieces=False),
            line="for r in",
        ),
    }
    return chapter_of("meaning", "Grundy numbers", steps)


def verdict(record: Record[Grid]) -> list[Chapter[Grid]]:
    grid = record.position
    total, winner = strategy.nim_sum(grid), strategy.verdict(grid).winner
    figure = _figure(grid)
    opening: Step[Grid] = Step(
        f"The {'XOR' if grid.several else 'piece’s number'} is {total}, and {grid.to_move} is to "
        f"move, so {winner} wins. "
        + (
            "There is no move to make, so the game is already over."
            if record.over
            else f"The plan is always to hand {grid.to_move.other if total else grid.to_move} a 0."
        ),
        figure,
        line="print(",
        values={"total": total},
        question=Question(
            f"{grid.to_move} is to move. Who wins?", PLAYERS, str(winner).lower(), figure
        ),
    )
    line = line_chapter("The strategy", record, opening, _tell)
    return [_xor(grid) if grid.several else _zero(grid), line]


def _figure(grid: Grid) -> BoardFigure:
    return BoardFigure(grid, figures.numbered(grid), "grundy", xor=grid.several)


def _zero(grid: Grid) -> Chapter[Grid]:
    step: Step[Grid] = Step(
        "A cell with 0 cannot reach another 0, and every other cell can reach one. "
        "So the cells with 0 are exactly the losing cells.",
        replace(_figure(grid), shades=figures.coloured(grid)),
    )
    return chapter_of("xor", "Zero is losing", {"zero": step})


def _xor(grid: Grid) -> Chapter[Grid]:
    total, figure = strategy.nim_sum(grid), _figure(grid)
    steps: dict[str, Step[Grid]] = {
        "columns": Step(
            "Write the pieces’ numbers in binary, and put 1 under each column that has an odd "
            f"number of 1s. That is their XOR: {xor_sum(grid)} = {total}.",
            figure,
            line="total ^=",
            values={"total": total},
        ),
        "zero": Step(
            "A move changes exactly one number, since no cell can reach its own number. So from "
            "an XOR of 0, every move makes it something else.",
            replace(figure, options=tuple(grid.legal_moves())),
        ),
        "other": Step(
            "From any other XOR, take a piece with a 1 in the XOR’s highest column. The number "
            "that would make the XOR 0 is smaller than its own, and a cell can reach every "
            "smaller number.",
            figure,
        ),
    }
    if total:
        numbers = strategy.grundy(grid)
        move = next(
            m for m in strategy.winning_moves(grid) if numbers[m.target] < numbers[m.origin]
        )
        steps["move"] = Step(
            f"Here the piece on {move.origin} has {numbers[move.origin]} and needs "
            f"{numbers[move.origin]} ⊕ {total} = {numbers[move.target]}. "
            f"It finds that on {move.target}.",
            replace(figure, good_moves=(move,), xor_move=move, focus=move.origin),
        )
    steps["end"] = Step(
        "When no piece can move, every number is 0 and so is the XOR. The player who keeps "
        "making it 0 therefore makes the last move.",
        figure,
    )
    return chapter_of("xor", "Adding games", steps)


def _tell(line: Record[Grid]) -> Step[Grid]:
    before, after = line.positions[-2:]
    told = f"{before.to_move} {COACH.deed(before, line.moves[-1], analysed=before.several)}"
    if not before.several:
        told += f", whose number is {strategy.nim_sum(after)}"
    if outcome := after.outcome():
        told += f". {after.to_move} cannot move, so {outcome.winner} wins"
    trail = figures.trail(line)
    return Step(
        f"{told}.",
        replace(_figure(after), trail=trail, trail_from=line.start.to_move, focus=trail[-1].target),
    )
