"""Crashes, endless output and stray children never hang a check or outlive it."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from solver.judge.report import Fault
from solver.judge.run import describe_status
from tests.judge.support import PATIENT, attempt, check, code, script
from tests.programs import posix_only


def survivors(listing):
    pids = list(map(int, listing.read_text().split()))
    assert len(pids) == 3
    return list(filter(psutil.pid_exists, pids))


@pytest.mark.parametrize("name", ["grid", "piles"])
def test_a_crash_shows_its_status_and_last_words(name):
    result = check(name, code("print([][0])"))
    assert result.status == 1
    assert "Crash on" in result.prose
    assert "IndexError" in result.prose
    assert "status 1" in result.prose


@posix_only
def test_a_signal_is_a_crash_even_after_the_right_answer():
    command = code("import os", "print('Second', flush=True)", "os.kill(os.getpid(), 9)")
    failure = attempt("letters", command, "aba")
    assert failure.fault is Fault.CRASH
    assert "SIGKILL" in failure.notes[0]


def test_statuses_are_written_as_people_know_them():
    assert "bad index" in describe_status(-signal.SIGSEGV)
    assert "0xC0000005" in describe_status(0xC0000005)


@pytest.mark.parametrize(
    ("name", "printed"),
    [("letters", r"'First\n' * 99"), ("piles", "'7' * 999"), ("piles", "' ' * 999")],
)
def test_endless_output_is_cut_short(name, printed):
    result = check(name, code(f"while True: print({printed}, end='')"))
    assert result.status == 1
    assert "Too much output" in result.prose
    assert len(result.stdout) < 2000


def test_endless_standard_error_is_a_time_out():
    command = code("import sys", "while True: sys.stderr.write('x' * 999)")
    failure = attempt("letters", command, "aba", time_limit=0.3)
    assert failure.fault is Fault.TIME_OUT
    assert len(failure.stderr) < 10_000


def test_output_cannot_garble_the_terminal():
    result = check("letters", code("import os", r"os.write(1, b'\x1b[2J\xff\x07')"))
    assert "Printed <U+001B>[2J\ufffd<U+0007>" in result.prose


def test_children_left_behind_are_ended_and_others_are_not(tmp_path):
    listing = tmp_path / "pids"
    with subprocess.Popen(code("input()"), stdin=subprocess.PIPE) as bystander:
        assert attempt("letters", script("leaves_children", listing), "aba") is None
        bystander.communicate(b"\n")
    assert bystander.returncode == 0
    assert survivors(listing) == []


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_check_says_one_line_and_leaves_nothing(name, tmp_path):
    listing, number = tmp_path / "pids", signal.Signals[name]
    # A test run in the background inherits these signals as ignored.
    start = f"import signal, webapp.cli; signal.signal({number}, signal.SIG_DFL); webapp.cli.main()"
    arguments = ["check", "letters", "--time-limit", str(PATIENT), "--"]
    command = [sys.executable, "-c", start, *arguments, *script("leaves_children", listing, "hang")]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as judge:
        while not listing.exists():
            assert judge.poll() is None
            time.sleep(0.01)
        judge.send_signal(number)
        _, stderr = judge.communicate()
    assert stderr == "Stopped before the check was finished.\n"
    assert judge.returncode == 128 + number
    assert survivors(listing) == []
