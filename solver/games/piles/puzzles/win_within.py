"""Can First win within k turns? Then do it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from solver.core.formatting import listed
from solver.core.messages import N_, _, ngettext, sentences
from solver.core.options import Settings
from solver.core.position import Player
from solver.core.record import Record
from solver.games.piles import GAME, strategy
from solver.games.piles.presentation.figures import PilesFigure, offered
from solver.games.piles.presentation.presenter import PRESENTER
from solver.games.piles.puzzles.random_piles import PilesKind, after_last_turn, states, tell_line
from solver.games.piles.rules import Piles, PileState
from solver.teaching import move_review
from solver.teaching.presenter import Choice
from solver.teaching.puzzle import (
    PrintedPuzzle,
    Puzzle,
    Scene,
    chosen,
    duel,
    latest_reply,
    only_action,
)

_YES_NO = (Choice("yes", N_("Yes, I’ll do it")), Choice("no", N_("No")))
_TURNS_BY_LEVEL = {1: (1,), 2: (1, 2), 3: (2,)}


class WinWithin(PilesKind):
    name = "within"
    title = N_("Win in time")

    def draw(self, level: int, rng: Random, rules: Settings) -> tuple[Record[Piles]]:
        turns, possible = rng.choice(_TURNS_BY_LEVEL[level]), rng.random() < 0.5
        needed = turns if possible else turns + 1
        state = next(s for s in states(level, rng) if strategy.turns_needed(s) == needed)
        return (Record.replay(GAME, Piles(state, turns)),)

    def is_sound(self, puzzle: Puzzle[Piles]) -> bool:
        piles = puzzle.position
        return super().is_sound(puzzle) and piles.offer is None and piles.turns_left <= 3

    def scene(self, puzzle: Puzzle[Piles], actions: Sequence[str]) -> Scene:
        piles = puzzle.position
        scene = Scene(_question(piles), PilesFigure(piles.state))
        possible = GAME.winner(piles) is Player.FIRST
        if not actions:
            return replace(scene, choices=_YES_NO, right=_YES_NO[not possible].action)
        if chosen(actions[0], _YES_NO) == 1:
            only_action(actions)
            if not possible:
                shown = offered(piles.state, None)
                return replace(scene, figure=shown, feedback=_why(piles.state), correct=True)
            line = Record.replay(GAME, piles).played_out()
            offers = listed(line.moves[::2], "and then")
            feedback = sentences(
                _("First can, by offering {offers}.", offers=offers), tell_line(line)
            )
            return replace(scene, figure=after_last_turn(line), feedback=feedback, correct=False)
        record = duel(GAME, piles, Player.FIRST, actions[1:])
        scene = replace(
            scene,
            prompt=ngettext(
                "You are First. Make two piles equal within {n:,} turn.",
                "You are First. Make two piles equal within {n:,} turns.",
                piles.turns_left,
            ),
            figure=PRESENTER.figure(record, {}, analysed=record.over),
            feedback=latest_reply(PRESENTER, record, Player.FIRST),
        )
        if (outcome := record.position.outcome()) is None:
            return replace(
                scene,
                entry_label=PRESENTER.entry_label(record.position),
                suggestions=PRESENTER.choices(record.position),
                turn=record,
            )
        won = outcome.winner is Player.FIRST
        cause = (
            ""
            if won
            else move_review.decision(PRESENTER, record)
            if possible
            else _why(piles.state)
        )
        return replace(
            scene, feedback=sentences(scene.feedback, outcome.reason, cause), correct=won
        )

    def paper(self, puzzle: Puzzle[Piles]) -> PrintedPuzzle:
        piles = puzzle.position
        state, possible = piles.state, GAME.winner(piles) is Player.FIRST
        offer = strategy.planned_offer(state) if possible else None
        answer = _("Yes: offer {offer}.", offer=offer) if possible else _("No.")
        return PrintedPuzzle(
            sentences(_question(piles), _("If so, give the first offer.")),
            PilesFigure(state),
            sentences(answer, _why(state)),
            offered(state, offer),
        )


def _question(piles: Piles) -> str:
    return ngettext(
        "Can First force two equal piles within {n:,} turn?",
        "Can First force two equal piles within {n:,} turns?",
        piles.turns_left,
    )


def _why(state: PileState) -> str:
    if strategy.is_trap(state):
        return _("First needs 1 turn: the steps are equal and the tallest pile is locked.")
    if strategy.largest_is_locked(state):
        return _(
            "First needs 2 turns: the tallest pile is locked, but the steps must first be made "
            "equal."
        )
    if strategy.has_shortcut(state):
        return _(
            "First needs 2 turns: one offer makes the middle pile equal the tallest, or lifts "
            "the tallest into the trap."
        )
    return _(
        "First needs 3 turns: the tallest pile is open, and no offer makes every reply end in "
        "equal piles or the trap."
    )
