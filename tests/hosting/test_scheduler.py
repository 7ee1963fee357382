"""Each job tells the scheduler how much processor it has used, so nothing here is timed."""

import time
from contextlib import closing
from threading import Event, Lock

import pytest

from solver.core import time_limit
from webapp.hosting.scheduler import MOST_SLOW_REQUESTS, Scheduler

SLOW = 1


@pytest.fixture
def scheduler():
    with closing(Scheduler()) as scheduler:
        yield scheduler


@pytest.fixture
def released(scheduler):
    event = Event()
    yield event
    event.set()


def give_way(seconds_used):
    return time_limit.sharing.get().give_way(seconds_used)


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.mark.parametrize("is_for_a_class", [False, True])
def test_slow_requests_leave_their_places(scheduler, released, is_for_a_class):
    def slow():
        while not released.is_set():
            give_way(SLOW)

    jobs = [scheduler.submit(slow, is_for_a_class=is_for_a_class) for _ in range(8)]
    assert scheduler.submit(lambda: "vote", is_for_a_class=is_for_a_class).result(10) == "vote"
    assert not any(job.done() for job in jobs)


@pytest.mark.parametrize(("is_for_a_class", "until_due"), [(False, (0, 1, 30)), (True, (0, 0, 0))])
def test_a_slow_request_pauses_for_a_quick_one_and_even_when_overdue_for_a_vote(
    scheduler, released, monkeypatch, is_for_a_class, until_due
):
    monkeypatch.setattr("webapp.hosting.scheduler._SECONDS_UNTIL_DUE", until_due)
    monkeypatch.setattr("webapp.hosting.scheduler._SECONDS_OF_IDLING", 60)
    rounds = []

    def slow():
        while not released.is_set():
            give_way(SLOW)
            rounds.append(None)

    def quick():
        before = len(rounds)
        time.sleep(0.05)
        return len(rounds) - before

    scheduler.submit(slow)
    until(lambda: rounds)
    assert scheduler.submit(quick, is_for_a_class=is_for_a_class).result(10) <= 1
    paused_at = len(rounds)
    until(lambda: len(rounds) > paused_at + 1)


def test_a_paused_request_goes_on_if_a_quick_one_needs_its_lock(scheduler):
    lock, has_lock, is_wanted = Lock(), Event(), Event()

    def slow():
        with lock:
            has_lock.set()
            is_wanted.wait(10)
            give_way(SLOW)

    def quick():
        has_lock.wait(10)
        is_wanted.set()
        return lock.acquire(timeout=10)

    scheduler.submit(slow)
    assert scheduler.submit(quick).result(20)


def test_requests_that_wait_for_a_shared_search_take_no_place(scheduler, released):
    def waiting():
        with time_limit.standing_by():
            released.wait(10)

    jobs = [scheduler.submit(waiting) for _ in range(30)]
    assert scheduler.submit(lambda: give_way(SLOW)).result(5)
    assert not any(job.done() for job in jobs)


def test_past_the_limit_of_slow_requests_the_next_is_told_to_stop(scheduler, released):
    answers = []

    def slow():
        answers.append(give_way(SLOW))
        with time_limit.standing_by():
            released.wait(10)

    for _ in range(MOST_SLOW_REQUESTS + 2):
        scheduler.submit(slow)
    until(lambda: len(answers) == MOST_SLOW_REQUESTS + 2)
    assert answers.count(False) == 2


def test_a_queued_job_is_dropped_if_its_client_leaves_and_an_error_frees_a_place(
    scheduler, released
):
    ran = []
    failing = [scheduler.submit(lambda: released.wait(10) / 0) for _ in range(9)]
    assert scheduler.submit(lambda: ran.append("left")).cancel()
    released.set()
    scheduler.submit(lambda: ran.append("stayed")).result(10)
    assert all(isinstance(job.exception(10), ZeroDivisionError) for job in failing)
    assert (ran, scheduler.in_hand) == (["stayed"], 0)
