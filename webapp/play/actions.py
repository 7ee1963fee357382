"""What the play page's buttons do to a game."""

from collections.abc import Callable
from random import Random
from typing import Any

from solver.core.errors import InputError
from solver.core.messages import _
from solver.core.record import Record
from solver.teaching import opponent
from webapp.shell import links
from webapp.shell.links import Fields, GameLink
from webapp.shell.state import GameState
from webapp.shell.typed_move import leaves_the_move, move_in_blanks


def is_computers_turn(state: GameState, record: Record[Any]) -> bool:
    side = state.view["side"]
    return side not in ("both", record.position.to_move.lower()) and not record.over


def act(state: GameState, form: Fields) -> GameState:
    """The state after one submitted button."""
    if not leaves_the_move(form):
        if "move" in form:
            return _move(state, form["move"])
        if move := move_in_blanks(state.presenter, state.record.position, form):
            return _move(state, move)
    if "at" in form:
        made = len(state.link.line.moves)
        return _at(state, links.read_number(form, "at", range(made + 1), made))
    changed = state.changed_by(form)
    if (side := changed.view["side"]) not in (state.view["side"], "both"):
        # The moves so far, and any result, belong to those who made them.
        return with_computer_reply(state.starting_at(state.link.line.start).viewing(side=side))
    if changed.link is not state.link:
        return with_computer_reply(changed)
    return _COMMANDS.get(form.get("do", ""), lambda same: same)(changed)


def with_computer_reply(state: GameState) -> GameState:
    """With the computer's move, if one is due."""
    record = state.record
    if not state.linkable or not is_computers_turn(state, record):
        return state
    fallible = state.view["opponent"] == "fallible"
    choose = opponent.fallible_move if fallible else opponent.perfect_move
    replied = GameLink.of(record.play(choose(state.presenter, record.position, Random())))
    return state.moved_to(replied).viewing(replaced=state.view["replaced"])


def moves_since(before: GameState, state: GameState) -> int:
    """How many moves have just been made: one and its reply at most, and none after a jump."""
    old, new = before.record, state.record
    made = len(new.moves) - len(old.moves)
    goes_on = new.start == old.start and new.moves[: len(old.moves)] == old.moves
    return made if goes_on and made <= 2 else 0


def _move(state: GameState, move: str) -> GameState:
    if is_computers_turn(state, state.record):
        raise InputError(_("It is the computer’s move. Let it move first."))
    return with_computer_reply(state.moved_to(GameLink.of(state.record.play(move))))


def _best_move(state: GameState) -> GameState:
    record = state.record
    if record.over:
        return state
    best = state.game.best_move(record.position)
    return with_computer_reply(state.moved_to(GameLink.of(record.play(best))))


def _restart(state: GameState) -> GameState:
    return with_computer_reply(state.moved_to(GameLink.of(state.link.line.until(0))))


def _at(state: GameState, cursor: int) -> GameState:
    return state.moved_to(GameLink(state.link.line, cursor))


def next_stop(state: GameState, direction: int) -> int | None:
    """The nearest point of the line, back or forwards, at which a person is to move."""
    line, cursor = state.link.line, state.link.cursor + direction
    while 0 <= cursor <= len(line.moves):
        if cursor == len(line.moves) or not is_computers_turn(state, line.until(cursor)):
            return cursor
        cursor += direction
    return None


def _step(state: GameState, direction: int) -> GameState:
    cursor = next_stop(state, direction)
    return state if cursor is None else _at(state, cursor)


def _forward(state: GameState) -> GameState:
    """A clicker's one forward button: reveal the answers, then play the best."""
    if state.record.over:
        return _restart(state)
    if is_computers_turn(state, state.record):
        return with_computer_reply(state)
    return _best_move(state) if state.view["reveal"] else state.viewing(reveal=True)


def _back(state: GameState) -> GameState:
    return state.viewing(reveal=False) if state.view["reveal"] else _step(state, -1)


_COMMANDS: dict[str, Callable[[GameState], GameState]] = {
    "best": _best_move,
    "computer": with_computer_reply,
    "undo": lambda state: _step(state, -1),
    "redo": lambda state: _step(state, 1),
    "restart": _restart,
    "again": _restart,
    "hint": lambda state: state.viewing(hint=min(state.view["hint"] + 1, 2)),
    "forward": _forward,
    "back": _back,
}
