"""The judge's side of the interactive protocol: one game against a program."""

import re

from solver.core.errors import InputError
from solver.core.formatting import quoted
from solver.core.position import Player
from solver.core.record import Record
from solver.games.piles import GAME
from solver.games.piles.contest import failure_advice
from solver.games.piles.rules import Piles
from solver.judge.program import Program
from solver.judge.report import DialogueLine, Failure, Fault, FaultError
from solver.judge.silent_program import diagnose_silence

Replies = tuple[str, ...]

EXHAUSTED_TURNS = 4
_WON, _LOST = "0", "-1"
_SECONDS_TO_LEAVE = 0.3
# Stricter than the rules, which read 1e9 and 1,000 as a person means them.
_INTEGER = re.compile(r"-?[0-9]+")


class Dialogue:
    """The judge opens with the planned replies, and notes the alternatives to those that follow."""

    def __init__(self, start: Piles, planned: Replies = ()) -> None:
        self.untried: list[Replies] = []
        self._planned = planned
        self._record = Record.replay(GAME, start)
        self._input = GAME.write(start).input
        self._transcript: list[DialogueLine] = []

    def hold(self, program: Program) -> Failure | None:
        self._program = program
        with program.run() as self._run:
            try:
                self._say(self._input)
                if self._hear_side() is Player.FIRST:
                    self._defend()
                else:
                    self._attack()
            except FaultError as error:
                return Failure(
                    error.fault,
                    error.notes,
                    self._record,
                    f"{self._input}\n",
                    transcript=tuple(self._transcript),
                    stderr=error.stderr,
                )
        return None

    def _hear_side(self) -> Player:
        word = self._hear("First or Second")
        if word not in tuple(Player):
            note = f"The first word must be exactly First or Second, not {quoted(word)}."
            raise self._dismiss(Fault.BROKEN_PROTOCOL, note)
        return Player(word)

    def _defend(self) -> None:
        while True:
            self._hear_move("an offer", Fault.ILLEGAL_OFFER)
            piles = self._record.position
            safe = [pile for pile in piles.moves_to_search() if not piles.play(pile).state.collided]
            if not safe:
                self._concede()
                return
            reply = self._choose(safe)
            self._record = self._record.play(reply)
            if self._record.over:
                raise self._dismiss(Fault.LOST, *failure_advice.on_running_out(self._record))
            self._say(reply, self._state())

    def _choose(self, safe: list[str]) -> str:
        made = self._record.moves[1::2]
        if len(made) < len(self._planned):
            # A program that plays at random may have made the planned reply unsafe this time.
            return self._planned[len(made)] if self._planned[len(made)] in safe else safe[0]
        if len(made) < EXHAUSTED_TURNS:
            self.untried += [(*made, pile) for pile in reversed(safe[1:])]
            return safe[0]
        return GAME.best_move(self._record.position)

    def _concede(self) -> None:
        self._say(_WON, "no pile is safe: the program has won")
        reminder = f"It had won. A program must exit as soon as it reads {_WON}."
        try:
            self._run.finish()
        except FaultError as error:
            raise FaultError(error.fault, *error.notes, reminder, stderr=error.stderr) from error
        if extra := self._run.unheard.split():
            self._transcript.append(DialogueLine("program", extra[0]))
            raise FaultError(Fault.BROKEN_PROTOCOL, "The program printed too much.", reminder)

    def _attack(self) -> None:
        while not (outcome := self._record.position.outcome()):
            offer = GAME.best_move(self._record.position)
            self._record = self._record.play(offer)
            self._say(offer)
            self._hear_move("a pile number", Fault.ILLEGAL_REPLY)
            self._transcript[-1] = DialogueLine("program", self._transcript[-1].text, self._state())
        raise self._dismiss(Fault.LOST, f"{outcome.reason} {failure_advice.ON_PLAYING_SECOND}")

    def _hear_move(self, wanted: str, fault: Fault) -> None:
        word = self._hear(wanted)
        if not _INTEGER.fullmatch(word):
            note = f"The judge expected {wanted} in plain digits, and read {quoted(word)}."
            raise self._dismiss(fault, note)
        try:
            self._record = self._record.play(word)
        except InputError as error:
            hints = failure_advice.on_illegal_move(self._record.position, word)
            raise self._dismiss(fault, str(error), *hints) from error

    def _hear(self, wanted: str) -> str:
        try:
            word = self._run.hear()
        except FaultError as error:
            if error.fault is Fault.TIME_OUT:
                raise diagnose_silence(
                    self._program, self._run, self._transcript, wanted, error
                ) from error
            raise
        if word is None:
            note = f"The program exited while the judge was waiting for {wanted}."
            hints = failure_advice.on_leaving(self._record)
            raise FaultError(Fault.EARLY_EXIT, note, *hints, stderr=self._run.stderr)
        self._transcript.append(DialogueLine("program", word))
        return word

    def _say(self, line: str, aside: str = "") -> None:
        self._transcript.append(DialogueLine("judge", line, aside))
        self._run.say(line)

    def _dismiss(self, fault: Fault, *notes: str) -> FaultError:
        self._say(_LOST)
        self._run.close_input()
        self._run.linger(_SECONDS_TO_LEAVE)
        return FaultError(fault, *notes)

    def _state(self) -> str:
        return failure_advice.describe(self._record.position)
