"""Searches that requests share, so that a class which opens one position needs one search."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from threading import Event, Lock
from typing import Generic

from solver.core import time_limit
from solver.core.time_limit import OutOfTimeError, Result, Steps

# Each may hold as much memory as a whole search.
_STOPPED_KEPT = 2


@dataclass
class _Search(Generic[Result]):
    steps: Steps[Result]
    is_worth_keeping: bool
    has_ended: Event = field(default_factory=Event)
    result: Result | None = None
    was_stopped: bool = False


class SharedSearches(Generic[Result]):
    """A search that one request could not finish is kept, and the next one goes on with it."""

    def __init__(self) -> None:
        self._running: dict[Hashable, _Search[Result]] = {}
        self._stopped: dict[Hashable, Steps[Result]] = {}
        # Only for those two, and never held during a search.
        self._lock = Lock()

    def result(self, key: Hashable, steps: Steps[Result]) -> Result:
        """The steps are taken unless a search with this key has already begun."""
        with self._lock:
            stopped = self._stopped.pop(key, None)
            search = _Search(stopped or steps, is_worth_keeping=stopped is not None)
            running = self._running.setdefault(key, search)
        if running is search:
            return self._run(key, search)
        with time_limit.standing_by():
            running.has_ended.wait()
        if running.was_stopped:
            raise OutOfTimeError
        # After a mistake in the rules, each request meets it for itself, in its own language.
        return self.result(key, steps) if running.result is None else running.result

    def _run(self, key: Hashable, search: _Search[Result]) -> Result:
        try:
            search.result = result = time_limit.search(search.steps)
        except OutOfTimeError:
            search.was_stopped = True
            # A request's later searches have only a moment each, and must not push this one out.
            search.is_worth_keeping |= time_limit.notes().setdefault(self, key) == key
            raise
        finally:
            with self._lock:
                del self._running[key]
                # If the error went through its steps, they cannot go on.
                if search.is_worth_keeping and getattr(search.steps, "gi_suspended", False):
                    kept = [*self._stopped.items(), (key, search.steps)]
                    self._stopped = dict(kept[-_STOPPED_KEPT:])
            search.has_ended.set()
        return result
