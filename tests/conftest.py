import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# The virtual environment holds programs too, and need not have been activated.
os.environ["PATH"] += f"{os.pathsep}{Path(sys.executable).parent}"

MARKS_BY_NAME = {
    "test_cpp_solution_passes": pytest.mark.needs("g++"),
    "test_the_chosen_rules_decide_who_is_right": pytest.mark.needs("g++"),
    "test_an_installed_copy_serves_every_page[git_url]": pytest.mark.needs("git"),
    "test_gunicorn_": pytest.mark.needs("gunicorn"),
    "test_a_busy_port_and_ctrl_c_": pytest.mark.skipif(
        sys.platform == "win32", reason="Windows has no such signals"
    ),
}


def pytest_configure(config):
    config.addinivalue_line(
        "markers",
        "needs(program, installer=None): skipped if the program is missing; but under CI on Linux"
        " it fails, unless the installer that it names is missing too",
    )


def pytest_itemcollected(item):
    for name, mark in MARKS_BY_NAME.items():
        if item.name.startswith(name):
            item.add_marker(mark)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        require(*mark.args, **mark.kwargs)


def require(program, installer=None):
    if shutil.which(program):
        return
    can_be_installed = sys.platform == "linux" and (not installer or shutil.which(installer))
    if can_be_installed and os.environ.get("CI") == "true":
        pytest.fail(f"{program} is not installed, and CI does not skip for that", pytrace=False)
    pytest.skip(f"{program} is not installed")
