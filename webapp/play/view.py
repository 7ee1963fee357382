"""The play page."""

from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from solver.core.messages import _, sentences
from solver.core.options import Settings
from solver.core.position import Player
from solver.core.record import Record
from solver.teaching import review
from webapp.pictures import Controls
from webapp.play import actions
from webapp.play.history import History, history_view
from webapp.shell.examples import surprise
from webapp.shell.frame import Frame, game_frame
from webapp.shell.hands import Hand, lettered, tags
from webapp.shell.picture import picture
from webapp.shell.setup import Setup, setup_view
from webapp.shell.state import GameState


@dataclass(frozen=True)
class Status:
    headline: str
    # The player whose mark stands beside the headline.
    player: Player
    sentence: str
    standing: str = ""
    hint: str = ""


@dataclass(frozen=True)
class PlayView:
    frame: Frame
    view: Settings
    picture: Markup
    status: Status
    hands: list[Hand]
    history: History
    setup: Setup
    entry_label: str | None
    has_numeric_moves: bool
    playable: bool
    over: bool
    computers_turn: bool
    has_mistakes: bool
    can_undo: bool
    can_redo: bool


def play_view(
    state: GameState, fresh_moves: int = 0, preview: Record[Any] | None = None
) -> PlayView:
    record, view, guide = state.record, state.view, state.coach
    over, waiting = record.over, actions.is_computers_turn(state, record)
    analysed = (view["reveal"] or over) if view["present"] else view["show"]
    live = state.linkable and not over and not waiting
    hands = _hands(state) if live and view["present"] else []
    entry_label = guide.entry_label(record.position) if live else None
    controls = Controls(
        # A typed move is never made by a click on the picture.
        field="move" if state.linkable and not entry_label else None,
        look=view["look"],
        pick=view["pick"],
        tags={} if entry_label else tags(hands),
        movable=state.linkable,
        projected=view["present"],
        fresh_moves=fresh_moves,
        you=_you(state),
    )
    return PlayView(
        frame=game_frame(_("Play"), "play", state),
        view=view,
        picture=picture(guide.figure(preview or record, view, analysed=analysed), controls),
        status=_status(state, analysed),
        hands=hands,
        history=history_view(state, analysed=analysed),
        setup=setup_view(state),
        entry_label=entry_label,
        has_numeric_moves=guide.has_numeric_moves,
        playable=state.linkable,
        over=over,
        computers_turn=waiting,
        has_mistakes=guide.has_mistakes,
        can_undo=actions.next_stop(state, -1) is not None,
        can_redo=actions.next_stop(state, 1) is not None,
    )


def _you(state: GameState) -> Player | None:
    side = state.view["side"]
    return None if side == "both" else Player[side.upper()]


def _hands(state: GameState) -> list[Hand]:
    hands = lettered(state.coach.choices(state.record.position))
    if not state.view["reveal"]:
        return hands
    prospects = {hand: review.prospect(state.record, hand.action) for hand in hands}
    return [
        replace(hand, note=prospect.label, is_good=prospect is review.Prospect.WINS)
        for hand, prospect in prospects.items()
    ]


def _status(state: GameState, analysed: bool) -> Status:
    record, guide, side = state.record, state.coach, state.view["side"]
    position, mover = record.position, record.position.to_move
    standing = guide.standing(position) if analysed and not record.over else ""
    if obstacle := guide.obstacle_to_play(position):
        if analysed and (winner := record.verdicts[-1].winner):
            return Status(_("{winner} wins.", winner=winner), winner, obstacle, standing)
        return Status(_("Who wins?"), mover, obstacle)
    if outcome := position.outcome():
        headline = _result(outcome.winner, side)
        return Status(headline, outcome.winner, str(outcome.reason), review.decision(guide, record))
    sentence = guide.commentary(record, _you(state), analysed=analysed)
    if actions.is_computers_turn(state, record):
        headline = _("The computer is to move, as {player}.", player=mover)
        return Status(headline, mover, sentence, standing)
    if state.view["present"]:
        sentence = sentences(sentence * bool(record.moves), _("Which move would you make?"))
    elif not record.moves:
        sentence = sentences(analysed * surprise(state), sentence)
    if side == "both":
        headline = _("{player} to move.", player=mover)
    else:
        headline = _("Your move. You are {player}.", player=mover)
    return Status(headline, mover, sentence, standing, _hint(state))


def _result(winner: Player, side: str) -> str:
    if side == "both":
        return _("{winner} wins.", winner=winner)
    if winner.lower() == side:
        return _("You win! {winner} wins.", winner=winner)
    return _("You lose. {winner} wins.", winner=winner)


def _hint(state: GameState) -> str:
    position, guide = state.record.position, state.coach
    if not guide.has_mistakes or not state.view["hint"]:
        return ""
    if state.view["hint"] == 1:
        return guide.nudge(position)
    move = guide.name_move(position, state.game.best_move(position))
    if state.record.verdicts[-1].winner is None:
        return _("No move is known to be best. You could try {move}.", move=move)
    return _("A best move: {move}.", move=move)
