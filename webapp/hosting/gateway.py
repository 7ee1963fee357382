"""Carries requests from aiohttp to a WSGI app, whose threads never wait for the network."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web

from webapp.classroom import routes as classroom
from webapp.hosting.scheduler import Scheduler
from webapp.hosting.timeouts import ClientTimeout
from webapp.hosting.worker_process import WorkerProcess, WorkerProcessGoneError
from webapp.hosting.wsgi_call import WsgiResponse, make_page
from webapp.shell import limits

_BODY_BYTES_IN_MEMORY = 64 * 1024
_HEADERS_OF_THE_BODY = ("content-type", "content-length", "transfer-encoding")


@dataclass
class WsgiGateway:
    app: WSGIApplication
    scheduler: Scheduler
    client_timeout: ClientTimeout
    worker_process: WorkerProcess | None = None

    async def handle(self, request: web.Request) -> web.StreamResponse:
        try:
            response = await self._answer(request)
            async with self.client_timeout.waiting():
                await response.prepare(request)
                await response.write_eof()
            # An open connection keeps its last response, and a class has thousands of them.
            response.body = None
            # A browser shows a refusal only once it has sent the whole of what was refused.
            async for _ in self._chunks(request):
                pass
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
            raise web.HTTPRequestTimeout from None
        return response

    async def _answer(self, request: web.Request) -> web.Response:
        with ExitStack() as files:
            body = files.enter_context(SpooledTemporaryFile(_BODY_BYTES_IN_MEMORY))
            length = await self._receive(request, body)
            environ = _environ(request, length)
            # A class stays in one process, where its slide has been worked out once for all.
            stays = _is_for_a_class(environ) or length > _BODY_BYTES_IN_MEMORY
            page = None if stays else await self._from_worker_process(environ, body)
            page = page or await self._from_thread(environ, body, files.pop_all())
        code, _, reason = page.status.partition(" ")
        return web.Response(body=page.body, status=int(code), reason=reason, headers=page.headers)

    async def _from_worker_process(
        self, environ: WSGIEnvironment, body: IO[bytes]
    ) -> WsgiResponse | None:
        """None unless it is less busy than this process."""
        worker_process = self.worker_process
        if (
            worker_process
            and worker_process.is_ready
            and worker_process.pages_in_hand < self.scheduler.in_hand
        ):
            with suppress(WorkerProcessGoneError):
                return await worker_process.make_page(environ, body.read())
            body.seek(0)
        return None

    async def _from_thread(
        self, environ: WSGIEnvironment, body: IO[bytes], files: ExitStack
    ) -> WsgiResponse:
        making = partial(make_page, self.app, environ, body)
        job = self.scheduler.submit(making, is_for_a_class=_is_for_a_class(environ))
        # If the client leaves, this coroutine is cancelled while the app may still be reading.
        job.add_done_callback(lambda _: files.close())
        return await asyncio.wrap_future(job)

    async def _receive(self, request: web.Request, body: IO[bytes]) -> int:
        """Stores the body and returns its length. Past the limit, the app needs only the length."""
        if request.content_length and request.content_length > limits.REQUEST_BYTES:
            return request.content_length
        length = 0
        async for chunk in self._chunks(request):
            length += body.write(chunk)
            if length > limits.REQUEST_BYTES:
                break
        body.seek(0)
        return length

    async def _chunks(self, request: web.Request) -> AsyncIterator[bytes]:
        while request.can_read_body:
            async with self.client_timeout.waiting():
                chunk = await request.content.readany()
            yield chunk


def _is_for_a_class(environ: WSGIEnvironment) -> bool:
    return f"{environ['PATH_INFO']}/".startswith(f"{classroom.blueprint.url_prefix}/")


def _environ(request: web.Request, length: int) -> WSGIEnvironment:
    """The request as PEP 3333 describes it, less its streams. Strings hold bytes as Latin-1."""
    host, port, *_ = request.get_extra_info("sockname", ("", 0))
    environ = {
        "REQUEST_METHOD": request.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote(_as_latin_1(request.rel_url.raw_path), "latin-1"),
        "QUERY_STRING": _as_latin_1(request.rel_url.raw_query_string),
        "CONTENT_TYPE": _as_latin_1(request.headers.get("Content-Type", "")),
        "CONTENT_LENGTH": str(length),
        "REMOTE_ADDR": request.remote,
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{request.version.major}.{request.version.minor}",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": request.scheme,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name in request.headers:
        # With an underscore, a header would take the place of the one with a hyphen.
        if "_" not in name and name.lower() not in _HEADERS_OF_THE_BODY:
            key = f"HTTP_{name.upper().replace('-', '_')}"
            separator = "; " if key == "HTTP_COOKIE" else ", "
            environ[key] = _as_latin_1(separator.join(request.headers.getall(name)))
    return environ


def _as_latin_1(text: str) -> str:
    return text.encode(errors="surrogateescape").decode("latin-1")
