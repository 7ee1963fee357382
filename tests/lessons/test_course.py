"""What must hold of every slide. Each lesson's own claims are checked in a file of its name."""

import re
from importlib import import_module

import pytest

from solver.lessons.course import LESSONS
from solver.lessons.lesson import LessonStage
from solver.teaching.tasks.play_moves import BeatTheComputer, ChooseSide, GuidedMove, WhichMove
from tests.games.support import winner_of
from tests.lessons.support import EVERY_SLIDE, right_way, started, strayings

MOST_WORDS = 42
# By the slide that first names each. No earlier slide of the course may use it.
TERMS = {
    r"losing (cell|position)": ("grid", "the_corner"),
    r"winning (cell|position)": ("grid", "one_step_back"),
    "backward induction": ("grid", "colour_it"),
    "stripes": ("letters", "stuck_strings"),
    "invariant": ("letters", "the_last_string"),
    "parity": ("letters", "only_the_ends"),
    r"\btrap": ("piles", "move_the_lock"),
    "period": ("sticks", "find_the_repeat"),
    r"\bNim\b": ("sums", "two_rows"),
    "powers of two": ("sums", "hidden_twins"),
    "XOR": ("sums", "stay_even"),
    "Grundy": ("sums", "number_the_rows"),
    "mex": ("sums", "number_the_rows"),
}
every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
every_slide = pytest.mark.parametrize(("lesson", "number"), EVERY_SLIDE)


def said(attempt):
    return f"{attempt.sentence} {attempt.remark}"


@every_lesson
def test_a_lesson_fills_a_period_and_has_every_stage(lesson):
    slides = [make() for make in lesson.slides]
    stages = [slide.stage for slide in slides]
    assert 10 <= len(slides) <= 15
    assert sum(slide.minutes for slide in slides) == 45
    assert (stages[0], stages[-1], set(stages)) == (
        LessonStage.RULES,
        LessonStage.EXIT,
        set(LessonStage),
    )
    assert (
        stages.index(LessonStage.PROOF)
        < stages.index(LessonStage.UNAIDED)
        < stages.index(LessonStage.CODE)
    )
    assert all(slide.note for slide in slides)
    assert any(slide.links for slide in slides)


@every_slide
def test_the_learner_acts_and_the_right_way_ends_right(lesson, number):
    way = right_way(started(lesson, number))
    assert len(way) > 1
    assert way[-1].scene.correct
    for attempt in way:
        assert 0 < len(said(attempt).split()) <= MOST_WORDS, said(attempt)


@every_slide
def test_a_wrong_answer_is_explained_and_can_be_put_right(lesson, number):
    first = started(lesson, number)
    for end in strayings(first):
        assert 0 < len(said(end).split()) <= MOST_WORDS, said(end)
        if end.scene.correct is False:
            assert first.slide.task.is_marked
            assert first.slide.takeaway not in said(end) or not first.slide.takeaway
            assert right_way(end.retried())[-1].scene.correct


@every_slide
def test_a_game_is_marked_as_search_would_mark_it(lesson, number):
    first = started(lesson, number)
    task = first.slide.task
    position = task.record.position
    if isinstance(task, BeatTheComputer):
        assert task.is_marked == (winner_of(position) is task.side)
    elif isinstance(task, ChooseSide):
        assert task.next_action(()) == winner_of(position).lower()
    elif type(task) in (WhichMove, GuidedMove) and task.is_marked:
        marks = {move: task.scene((move,)).correct for move in position.moves_to_search()}
        assert marks == {m: winner_of(position.play(m)) is position.to_move for m in marks}
        assert set(marks.values()) == {True, False}


@every_lesson
def test_no_position_is_shown_solved_before_it_is_asked_about(lesson):
    told = []
    for number in range(1, len(lesson.slides) + 1):
        first = started(lesson, number)
        task = first.slide.task
        if isinstance(task, ChooseSide | WhichMove):
            assert task.record.position not in told
        told.append(task.record.position)
        # Of two slides on one position, a game with nothing revealed may come first.
        if not task.is_marked:
            told.pop()


def test_a_term_is_named_only_after_it_has_been_met():
    unnamed = dict(TERMS)
    for lesson in LESSONS.values():
        for number, make in enumerate(lesson.slides, 1):
            first = started(lesson, number)
            *before, done = right_way(first)
            wrong = [end for end in strayings(first) if not end.scene.correct]
            early = " ".join([first.slide.title, *first.all_hints, *map(said, before + wrong)])
            for term, place in list(unnamed.items()):
                assert not re.search(term, early, re.IGNORECASE), (term, make.__name__)
                is_named = bool(re.search(term, said(done), re.IGNORECASE))
                assert is_named == (place == (lesson.name, make.__name__)), (term, make.__name__)
                if is_named:
                    del unnamed[term]
    assert not unnamed


@every_lesson
def test_every_slide_has_a_check_of_its_claims(lesson):
    checks = vars(import_module(f"tests.lessons.test_{lesson.name}"))
    makers = (*lesson.slides, *lesson.homework)
    assert [make.__name__ for make in makers if f"test_{make.__name__}" not in checks] == []
