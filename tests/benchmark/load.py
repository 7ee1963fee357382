"""Many clients at once, on loopback, against servers that the benchmark starts itself."""

import asyncio
import gzip
import html
import re
import time
from itertools import cycle
from random import Random
from statistics import median, quantiles

import psutil

from solver.grid import GAME
from solver.grid.examples import random_board
from solver.grid.rules import Grid
from solver.record import Record
from tests.benchmark.browser import BASELINE
from tests.servers import running, serving
from webapp import links
from webapp.links import GameLink

CLIENTS, SECONDS_A_ROUND, ROUNDS = 30, 1, 15
STUDENTS, SECONDS_A_MOVE, MOVES = 300, 2, 30


class Client:
    """The least HTTP that will do, so that the server has the processor."""

    @classmethod
    async def open(cls, address):
        client = cls()
        port = int(address.rpartition(":")[2])
        client.reader, client.writer = await asyncio.open_connection("127.0.0.1", port)
        return client

    async def ask(self, path, form=""):
        self.writer.write(
            f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            "X-Enhanced: 1\r\nAccept-Encoding: gzip\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(form)}\r\n\r\n{form}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        body = await self.reader.readexactly(int(re.search(r"Content-Length: (\d+)", head)[1]))
        return int(head.split()[1]), body


def boards(count):
    rng = Random(1)
    for _ in range(count):
        grid = Grid(random_board(rng, 8, 8))
        cell = rng.choice(list(grid.board.free_cells()))
        yield links.query(GameLink.of(Record.replay(GAME, grid)).fields()), cell


async def requests_a_second(address, paths):
    statuses, end = [], time.monotonic() + SECONDS_A_ROUND

    async def keep_asking():
        client = await Client.open(address)
        while time.monotonic() < end:
            statuses.append((await client.ask(next(paths)))[0])
        client.writer.close()

    began = time.monotonic()
    await asyncio.gather(*(keep_asking() for _ in range(CLIENTS)))
    return len(statuses) / (time.monotonic() - began), sum(status != 200 for status in statuses)


def throughput():
    # Far more boards than any cache holds.
    drawn = list(boards(3000))
    with running([*BASELINE, "--in-app"]) as (_, app), running(BASELINE) as (_, plain):
        targets = {
            "empty": (app, cycle(["/empty"])),
            "bare": (plain, cycle(["/empty"])),
            "play": (app, cycle(f"/grid/?{query}" for query, _ in drawn)),
            "explain": (
                app,
                cycle(f"/grid/explain?{q}&chapter=cells&step={c.key}" for q, c in drawn),
            ),
        }
        rounds = [
            {name: asyncio.run(requests_a_second(*target)) for name, target in targets.items()}
            for _ in range(ROUNDS)
        ]
    rates = {name: median(each[name][0] for each in rounds) for name in targets}
    for name in ("play", "explain"):
        errors = sum(each[name][1] for each in rounds)
        yield (
            rates[name] >= rates["empty"] / 10 and not errors,
            f"{name}: {rates[name]:.0f} a second, {errors} errors; empty route on the same server: "
            f"{rates['empty']:.0f}; on a bare Flask app: {rates['bare']:.0f}",
        )


async def lesson(address, server):
    waits, errors, memory = [], [], []

    async def student(number, query):
        client, link = await Client.open(address), f"/grid/?{query}"
        for move in range(MOVES):
            due = began + SECONDS_A_MOVE * (move + number / STUDENTS)
            await asyncio.sleep(due - time.monotonic())
            status, body = await client.ask(link, "do=best" if move % 5 < 4 else "do=restart")
            link = html.unescape(
                re.search(r'data-link="([^"]*)"', gzip.decompress(body).decode())[1]
            )
            # From when the move was due, so that a backlog counts against the server.
            waits.append(time.monotonic() - due)
            errors.append(status != 200)
            if number == 0:
                memory.append(server.memory_info().rss)
        client.writer.close()

    began = time.monotonic() + 1
    students = (student(number, query) for number, (query, _) in enumerate(boards(STUDENTS)))
    dropped = [each for each in await asyncio.gather(*students, return_exceptions=True) if each]
    return waits, sum(errors) + len(dropped), max(memory) / 1e6


def whole_class():
    with serving() as (process, app):
        waits, errors, megabytes = asyncio.run(
            asyncio.wait_for(lesson(app, psutil.Process(process.pid)), 3 * MOVES * SECONDS_A_MOVE)
        )
    yield (
        not errors and megabytes < 150,
        f"{STUDENTS} students, {len(waits)} moves, {errors} errors; 95th percentile "
        f"{quantiles(waits, n=20)[-1] * 1000:.0f} ms; server {megabytes:.0f} MB",
    )
