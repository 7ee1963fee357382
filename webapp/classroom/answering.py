"""What a student's buttons do: vote on the teacher's question, or work alone."""

from solver.core.messages import _
from solver.lessons import voting
from solver.teaching.puzzle import SUBMIT
from webapp.classroom import answers, students
from webapp.classroom.answers import Answer
from webapp.classroom.refusals import ClassError, RepeatError, TooLateError
from webapp.classroom.rooms import Room, Spot
from webapp.classroom.stage import Stage
from webapp.classroom.students import Student
from webapp.shell.links import Fields

_STEPS = {"next": 1, "previous": -1}


def spot_of(room: Room, student: Student) -> Spot:
    """Set to work alone, students go on from where they had got to, unless the class is further."""
    lead, own, draft = room.lead, student.own, student.draft
    if not room.at_own_pace:
        return draft if draft and draft.round >= lead.round and not room.is_revealed else lead
    if own and own.round > lead.round:
        return own
    if own and own.activity == lead.activity and own.slide >= lead.slide:
        return own._replace(round=lead.round)
    return lead._replace(attempt="")


def works_alone(room: Room, stage: Stage) -> bool:
    return room.at_own_pace or stage.is_pair_work


def may_see_answer(room: Room, student: Student, stage: Stage) -> bool:
    """Only after a try of their own, which is what the teacher's table shows."""
    wanted = {"student": student.id, "activity": stage.source.activity, "slide": stage.number}
    return bool(answers.find(room, is_vote=False, **wanted))


def act(room: Room, student: Student, round_: int, form: Fields) -> bool:
    """Returns whether something happened on the student's own board."""
    spot = spot_of(room, student)
    if room.has_ended:
        raise ClassError(_("This class has ended."))
    if room.is_paused:
        raise ClassError(_("The teacher has paused the class."))
    if room.lead.round <= round_ < spot.round:
        raise RepeatError
    if round_ != spot.round or room.is_revealed:
        raise TooLateError
    before = Stage.of(room, spot)
    stage = before.with_work(before.work.drafting(form))
    action = stage.work.action_in(form, "answer")
    if not works_alone(room, stage):
        _vote(room, student, stage, action, form)
        return False
    after, answer = _alone(room, student, stage, action, form)
    students.record(room, student, after.spot(), answer and answer._replace(round=round_))
    return after.number == before.number and after.work.goes_on_from(before.work)


def _vote(room: Room, student: Student, stage: Stage, action: str | None, form: Fields) -> None:
    round_, answer = room.lead.round, None
    if action is None:
        stage = stage.with_work(stage.work.viewing(form))
    elif not stage.is_voted_on:
        raise ClassError(_("There is nothing to vote on just now."))
    elif stage.scene.is_marking and action != SUBMIT.action:
        # A mark sent twice would undo itself, so the page says how many it has seen.
        if form.get("marks", seen := str(len(stage.attempt.actions))) != seen:
            raise RepeatError
        stage = stage.at(stage.attempt.acting(action))
    else:
        question = Stage.of(room, room.lead).question
        answer = Answer(
            student.id, round_, question, stage.ballot(action), needs_mark=True, is_open=True
        )
        stage = stage.with_work(stage.work.viewing({"pick": ""}))
    students.record(room, student, stage.spot(round_), answer)


def _alone(
    room: Room, student: Student, stage: Stage, action: str | None, form: Fields
) -> tuple[Stage, Answer | None]:
    command = form.get("do", "")
    if action is None:
        if command in _STEPS and room.at_own_pace:
            return stage.on_slide(stage.number + _STEPS[command]), None
        if command == "show" and not may_see_answer(room, student, stage):
            raise ClassError(_("Have a try first."))
        after = stage.with_work(stage.work.changed_by(form))
        if after.scene.correct and not stage.scene.correct:
            # Being shown the answer finishes the slide, but earns no mark.
            return after, Answer(student.id, 0, stage.whole_slide, ())
        return after, None
    after = stage.at(stage.attempt.acting(action))
    return after, _result(student, stage, action, after)


def _result(student: Student, stage: Stage, action: str, after: Stage) -> Answer | None:
    """A whole attempt is one answer, which is wrong from its first mistake on."""
    is_marking = stage.scene.is_marking
    if is_marking and action != SUBMIT.action:
        return None
    answer = stage.ballot(action)
    actions = answer if is_marking else (*stage.attempt.actions, *answer)
    attempt = Answer(student.id, 0, stage.whole_slide, actions)
    if _is_mistake(stage, action, after):
        return attempt._replace(is_right=False)
    if after.scene.correct:
        return attempt._replace(is_right=stage.slide.task.is_marked or None)
    return None


def _is_mistake(stage: Stage, action: str, after: Stage) -> bool:
    """The task is to finish the slide, so a slow move is no mistake unless it ends the attempt."""
    last = (action,) if stage.scene.is_marking else stage.ballot(action)
    if stage.mark(last) is not False or stage.scene.slipped:
        return False
    return after.scene.correct is False or not voting.is_only_slow(stage.attempt, last)
