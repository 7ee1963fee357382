"""What a teacher's buttons do. Each returns the class as it then stands."""

from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from solver.core.messages import Labelled, _
from solver.lessons import voting
from solver.lessons.voting import Tally
from webapp.classroom import answers, marking, rooms
from webapp.classroom.activities import read_offered
from webapp.classroom.answers import Answer, Question
from webapp.classroom.database import transaction
from webapp.classroom.refusals import TooLateError
from webapp.classroom.rooms import Room, Spot
from webapp.classroom.stage import Stage


class Forward(Labelled, Enum):
    """What the clicker does next."""

    BEGIN = auto()
    CALL_BACK = auto()
    SHOW_VOTES = auto()
    PLAY_VOTE = auto()
    TRY_ANSWER = auto()
    SHOW_ANSWER = auto()
    GO_ON = auto()
    VOTE_AGAIN = auto()
    NEXT_SLIDE = auto()
    START_AGAIN = auto()
    END = auto()

    @property
    def label(self) -> str:
        return {
            Forward.BEGIN: _("To the board →"),
            Forward.CALL_BACK: _("Call everyone back →"),
            Forward.SHOW_VOTES: _("Show the votes →"),
            Forward.PLAY_VOTE: _("Play our move →"),
            Forward.TRY_ANSWER: _("Try our answer →"),
            Forward.SHOW_ANSWER: _("Reveal →"),
            Forward.GO_ON: _("Go on →"),
            Forward.VOTE_AGAIN: _("Vote again →"),
            Forward.NEXT_SLIDE: _("Next slide →"),
            Forward.START_AGAIN: _("Play again →"),
            Forward.END: _("End the class →"),
        }[self]


def forward(room: Room, stage: Stage, answered: int) -> Forward:
    if room.is_inviting:
        return Forward.BEGIN
    if room.at_own_pace:
        return Forward.CALL_BACK
    if not stage.is_voted_on:
        return onward(stage)
    if not answered:
        return Forward.SHOW_ANSWER
    if not room.is_revealed:
        return Forward.SHOW_VOTES
    return Forward.PLAY_VOTE if stage.scene.turn else Forward.TRY_ANSWER


def onward(stage: Stage) -> Forward:
    """Where nothing is being voted on."""
    if stage.is_pair_work and stage.slide.takeaway and not stage.attempt.is_over:
        return Forward.SHOW_ANSWER
    if stage.is_pair_work or stage.scene.correct:
        if not stage.is_last:
            return Forward.NEXT_SLIDE
        return Forward.START_AGAIN if stage.number == 1 else Forward.END
    if stage.scene.correct is None:
        return Forward.GO_ON
    # With one of two choices ruled out, a second vote would be no question.
    again = stage.attempt.retried().scene
    has_two_choices = len(again.choices) == 2 and not again.is_marking
    return Forward.SHOW_ANSWER if has_two_choices else Forward.VOTE_AGAIN


def tally(room: Room) -> Tally:
    return _tally(room, Stage.of(room, room.lead))


@lru_cache(32)
def _tally(room: Room, stage: Stage) -> Tally:
    """Every phone wants it at once. A room is another value after each vote."""
    votes = answers.find(room, round=room.lead.round)
    return Tally(stage.scene, [each.actions for each in votes if stage.still_allows(each.actions)])


def reveal(room: Room) -> Room:
    """Ends the voting. Every answer that was acknowledged is in by then."""
    stage = Stage.of(room, room.lead)
    if room.at_own_pace or room.is_revealed or not stage.is_voted_on:
        return room
    question = stage.question
    with transaction():
        answers.close(room, question)
        return rooms.save(replace(room, is_revealed=True, is_inviting=False, has_moved=False))


def close(room: Room) -> Room:
    if room.at_own_pace:
        return set_pace(room, is_own=False)
    stage = Stage.of(room, room.lead)
    attempt = stage.attempt
    if stage.is_voted_on:
        room = reveal(room)
        winner = tally(room).winner
        return _at(room, stage.at(voting.after(attempt, winner) if winner else attempt.helped()))
    match onward(stage):
        case Forward.GO_ON:
            return _at(room, stage.at(attempt.acting(stage.scene.choices[0].action)))
        case Forward.VOTE_AGAIN:
            return _at(room, stage.at(attempt.retried()))
        case Forward.SHOW_ANSWER:
            return _at(
                room, stage.at(attempt.finished() if stage.is_pair_work else attempt.helped())
            )
        case Forward.END:
            return room
    return step(room, 1)


