"""Running the command, and the programs that explanations show."""

import subprocess
import sys

import pytest

# The command with no launcher in front of it, so that a signal reaches it.
PYTHON_LASTMOVE = [sys.executable, "-c", "from webapp.cli import main; main()"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no #! or signals")


def compiled(cpp, folder):
    """The path of the program that this source makes."""
    source, program = folder / "solution.cpp", folder / "solution"
    source.write_text(cpp, encoding="utf-8")
    subprocess.run(["g++", "-std=c++17", "-Wall", "-Werror", source, "-o", program], check=True)
    return str(program)
