"""The command's options, its refusals and its progress display."""

import re
import subprocess
import sys

import pytest

from solver.judge.progress import ProgressBar
from tests.judge.support import check, code, script
from tests.messages import message, says

QUIET = code("pass")


def refusal_of(result):
    assert result.status == 2
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("name", "command", "options", "cause"),
    [
        ("grid", [], [], "Name the program"),
        ("grid", ["no-such-program"], [], "no such program"),
        ("grid", ["x" * 5000], [], "no such program"),
        ("grid", ["python3 solution.py"], [], "no quotation marks"),
        ("grid", QUIET, ["--format", "gym"], "use atcoder"),
        ("grid", QUIET, ["--time-limit", "0"], "time limit"),
        ("grid", QUIET, ["--time-limit", "nan"], "time limit"),
        ("grid", QUIET, ["--base", "localhost:8000"], "not an address"),
        ("grid", QUIET, ["--base", "http://[oops"], "not an address"),
    ],
)
def test_bad_usage_gets_one_message(name, command, options, cause):
    result = check(name, command, *options)
    assert (cause in refusal_of(result), result.stdout) == (True, "")


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (
            "grid",
            ["--piece", "bishop"],
            message("setting_not_allowed", values=re.compile("king.*rook.*queen")),
        ),
        ("letters", ["--misere"], message("game_has_no_settings", name="misere")),
    ],
)
def test_a_bad_rule_gets_the_games_own_message(name, options, cause):
    result = check(name, QUIET, *options)
    assert (says(refusal_of(result), cause), result.stdout) == (True, "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bit")
@pytest.mark.parametrize(
    ("typed", "mode", "remedy"),
    [
        ("solution.py", 0o644, "-- python3 solution.py"),
        ("solution.cpp", 0o644, "compile it first"),
        ("./solution", 0o644, "not executable"),
        ("solution", 0o755, "write ./solution"),
        ("./solution", 0o755, "#! line"),
    ],
)
def test_a_file_that_cannot_start_gets_the_remedy(typed, mode, remedy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / typed).write_text("not a program")
    (tmp_path / typed).chmod(mode)
    assert remedy in refusal_of(check("grid", [typed]))


def test_links_lead_to_the_chosen_base():
    result = check("letters", script("length_parity"), "--base", "https://school.example/games/")
    assert result.link.startswith("https://school.example/games/letters/?")


def test_the_seed_decides_the_cases():
    # Right until the strings are long enough to be random ones.
    command = code(
        "n, s = int(input()), input()",
        "assert n != 7",
        "print('First' if n % 2 != (s[0] == s[-1]) else 'Second')",
    )
    first, again, other = (check("letters", command, "--seed", seed) for seed in "778")
    assert first.stdout == again.stdout
    assert first.link != other.link


def test_a_terminal_gets_a_bar_that_is_wiped_afterwards(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    progress = ProgressBar()
    progress.trying("samples", 1, 2)
    progress.finished("samples", 2, 2)
    _, bar, wipe, _ = capsys.readouterr().err.split("\r")
    assert bar.endswith("[############------------] 1/2")
    assert wipe == " " * len(bar)


def test_checking_does_not_import_flask():
    probe = "import sys, webapp.cli.check; sys.exit('flask' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
