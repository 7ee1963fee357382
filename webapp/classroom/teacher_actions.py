"""What a teacher's buttons do. Each returns the class as it then stands."""

from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from solver.core.messages import Labelled, _
from solver.lessons import voting
from solver.lessons.voting import VoteCount
from webapp.classroom import answers, marking, rooms
from webapp.classroom.activities import read_offered
from webapp.classroom.answers import AskedQuestion, StoredAnswer
from webapp.classroom.current_slide import ClassSlide
from webapp.classroom.database import transaction
from webapp.classroom.refusals import TooLateError
from webapp.classroom.rooms import ClassState, Room


class NextAction(Labelled, Enum):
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
            NextAction.BEGIN: _("To the board →"),
            NextAction.CALL_BACK: _("Call everyone back →"),
            NextAction.SHOW_VOTES: _("Show the votes →"),
            NextAction.PLAY_VOTE: _("Play our move →"),
            NextAction.TRY_ANSWER: _("Try our answer →"),
            NextAction.SHOW_ANSWER: _("Reveal →"),
            NextAction.GO_ON: _("Go on →"),
            NextAction.VOTE_AGAIN: _("Vote again →"),
            NextAction.NEXT_SLIDE: _("Next slide →"),
            NextAction.START_AGAIN: _("Play again →"),
            NextAction.END: _("End the class →"),
        }[self]


def forward(room: Room, class_slide: ClassSlide, answered: int) -> NextAction:
    if room.is_inviting:
        return NextAction.BEGIN
    if room.at_own_pace:
        return NextAction.CALL_BACK
    if not class_slide.is_voted_on:
        return onward(class_slide)
    if not answered:
        return NextAction.SHOW_ANSWER
    if not room.is_revealed:
        return NextAction.SHOW_VOTES
    return NextAction.PLAY_VOTE if class_slide.scene.turn else NextAction.TRY_ANSWER


def onward(class_slide: ClassSlide) -> NextAction:
    """Where nothing is being voted on."""
    if class_slide.is_pair_work and class_slide.slide.takeaway and not class_slide.attempt.is_over:
        return NextAction.SHOW_ANSWER
    if class_slide.is_pair_work or class_slide.scene.correct:
        if not class_slide.is_last:
            return NextAction.NEXT_SLIDE
        return NextAction.START_AGAIN if class_slide.number == 1 else NextAction.END
    if class_slide.scene.correct is None:
        return NextAction.GO_ON
    # With one of two choices ruled out, a second vote would be no question.
    again = class_slide.attempt.retried().scene
    has_two_choices = len(again.choices) == 2 and not again.is_marking
    return NextAction.SHOW_ANSWER if has_two_choices else NextAction.VOTE_AGAIN


def tally(room: Room) -> VoteCount:
    return _tally(room, ClassSlide.of(room, room.lead))


@lru_cache(32)
def _tally(room: Room, class_slide: ClassSlide) -> VoteCount:
    """Every phone wants it at once. A room is another value after each vote."""
    votes = answers.find(room, round=room.lead.round)
    return VoteCount(
        class_slide.scene,
        [each.actions for each in votes if class_slide.still_allows(each.actions)],
    )


def reveal(room: Room) -> Room:
    """Ends the voting. Every answer that was acknowledged is in by then."""
    class_slide = ClassSlide.of(room, room.lead)
    if room.at_own_pace or room.is_revealed or not class_slide.is_voted_on:
        return room
    question = class_slide.question
    with transaction():
        answers.close(room, question)
        return rooms.save(replace(room, is_revealed=True, is_inviting=False, has_moved=False))


def close(room: Room) -> Room:
    if room.at_own_pace:
        return set_pace(room, is_own=False)
    class_slide = ClassSlide.of(room, room.lead)
    attempt = class_slide.attempt
    if class_slide.is_voted_on:
        room = reveal(room)
        winner = tally(room).winner
        return _at(
            room, class_slide.at(voting.after(attempt, winner) if winner else attempt.helped())
        )
    match onward(class_slide):
        case NextAction.GO_ON:
            return _at(room, class_slide.at(attempt.acting(class_slide.scene.choices[0].action)))
        case NextAction.VOTE_AGAIN:
            return _at(room, class_slide.at(attempt.retried()))
        case NextAction.SHOW_ANSWER:
            return _at(
                room,
                class_slide.at(
                    attempt.finished() if class_slide.is_pair_work else attempt.helped()
                ),
            )
        case NextAction.END:
            return room
    return step(room, 1)


def overrule(room: Room, action: str) -> Room:
    """Plays the teacher's own choice, such as a wrong vote that is worth seeing."""
    class_slide = ClassSlide.of(room, room.lead)
    if not class_slide.is_voted_on or class_slide.scene.is_marking or room.at_own_pace:
        raise TooLateError
    played = class_slide.at(voting.after(class_slide.attempt, class_slide.ballot(action)))
    return _at(room, played, settles=class_slide.question)


def look(room: Room, class_slide: ClassSlide) -> Room:
    """Moves the projector's window over a large picture, and asks nothing new."""
    return rooms.save(replace(room, lead=class_slide.class_state(room.lead.round), has_moved=False))


def back(room: Room) -> Room:
    """Asks this question again, or the one before."""
    class_slide = ClassSlide.of(room, room.lead)
    attempt = class_slide.attempt
    if room.is_revealed or room.at_own_pace:
        return _at(room, class_slide)
    if not (attempt.actions or attempt.is_shown):
        return step(room, -1)
    earlier = replace(attempt, actions=attempt.actions[:-1], is_shown=False, hints=0)
    is_marking = earlier.scene.is_marking
    return _at(
        room,
        class_slide.at(attempt.restarted() if is_marking or class_slide.is_pair_work else earlier),
    )


def step(room: Room, direction: int) -> Room:
    class_slide = ClassSlide.of(room, room.lead)
    return _at(room, class_slide.on_slide(class_slide.number + direction))


def set_pace(room: Room, *, is_own: bool) -> Room:
    if is_own is room.at_own_pace:
        return room
    return _at(room, ClassSlide.of(room, room.lead), at_own_pace=is_own)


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
    class_state = ClassState(rooms.add_activity(room, activity.link), activity.first)
    return _at(room, ClassSlide.of(room, class_state))


def show_answer(room: Room, answer: StoredAnswer) -> Room:
    asked = ClassSlide.asking(room, answer.question)
    shown = asked.at(voting.after(asked.attempt, answer.actions))
    return _at(replace(room, first_round=answer.round), shown, after=asked, settles=answer.question)


def _at(
    room: Room,
    class_slide: ClassSlide,
    after: ClassSlide | None = None,
    *,
    at_own_pace: bool = False,
    settles: AskedQuestion | None = None,
) -> Room:
    """Opens a new round, once it is known that its screen can be made.

    `settles` is a question whose answer the new screen gives away, so its votes become final.
    """
    class_slide.scene  # noqa: B018
    # Before the phones hear of it, since they may be about to show their marks.
    marking.mark_waiting(room)
    before, question = after or ClassSlide.of(room, room.lead), class_slide.question
    is_same_slide = class_slide.class_state()[:2] == before.class_state()[:2]
    changed = replace(
        room,
        lead=class_slide.class_state(),
        first_round=room.first_round if class_slide.attempt.actions else room.lead.round + 1,
        has_moved=is_same_slide and class_slide.work.goes_on_from(before.work),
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
