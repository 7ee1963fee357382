"""The scripts, run in a clone whose package is a stand-in that installs quickly and offline."""

import ast
import json
import os
import shutil
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from tests.programs import posix_only
from tests.servers import ROOT

# A path to this checkout would hide the stand-in.
ENVIRONMENT = os.environ | {"PYTHONPATH": ""}
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
# What Hatchling builds for an editable install, less all that pip does not insist on.
BACKEND = r"""
import os, zipfile

def build_editable(folder, *_, **__):
    info, name = "lastmove-1.dist-info", "lastmove-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("_lastmove.pth", os.getcwd())
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: lastmove\nVersion: 1")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\nlastmove = solver:main")
        wheel.writestr(f"{info}/RECORD", "")
    return name

build_wheel = build_editable
"""
PROGRAM = """
import json, os, sys

def main():
    try:
        print(json.dumps([__path__[0], os.getcwd(), *sys.argv[1:]]), flush=True)
        return int(sys.stdin.read() or 0)
    except KeyboardInterrupt:
        return 0
"""


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "Álvaro's games"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "solver").mkdir()
    (folder / "solver" / "__init__.py").write_text(PROGRAM)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


def run(clone, *arguments, python=(sys.executable,), stdin="", **environment):
    return subprocess.run(
        [*python, clone / "scripts" / "run", *arguments],
        input=stdin,
        capture_output=True,
        text=True,
        cwd=clone.parent,
        env=ENVIRONMENT | environment,
    )


def assert_runs(clone, *, installs):
    result = run(clone, "two words", "é", stdin="3")
    assert result.returncode == 3, result.stderr
    assert json.loads(result.stdout) == [str(clone / "solver"), str(clone.parent), "two words", "é"]
    assert ("Installing" in result.stderr) == installs


def test_an_environment_through_its_life(clone):
    """One story, because making an environment takes most of the time."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", clone / ".venv"], check=True)
    (clone / "backend.py").write_text("raise OSError")
    result = run(clone)
    assert result.returncode == 2
    assert "could not be installed" in result.stderr.splitlines()[-1]
    (clone / "backend.py").write_text(BACKEND)
    assert_runs(clone, installs=True)
    assert_runs(clone, installs=False)
    if sys.platform != "win32":
        assert_is_executable_and_leaves_ctrl_c_to_the_app(clone)
    (clone / "pyproject.toml").write_text(f"{PROJECT}# changed")
    assert_runs(clone, installs=True)
    assert_runs(clone.rename(clone.with_name("moved")), installs=True)


def assert_is_executable_and_leaves_ctrl_c_to_the_app(clone):
    with subprocess.Popen(
        [clone / "scripts" / "run"],
        env=ENVIRONMENT,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # A test run in the background inherits the signal as ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
        assert b"Traceback" not in process.stderr.read()


@posix_only
def test_an_old_python_finds_a_newer_one_or_says_what_is_needed(clone, tmp_path):
    def stand_in(name, status):
        """Answers the question of its version with this status, and fails at anything else."""
        path = tmp_path / name
        path.write_text(f'#!/bin/sh\n[ "$1" = -c ] && exit {status}\necho "${{0##*/}}"; exit 1')
        path.chmod(0o755)
        return str(path)

    # Runs the script as though the interpreter were the old one.
    start = f"import runpy, sys; sys.executable = {stand_in('python3', 1)!r}; "
    start += "sys.path.append(sys.argv[1].removesuffix('run')); runpy.run_path(sys.argv[1])"
    options = {"python": [sys.executable, "-c", start], "PATH": str(tmp_path)}
    refusal = run(clone, PYTHON="", **options)
    assert (refusal.returncode, refusal.stderr.count("\n")) == (2, 1)
    assert "needs Python 3.11 or later" in refusal.stderr
    stand_in("python3.12", 0)
    assert run(clone, PYTHON="", **options).stdout == "python3.12\n"
    assert run(clone, PYTHON=stand_in("my own", 0), **options).stdout == "my own\n"


@pytest.mark.parametrize(
    "name", ["animation", "benchmark", "environment.py", "lint", "run", "test"]
)
def test_an_old_python_can_read_the_scripts(name):
    tree = ast.parse((ROOT / "scripts" / name).read_bytes(), feature_version=(3, 6))
    # It would also evaluate `list[str]` or `str | None`, and fail.
    for node in ast.walk(tree):
        annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
        assert not isinstance(annotation, ast.Subscript | ast.BinOp), ast.unparse(annotation)


@pytest.mark.needs("git")
def test_git_leaves_line_endings_alone_whatever_its_settings(clone):
    shutil.copy(ROOT / ".gitattributes", clone)
    git = ["git", "-C", clone, "-c", "core.autocrlf=true"]
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=again/"]):
        subprocess.run([*git, *step], check=True, capture_output=True)
    assert b"\r" not in (clone / "again" / "scripts" / "run").read_bytes()
