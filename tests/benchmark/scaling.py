"""Whole processes on the largest inputs, and how time and memory grow with the input."""

import subprocess
import sys
import time
import tracemalloc
from random import Random
from statistics import median

from solver.games.grid import tables
from solver.games.grid.presentation.examples import random_board
from tests.servers import LASTMOVE
from webapp.app import create_app

RUNS = 15


def seconds(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def board(height, width, obstacles=0.18):
    return "\n".join(random_board(Random(1), height, width, obstacles).rows)


def solve():
    def timed(command, text=""):
        return seconds(
            lambda: subprocess.run(command, input=text.encode(), check=True, capture_output=True)
        )

    inputs = {
        "grid": f"100 100\n{board(100, 100)}",
        "piles": "1 2 1000000000",
        "letters": "1000000\n" + "abcd" * 250_000,
    }
    for name, text in inputs.items():
        # In turns, so that a busy moment slows both alike.
        laps = [
            (timed([LASTMOVE, "solve", name], text), timed([sys.executable, "-c", "import flask"]))
            for _ in range(RUNS)
        ]
        ours, flask = (median(each) * 1000 for each in zip(*laps, strict=True))
        yield ours <= flask, f"{name}: {ours:.0f} ms; import flask: {flask:.0f} ms"


def _grid_moves(scale):
    steps = [f"1,{column}>1,{column + 1}" for column in range(1, 1 + 19 * scale)]
    return {"input": board(20, 200, 0), "setup": {"pieces": ["1,1"] * 4}, "moves": steps * 4}


REQUESTS = {
    "cells, king": ("grid", lambda scale: {"input": board(20 * scale, 200)}),
    "cells, queen": (
        "grid",
        lambda scale: {"input": board(20 * scale, 200, 0), "rules": {"piece": "queen"}},
    ),
    "letters": ("letters", lambda scale: {"input": "abcd" * 25_000 * scale}),
    "grid moves": ("grid", _grid_moves),
    "piles moves": (
        "piles",
        lambda scale: {"input": "1 2 3", "moves": ["1000", "1", "1000", "2"] * 50 * scale},
    ),
    "letters moves": (
        "letters",
        lambda scale: {"input": "z" + "abc" * 333, "moves": ["2"] * 99 * scale},
    ),
}


def growth():
    client = create_app().test_client()

    def cost(name, body):
        def analyse():
            tables.solve.cache_clear()
            tables.grundy_numbers.cache_clear()
            response = client.post(f"/api/v1/{name}/analyse", json=body)
            assert response.status_code == 200, response.text

        quickest = min(seconds(analyse) for _ in range(RUNS))
        tracemalloc.start()
        analyse()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return quickest, peak

    for label, (name, body) in REQUESTS.items():
        small, large = cost(name, body(1)), cost(name, body(10))
        slower, larger = (after / before for before, after in zip(small, large, strict=True))
        yield (
            max(slower, larger) <= 12,
            f"10× the {label}: {slower:.1f}× the time ({large[0] * 1000:.0f} ms), "
            f"{larger:.1f}× the memory",
        )
