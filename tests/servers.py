"""Real servers and a real browser, for the tests and the benchmark."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parent.parent
LASTMOVE = shutil.which("lastmove", path=Path(sys.executable).parent)


@contextmanager
def running(command, **options):
    """A server that prints its address, and that address with no final slash."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    ) as process:
        try:
            lines = []
            for line in process.stdout:
                lines.append(line)
                if address := re.search(r"http://127\.0\.0\.1:\d+", line):
                    break
            else:
                raise AssertionError(f"The server did not start:\n{''.join(lines)}")
            yield process, address[0]
        finally:
            process.terminate()


def serving(command=LASTMOVE, **options):
    return running([command, "--no-browser", "--port", "0"], **options)


def browser_options():
    """Chromium from the setting or the PATH, or else Playwright's own."""
    path = os.environ.get("LASTMOVE_CHROMIUM") or shutil.which("chromium")
    return {"executable_path": path, "args": ["--disable-background-networking"]}
