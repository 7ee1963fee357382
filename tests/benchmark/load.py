"""A whole class at once, on loopback, against a server that the benchmark starts."""

import asyncio
import html
import re
import time
from itertools import chain
from random import Random
from statistics import quantiles

import psutil

from solver.core.record import Record
from solver.games.grid import GAME
from solver.games.grid.presentation.examples import random_board
from solver.games.grid.rules import Grid
from tests.benchmark.client import Client
from tests.servers import megabytes, serving, stalled_upload
from webapp.hosting import capacity
from webapp.shell import links
from webapp.shell.links import GameLink

STUDENTS, SECONDS_A_MOVE, MOVES = 300, 2, 30
STALLED_UPLOADS = 20


def boards(count):
    rng = Random(1)
    for _ in range(count):
        record = Record.replay(GAME, Grid(random_board(rng, 8, 8)))
        yield f"/grid/?{links.query(GameLink.of(record).fields())}"


async def lesson(address, server):
    waits, errors, memory = [], [], []

    async def student(number, link, browser):
        for move in range(MOVES):
            due = began + SECONDS_A_MOVE * (move + number / STUDENTS)
            await asyncio.sleep(due - time.monotonic())
            client = browser[move % len(browser)]
            status, body = await client.ask(link, "do=best" if move % 5 < 4 else "do=restart")
            link = html.unescape(re.search(r'data-link="([^"]*)"', body)[1])
            # From when the move was due, so that a backlog counts against the server.
            waits.append(time.monotonic() - due)
            errors.extend([f"status {status}"] * (status != 200))
            if number == 0:
                memory.append(megabytes(server))

    async def connections(count):
        return [await Client.open(address) for _ in range(count)]

    uploads = await connections(STALLED_UPLOADS)
    for upload in uploads:
        upload.writer.write(stalled_upload())
    browsers = [await connections(capacity.CONNECTIONS_A_BROWSER) for _ in range(STUDENTS)]
    # A student who has not finished in twice the time counts as an error.
    students = [
        asyncio.wait_for(playing, 2 * MOVES * SECONDS_A_MOVE)
        for playing in map(student, range(STUDENTS), boards(STUDENTS), browsers)
    ]
    began = time.monotonic() + 1
    dropped = [each for each in await asyncio.gather(*students, return_exceptions=True) if each]
    for client in chain(uploads, *browsers):
        client.writer.close()
    return waits, errors + list(map(repr, dropped)), max(memory)


def whole_class():
    # This process holds the other end of every connection.
    capacity.claim()
    with serving(ulimit="-Sn 256") as (server, address):
        waits, errors, memory = asyncio.run(lesson(address, server))
        parent = psutil.Process(server.pid)
        busy = sum(sum(each.cpu_times()[:2]) for each in (parent, *parent.children()))
    slow = quantiles(waits, n=20)[-1] * 1000
    yield (
        not errors and memory < 200 and slow < 300,
        f"{STUDENTS} students, {len(waits)} moves, {len(errors)} errors; "
        f"95th percentile {slow:.0f} ms; "
        f"server {memory:.0f} MB, and {busy / len(waits) * 1000:.1f} ms of processor a move"
        + "".join(f"; {cause}" for cause in set(errors)),
    )
