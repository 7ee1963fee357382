"""The chapters round the Grundy numbers: what they mean, and how their XOR decides a game."""

from dataclasses import replace

from solver.core.messages import _, sentences
from solver.core.record import Record
from solver.games.grid import strategy
from solver.games.grid.explanation.best_line import line_chapter
from solver.games.grid.presentation import cell_colours, figures
from solver.games.grid.presentation.figures import BoardFigure
from solver.games.grid.presentation.presenter import PRESENTER
from solver.games.grid.presentation.reasons import xor_sum
from solver.games.grid.presentation.rules_text import how_it_ends, how_to_move
from solver.games.grid.rules import Grid
from solver.teaching.explanation import PLAYERS, Chapter, Question, Step, chapter_of


def meaning(grid: Grid) -> Chapter[Grid]:
    bare = BoardFigure(grid, cell_colours.bare(grid))
    steps: dict[str, Step[Grid]] = {
        "rules": Step(
            sentences(how_to_move(grid), how_it_ends(grid)),
            replace(bare, options=tuple(grid.legal_moves())),
            line="board =",
            values={"h": grid.board.height, "w": grid.board.width},
        ),
        "words": Step(
            _(
                "Winning and losing cells decide the game for one piece, but two pieces on winning "
                "cells can together win or lose. For that, a cell needs a number."
            ),
            bare,
        ),
        "rule": Step(
            _(
                "A cell’s Grundy number is the least number, from 0 up, that no cell one move away "
                "has. Work back from the bottom-right corner."
            ),
            replace(bare, pieces=False),
            line="for r in",
        ),
    }
    return chapter_of("meaning", _("Grundy numbers"), steps)


def verdict(record: Record[Grid]) -> list[Chapter[Grid]]:
    grid = record.position
    total, winner = strategy.nim_sum(grid), strategy.winner(grid)
    figure = _figure(grid)
    facts = {"total": total, "player": grid.to_move, "winner": winner}
    if grid.several:
        claim = _("The XOR is {total}, and {player} is to move, so {winner} wins.", **facts)
    else:
        claim = _(
            "The piece’s number is {total}, and {player} is to move, so {winner} wins.", **facts
        )
    if record.over:
        plan = _("There is no move to make, so the game is already over.")
    else:
        loser = grid.to_move.other if total else grid.to_move
        plan = _("The plan is always to hand {loser} a 0.", loser=loser)
    prompt = _("{player} is to move. Who wins?", player=grid.to_move)
    question = Question(prompt, PLAYERS, str(winner).lower(), figure)
    opening: Step[Grid] = Step(
        sentences(claim, plan),
        figure,
        line="print(",
        values={"total": total},
        # A lone piece's cell has just been given its colour.
        question=question if grid.several else None,
    )
    line = line_chapter(record, opening, _tell)
    return [_xor(grid) if grid.several else _zero(grid), line]


def _figure(grid: Grid) -> BoardFigure:
    return BoardFigure(grid, cell_colours.numbered(grid), "grundy", xor=grid.several)


def _zero(grid: Grid) -> Chapter[Grid]:
    step: Step[Grid] = Step(
        _(
            "A cell with 0 cannot reach another 0, and every other cell can reach one. "
            "So the cells with 0 are exactly the losing cells."
        ),
        replace(figures.solved(grid), numbers="grundy", earlier=_figure(grid)),
    )
    return chapter_of("xor", _("Zero is losing"), {"zero": step})


def _xor(grid: Grid) -> Chapter[Grid]:
    total, figure = strategy.nim_sum(grid), _figure(grid)
    steps: dict[str, Step[Grid]] = {
        "columns": Step(
            _(
                "Write the pieces’ numbers in binary, and put 1 under each column that has an odd "
                "number of 1s. That is their XOR: {sum} = {total}.",
                sum=xor_sum(grid),
                total=total,
            ),
            figure,
            line="total ^=",
            values={"total": total},
        ),
        "zero": Step(
            _(
                "A move changes exactly one number, since no cell can reach its own number. "
                "So from an XOR of 0, every move makes it something else."
            ),
            replace(figure, options=tuple(grid.legal_moves())),
        ),
        "other": Step(
            _(
                "From any other XOR, take a piece with a 1 in the XOR’s highest column. To make "
                "the XOR 0 it needs a smaller number, and it can reach every smaller number."
            ),
            figure,
        ),
    }
    if total:
        numbers = strategy.grundy(grid)
        move = next(
            m for m in strategy.winning_moves(grid) if numbers[m.target] < numbers[m.origin]
        )
        steps["move"] = Step(
            _(
                "Here the piece on {origin} has {number} and needs {number} ⊕ {total} = {needed}. "
                "It finds that on {target}.",
                origin=move.origin,
                number=numbers[move.origin],
                total=total,
                needed=numbers[move.target],
                target=move.target,
            ),
            replace(figure, xor_move=move, hint=move),
        )
    steps["end"] = Step(
        _(
            "When no piece can move, every number is 0 and so is the XOR. The player who keeps "
            "making it 0 therefore makes the last move."
        ),
        figure,
    )
    return chapter_of("xor", _("Adding games"), steps)


def _tell(line: Record[Grid]) -> Step[Grid]:
    before, after = line.positions[-2:]
    if before.several:
        told = PRESENTER.tell_move(before, line.moves[-1], before.to_move.label, analysed=True)
    else:
        told = _(
            "{player} moved to {cell}, whose number is {number}.",
            player=before.to_move,
            cell=after.pieces[0],
            number=strategy.nim_sum(after),
        )
    return Step(told, figures.arriving(_figure(after), line))
