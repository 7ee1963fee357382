"""Whole processes on the largest inputs, and how time and memory grow with the input."""

import subprocess
import time
import tracemalloc
from functools import partial
from random import Random
from statistics import median

from solver.games.grid import tables
from solver.games.grid.presentation.examples import random_board
from tests.servers import LASTMOVE
from webapp.app import create_app

RUNS = 15


def seconds(action, clock=time.perf_counter):
    began = clock()
    action()
    return clock() - began


def board(height, width, obstacles=0.18):
    return "\n".join(random_board(Random(1), height, width, obstacles).rows)


def solve():
    inputs = {
        "grid": f"100 100\n{board(100, 100)}",
        "piles": "1 2 1000000000",
        "letters": "1000000\n" + "abcd" * 250_000,
    }
    for name, text in inputs.items():
        command = [LASTMOVE, "solve", name]
        run = partial(subprocess.run, command, input=text.encode(), check=True, capture_output=True)
        taken = median(seconds(run) for _ in range(RUNS))
        yield taken <= 1, f"{name}: {taken * 1000:.0f} ms of 1,000"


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

    def analyse(name, body, times=1):
        for _ in range(times):
            for cached in filter(lambda each: hasattr(each, "cache_clear"), vars(tables).values()):
                cached.cache_clear()
            response = client.post(f"/api/v1/{name}/analyse", json=body)
            assert response.status_code == 200, response.text

    def peak(name, body):
        tracemalloc.start()
        analyse(name, body)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    for label, (name, body) in REQUESTS.items():
        small, large = body(1), body(10)
        # Ten small requests and one large one, in turns, so that a busy moment slows both alike.
        turns = partial(analyse, name, small, 10), partial(analyse, name, large)
        laps = [[seconds(turn, time.process_time) for turn in turns] for _ in range(RUNS)]
        slower = 10 * median(one / ten for ten, one in laps)
        larger = peak(name, large) / peak(name, small)
        # Linear growth gives 10, and quadratic 100.
        finding = f"10× the {label}: {slower:.1f}× the time, {larger:.1f}× the memory"
        yield max(slower, larger) <= 15, finding
