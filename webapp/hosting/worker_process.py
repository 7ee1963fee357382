"""A second process that makes pages, because one interpreter can use only one core.

It reads numbered requests from a pipe, and answers each when it is ready. It ends when that pipe
closes, however the server itself ended.
"""

import asyncio
import io
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Mapping
from concurrent.futures import Future
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import count
from queue import SimpleQueue
from threading import Lock, Thread
from typing import IO, Any
from wsgiref.types import WSGIEnvironment

from solver.core import languages
from solver.core.search_cache import RulesError
from solver.games import catalogue
from webapp.app import create_app
from webapp.hosting.scheduler import Scheduler
from webapp.hosting.wsgi_call import WsgiResponse, make_page, warm

_LENGTH_BYTES = 4
# Where cores are few, it gives way to the server, which has the live classes.
_NICENESS = 5
# Its own group is out of reach of the terminal's Ctrl-C, which would leave a traceback there.
if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    _APART: dict[str, Any] = {"creationflags": _FLAGS}
else:
    # Not a session of its own, to which Linux would give a whole share whatever its priority.
    _APART: dict[str, Any] = {"process_group": 0}


class WorkerProcessGoneError(Exception):
    """The process has ended, and the page must be made some other way."""


class WorkerProcess:
    def __init__(self, requests: asyncio.StreamWriter) -> None:
        self.is_ready = False
        self._requests = requests
        self._numbers = count()
        # A page stays here until it is made, even if its client has left.
        self._awaited: dict[int, asyncio.Future[WsgiResponse]] = {}

    @property
    def pages_in_hand(self) -> int:
        return len(self._awaited)

    async def make_page(self, environ: WSGIEnvironment, body: bytes) -> WsgiResponse:
        page: asyncio.Future[WsgiResponse] = asyncio.get_running_loop().create_future()
        self._awaited[number := next(self._numbers)] = page
        self._requests.write(pickle.dumps((number, environ, body)))
        return await page

    async def listen(self, answers: asyncio.StreamReader) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            await _read(answers)
            self.is_ready = True
            while True:
                number, page = pickle.loads(await _read(answers))
                if not (awaited := self._awaited.pop(number)).cancelled():
                    awaited.set_result(page)
        self.is_ready = False
        for awaited in self._awaited.values():
            if not awaited.cancelled():
                awaited.set_exception(WorkerProcessGoneError())


@asynccontextmanager
async def started(config: Mapping[str, object]) -> AsyncIterator[WorkerProcess]:
    """`config` is what the server's app has beyond the factory's."""
    process = await asyncio.create_subprocess_exec(
        # -P keeps a teacher's own files, such as a solver.py, from being imported in place of ours.
        *(sys.executable, "-P", "-m", __name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        **_APART,
    )
    assert process.stdin
    assert process.stdout
    paths = [file.path for file in catalogue.FILES.values()]
    languages.PRECOMPILED.update(languages.compiled_files())
    process.stdin.write(pickle.dumps((catalogue.MODULES, paths, languages.PRECOMPILED, config)))
    worker_process = WorkerProcess(process.stdin)
    listening = asyncio.create_task(worker_process.listen(process.stdout))
    try:
        yield worker_process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await listening
        await process.wait()


async def _read(answers: asyncio.StreamReader) -> bytes:
    length = int.from_bytes(await answers.readexactly(_LENGTH_BYTES))
    return await answers.readexactly(length)


def _receive(pipe: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """In a thread of its own, to see the server go even while a game's loop holds up a page."""
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _serve() -> None:
    requests: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_receive, args=[sys.stdin.buffer, requests], daemon=True).start()
    answers = sys.stdout.buffer
    # Anything printed would otherwise be taken for an answer, and a request for typed input.
    sys.stdin, sys.stdout = io.StringIO(), sys.stderr

    sending = Lock()

    def send(message: bytes) -> None:
        with sending:
            answers.write(len(message).to_bytes(_LENGTH_BYTES) + message)
            answers.flush()

    def answer(number: int, made: Future[WsgiResponse]) -> None:
        try:
            send(pickle.dumps((number, made.result())))
        except BaseException:
            # The server then makes every page, and reports whatever goes wrong with this one.
            os._exit(0)

    games, paths, compiled, config = requests.get()
    languages.PRECOMPILED.update(compiled)
    catalogue.MODULES.update(games)
    for path in paths:
        catalogue.add_file(path)
    # Before any request, so that a file which is slow to load does not use up the time of one.
    for file in catalogue.FILES.values():
        with suppress(RulesError):
            file.bundle()
    app = create_app()
    app.config.update(config)
    warm(app)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    send(b"ready")
    scheduler = Scheduler()
    while True:
        number, environ, body = requests.get()
        made = scheduler.submit(partial(make_page, app, environ, io.BytesIO(body)))
        made.add_done_callback(partial(answer, number))


if __name__ == "__main__":
    # The server has gone. Windows reports a broken pipe as a plain OSError.
    with suppress(OSError):
        _serve()
    os._exit(0)
