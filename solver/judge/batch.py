"""Judges a program that reads a whole position and prints who wins."""

from collections.abc import Callable

from solver.core.game import Game
from solver.core.position import P, Player
from solver.core.record import Record
from solver.judge.program import Program
from solver.judge.report import Failure, Fault, FaultError


def ask_winner(
    program: Program, game: Game[P], start: P, text: str, justify: Callable[[P], str]
) -> Failure | None:
    """`text` is the start as the program reads it; `justify` says why its winner wins."""
    winner = game.winner(start)
    assert winner is not None
    text += "\n"
    try:
        with program.run(text) as run:
            run.finish()
        words = run.unheard.split()
        if words == [winner.other]:
            outcome = start.outcome()
            raise FaultError(Fault.WRONG_ANSWER, str(outcome.reason) if outcome else justify(start))
        if words != [winner]:
            raise FaultError(Fault.WRONG_ANSWER, _format_advice(words))
    except FaultError as error:
        return Failure(
            error.fault,
            error.notes,
            Record.replay(game, start),
            text,
            expected=winner,
            printed=run.unheard,
            stderr=run.stderr,
        )
    return None


def _format_advice(words: list[str]) -> str:
    if not words:
        return "The program exited without printing an answer."
    if len(words) > 1:
        return "Print one word, First or Second. Prompts and debugging belong on standard error."
    if words[0].capitalize() in tuple(Player):
        return "Capitals count: print exactly First or Second."
    return "The answer must be the word First or the word Second."
