"""Starts a program so that it, and every process that it starts, can be ended."""

import ctypes
import os
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO, Any

import psutil

_PR_SET_CHILD_SUBREAPER = 36
# A process that cannot be killed, such as another user's, must not hold up the check.
_SECONDS_TO_DIE = 2.0
_SECONDS_WATCHED = 0.2
_BUSY_SHARE = 0.1


class ProcessGroup:
    """The descendants of this process, other than those that it had already."""

    def __init__(self) -> None:
        self._strangers = set(psutil.Process().children())
        self._leader: Popen[bytes] | None = None
        self._end_group: Callable[[], None] | None = None
        _adopt_orphans(True)

    def start(self, command: Sequence[str], stdin: IO[bytes] | int) -> "Popen[bytes]":
        # The contest does not set this, and it would hide a missing flush.
        environment = {name: os.environ[name] for name in os.environ if name != "PYTHONUNBUFFERED"}
        options: dict[str, Any] = {"stdin": stdin, "stdout": PIPE, "stderr": PIPE, "bufsize": 0}
        if sys.platform == "win32":
            from solver.judge import windows_job

            leader = Popen(command, env=environment, creationflags=windows_job.FLAGS, **options)
            self._end_group = windows_job.confine(leader.pid)
        else:
            leader = Popen(command, env=environment, start_new_session=True, **options)
            self._end_group = lambda: os.killpg(leader.pid, signal.SIGKILL)
        self._leader = leader
        return leader

    def end(self) -> None:
        # Listed first: outside Linux, a child that left the group is lost once its parent dies.
        members = self._members()
        end_group, self._end_group = self._end_group, None
        if end_group:
            with suppress(OSError):
                end_group()
        deadline = time.monotonic() + _SECONDS_TO_DIE
        while members and time.monotonic() < deadline:
            for member in members:
                with suppress(psutil.Error):
                    member.kill()
                    # The leader's exit status is for its Popen to collect.
                    if self._leader is None or member.pid != self._leader.pid:
                        member.wait(0)
            time.sleep(0.001)
            if self._leader:
                self._leader.poll()
            members = self._members()

    def close(self) -> None:
        self.end()
        _adopt_orphans(False)

    def is_busy(self) -> bool:
        """Whether any member is computing, as opposed to waiting. Takes a moment to tell."""
        busy, before = False, self._processor_seconds()
        time.sleep(_SECONDS_WATCHED)
        if sys.platform == "linux":
            # On a crowded machine a busy process may get no time, but Linux shows that it wants it.
            for member in self._members():
                with suppress(psutil.Error):
                    busy |= member.status() == psutil.STATUS_RUNNING
        return busy or self._processor_seconds() - before > _BUSY_SHARE * _SECONDS_WATCHED

    def _processor_seconds(self) -> float:
        seconds = 0.0
        for member in self._members():
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:2])
        return seconds

    def _members(self) -> list[psutil.Process]:
        members = [child for child in psutil.Process().children() if child not in self._strangers]
        for child in members.copy():
            with suppress(psutil.Error):
                members += child.children(recursive=True)
        return members


def _adopt_orphans(adopt: bool) -> None:
    """Makes a process whose parent has gone a child of this one, so that it can still be found."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (adopt, 0, 0, 0)))
