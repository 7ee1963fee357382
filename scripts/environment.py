"""What the scripts share: the virtual environment, and ways to run and install programs.

The scripts start under whichever `python3` comes first on the PATH, and find a newer one from
there. So they keep to Python 3.6, which is why some annotations are quoted.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / "python"

_PYTHON_NAMES = ["python3", "python", *(f"python3.{minor}" for minor in range(15, 10, -1)), "py"]
_IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"
_IS_INSTALLED = "import os, sys, solver; sys.exit(not os.path.samefile(*solver.__path__, 'solver'))"


def install(extra: str = "") -> None:
    """Readies .venv. When it is ready already, this is quick and needs no network."""
    stamp = VENV / f"installed-{extra or 'app'}.toml"
    project = (ROOT / "pyproject.toml").read_bytes()
    is_current = stamp.is_file() and stamp.read_bytes() == project
    # The folder may have been moved or copied since, or its Python removed.
    if is_current and works(PYTHON, "-I", "-c", _IS_INSTALLED):
        return
    if not works(PYTHON, "-m", "pip", "--version"):
        _make_venv()
    say("Installing Last Move into .venv")
    target = f".[{extra}]" if extra else "."
    if run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", target) != 0:
        fail("Last Move could not be installed. This step needs the network.")
    # Python 3.11 reads this file in the machine's code page, which garbles a path with accents.
    for path_file in VENV.glob("**/site-packages/*lastmove.pth"):
        path_file.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n")
    stamp.write_bytes(project)


def _make_venv() -> None:
    names = [os.environ.get("PYTHON", ""), sys.executable, *_PYTHON_NAMES]
    candidates = [Path(found).absolute() for found in map(shutil.which, names) if found]
    python = next((each for each in candidates if works(each, "-c", _IS_NEW_ENOUGH)), None)
    if python is None:
        fail("Last Move needs Python 3.11 or later. Install it, or set PYTHON to its path.")
    if run(python, "-m", "venv", "--clear", VENV) != 0:
        fail("Python could not make a virtual environment. On Debian, install python3-venv.")


def apt_install(package: str) -> None:
    """Installs a Debian package, if apt is here and can be used without a password."""
    if sys.platform == "linux" and shutil.which("apt-get"):
        as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        if works(*apt, "--version"):
            say(f"Installing {package}")
            run(*apt, "update")
            run(*apt, "install", "--no-install-recommends", package, stdout=subprocess.DEVNULL)


def run(*command: "str | Path", stdout: "int | None" = None, stderr: "int | None" = None) -> int:
    """Runs a command in the project's folder, and returns its exit status."""
    try:
        return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=stdout, stderr=stderr)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def works(*command: "str | Path") -> bool:
    """Whether a command is there and succeeds. Its output is dropped."""
    try:
        return run(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def become(*command: "str | Path") -> NoReturn:
    """Hands the terminal, Ctrl-C and the exit status over to a command."""
    arguments = list(map(str, command))
    if sys.platform == "win32":
        # Windows cannot replace a process. It sends Ctrl-C to both, so this one only waits.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        sys.exit(subprocess.call(arguments))
    else:
        os.execv(arguments[0], arguments)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def fail(message: str) -> NoReturn:
    say(message)
    sys.exit(2)
