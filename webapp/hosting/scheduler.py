"""Shares one interpreter among requests, so that a quick one never waits for a slow one.

No one can tell from a link what it will cost, so every request starts as a quick one, in one of a
few places. One that goes on for longer gives up its place. From then on it pauses at each
`time_limit.check()` while any request that ranks above it is in hand. The requests of live classes
rank first, and have places of their own, so that they do not queue behind other pages either.
"""

import time
from bisect import bisect
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from threading import Condition, RLock
from typing import Any, TypeVar

from solver.core import time_limit

Result = TypeVar("Result")

# They share one interpreter, so more would only slow each other.
_PLACES_FOR_PAGES, _PLACES_FOR_CLASSES = 2, 2
# Most hold a paused request. Every phone in a class may be waiting for that class's own search.
_THREADS_FOR_PAGES, _THREADS_FOR_CLASSES = 64, 512
# A request's level rises as it uses this much processor. Each level is due this long after it
# began, so that even on a busy server its turn comes.
_SECONDS_USED, _SECONDS_UNTIL_DUE = (0.02, 0.3), (0, 1, 30)
_QUICK, _SLOW = 0, len(_SECONDS_USED)
MOST_SLOW_REQUESTS = 16
# If the process idles for this long, those ahead are blocked, perhaps on a paused request's import.
_SECONDS_OF_IDLING, _IDLE_SHARE = 0.1, 0.1


@dataclass
class _Lane:
    places: int
    most_threads: int
    queued: deque[tuple[Callable[[], Any], Future[Any]]] = field(default_factory=deque)
    running: set["_Request"] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.threads = ThreadPoolExecutor(self.most_threads)

    @property
    def has_a_place(self) -> bool:
        taken = sum(each.level == _QUICK and not each.is_standing_by for each in self.running)
        return taken < self.places and len(self.running) < self.most_threads


class Scheduler:
    def __init__(self) -> None:
        self._pages = _Lane(_PLACES_FOR_PAGES, _THREADS_FOR_PAGES)
        self._classes = _Lane(_PLACES_FOR_CLASSES, _THREADS_FOR_CLASSES)
        self._lanes = (self._classes, self._pages)
        self._lock = RLock()

    @property
    def in_hand(self) -> int:
        """A request counts until its work ends, even if its client has left."""
        return sum(len(lane.queued) + len(lane.running) for lane in self._lanes)

    def submit(self, job: Callable[[], Result], *, is_for_a_class: bool = False) -> Future[Result]:
        """A job that is cancelled while it is queued is never run."""
        future: Future[Result] = Future()
        with self._lock:
            (self._classes if is_for_a_class else self._pages).queued.append((job, future))
            self._fill_places()
        return future

    def close(self) -> None:
        """Drops what is queued, and waits for the rest."""
        with self._lock:
            for lane in self._lanes:
                while lane.queued:
                    lane.queued.pop()[1].cancel()
        for lane in self._lanes:
            lane.threads.shutdown()

    def give_way(self, request: "_Request", seconds_used: float) -> bool:
        if (level := bisect(_SECONDS_USED, seconds_used)) == _QUICK:
            return True
        with self._lock:
            if level > request.level:
                slow = sum(each.level == _SLOW for each in self._running())
                if level == _SLOW and slow >= MOST_SLOW_REQUESTS:
                    return False
                with self.changing():
                    request.level = level
            if time.monotonic() > request.runs_until and not self._wait_to_be_first(request):
                request.runs_until = time.monotonic() + _SECONDS_OF_IDLING
        return True

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For any change that may free a place, or let a paused request go on."""
        with self._lock:
            yield
            self._fill_places()
            if first := self._first():
                first.may_be_first.notify()

    def _wait_to_be_first(self, request: "_Request") -> bool:
        """False if those ahead of it are making no use of the processor."""

        while self._first() is not request:
            before = time.process_time()
            has_waited = not request.may_be_first.wait(_SECONDS_OF_IDLING)
            if has_waited and time.process_time() - before < _SECONDS_OF_IDLING * _IDLE_SHARE:
                return False
        return True

    def _first(self) -> "_Request | None":
        working = (each for each in self._running() if not each.is_standing_by)
        return min(working, key=attrgetter("rank"), default=None)

    def _running(self) -> Iterator["_Request"]:
        return (request for lane in self._lanes for request in lane.running)

    def _fill_places(self) -> None:
        for lane in self._lanes:
            while lane.queued and lane.has_a_place:
                job, future = lane.queued.popleft()
                if future.set_running_or_notify_cancel():
                    request = _Request(self, lane is self._classes, Condition(self._lock))
                    lane.running.add(request)
                    lane.threads.submit(self._run, lane, request, job, future)

    def _run(
        self, lane: _Lane, request: "_Request", job: Callable[[], Result], future: Future[Result]
    ) -> None:
        time_limit.sharing.set(request)
        try:
            try:
                result = job()
            finally:
                with self.changing():
                    lane.running.remove(request)
        except BaseException as error:
            future.set_exception(error)
        else:
            future.set_result(result)


@dataclass(eq=False)
class _Request:
    """A job that has begun, as `solver.core.time_limit` sees it."""

    scheduler: Scheduler
    is_for_a_class: bool
    may_be_first: Condition
    began: float = field(default_factory=time.monotonic)
    level: int = _QUICK
    is_standing_by: bool = False
    # Until then it gives way to no one.
    runs_until: float = 0

    @property
    def rank(self) -> tuple[int, float]:
        """The least goes first. However long a search has waited, it never slows a vote."""
        urgency = self.level if self.is_for_a_class else _SLOW
        return urgency, self.began + _SECONDS_UNTIL_DUE[self.level]

    def give_way(self, seconds_used: float) -> bool:
        return self.scheduler.give_way(self, seconds_used)

    @contextmanager
    def standing_by(self) -> Iterator[None]:
        with self.scheduler.changing():
            self.is_standing_by = True
        try:
            yield
        finally:
            with self.scheduler.changing():
                self.is_standing_by = False