def overrule(room: Room, action: str) -> Room:
    """Plays the teacher's own choice, such as a wrong vote that is worth seeing."""
    stage = Stage.of(room, room.lead)
    if not stage.is_voted_on or stage.scene.is_marking or room.at_own_pace:
        raise TooLateError
    played = stage.at(voting.after(stage.attempt, stage.ballot(action)))
    return _at(room, played, settles=stage.question)


def look(room: Room, stage: Stage) -> Room:
    """Moves the projector's window over a large picture, and asks nothing new."""
    return rooms.save(replace(room, lead=stage.spot(room.lead.round), has_moved=False))


def back(room: Room) -> Room:
    """Asks this question again, or the one before."""
    stage = Stage.of(room, room.lead)
    attempt = stage.attempt
    if room.is_revealed or room.at_own_pace:
        return _at(room, stage)
    if not (attempt.actions or attempt.is_shown):
        return step(room, -1)
    earlier = replace(attempt, actions=attempt.actions[:-1], is_shown=False, hints=0)
    is_marking = earlier.scene.is_marking
    return _at(room, stage.at(attempt.restarted() if is_marking or stage.is_pair_work else earlier))


def step(room: Room, direction: int) -> Room:
    stage = Stage.of(room, room.lead)
    return _at(room, stage.on_slide(stage.number + direction))


def set_pace(room: Room, *, is_own: bool) -> Room:
    if is_own is room.at_own_pace:
        return room
    return _at(room, Stage.of(room, room.lead), at_own_pace=is_own)


def set_switch(room: Room, name: str, is_on: bool) -> Room:
    return rooms.save(replace(room, has_moved=False, **{name: is_on}))  # type: ignore[arg-type]


def end(room: Room) -> Room:
    """Every mark is then shown, so every vote is final, and the projector must show no names."""
    marking.mark_waiting(room)
    with transaction():
        has_votes = bool(answers.find(room, round=room.lead.round, is_vote=True))
        answers.close(room)
        room = replace(room, is_revealed=room.is_revealed or has_votes, has_moved=False)
        return rooms.save(replace(room, has_ended=True, shows_names=False))


def show(room: Room, link: str) -> Room:
    """Another activity, for the same students."""
    activity = read_offered(link)
    spot = Spot(rooms.add_activity(room, activity.link), activity.first)
    return _at(room, Stage.of(room, spot))


def show_answer(room: Room, answer: Answer) -> Room:
    asked = Stage.asking(room, answer.question)
    shown = asked.at(voting.after(asked.attempt, answer.actions))
    return _at(replace(room, first_round=answer.round), shown, after=asked, settles=answer.question)


def _at(
    room: Room,
    stage: Stage,
    after: Stage | None = None,
    *,
    at_own_pace: bool = False,
    settles: Question | None = None,
) -> Room:
    """Opens a new round, once it is known that its screen can be made.

    `settles` is a question whose answer the new screen gives away, so its votes become final.
    """
    stage.scene  # noqa: B018
    # Before the phones hear of it, since they may be about to show their marks.
    marking.mark_waiting(room)
    before, question = after or Stage.of(room, room.lead), stage.question
    is_same_slide = stage.spot()[:2] == before.spot()[:2]
    changed = replace(
        room,
        lead=stage.spot(),
        first_round=room.first_round if stage.attempt.actions else room.lead.round + 1,
        has_moved=is_same_slide and stage.work.goes_on_from(before.work),
        at_own_pace=at_own_pace,
        is_revealed=False,
        is_inviting=False,
        has_ended=False,
    )
    with transaction():
        saved = rooms.save(changed)
        if settles and settles.is_vote:
            answers.close(room, settles)
        if not at_own_pace:
            answers.carry_over(saved, question)
    return saved
