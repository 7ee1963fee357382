"""Carries requests from aiohttp to a WSGI app, whose threads never wait for the network."""

import asyncio
import sys
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

from aiohttp import web
from werkzeug.test import run_wsgi_app

from webapp import limits
from webapp.hosting.patience import Patience

_BODY_BYTES_IN_MEMORY = 64 * 1024


@dataclass(frozen=True)
class Gateway:
    app: WSGIApplication
    threads: Executor
    patience: Patience

    async def handle(self, request: web.Request) -> web.StreamResponse:
        try:
            response = await self._answer(request)
            async with self.patience.waiting():
                await response.prepare(request)
                await response.write_eof()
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
            environ = _environ(request, body, await self._receive(request, body))
            job = self.threads.submit(run_wsgi_app, self.app, environ, buffered=True)
            # If the client leaves, this coroutine is cancelled while the app may still be reading.
            in_use = files.pop_all()
            job.add_done_callback(lambda _: in_use.close())
        content, status, headers = await asyncio.wrap_future(job)
        code, _, reason = status.partition(" ")
        return web.Response(
            body=b"".join(content), status=int(code), reason=reason, headers=list(headers)
        )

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
            async with self.patience.waiting():
                chunk = await request.content.readany()
            yield chunk


def _environ(request: web.Request, body: IO[bytes], length: int) -> WSGIEnvironment:
    """The request as PEP 3333 describes it, in which every string holds bytes as Latin-1."""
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
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": False,
        "wsgi.run_once": False,
    }
    for name in request.headers:
        if name.lower() not in ("content-type", "content-length", "transfer-encoding"):
            key = f"HTTP_{name.upper().replace('-', '_')}"
            environ[key] = _as_latin_1(", ".join(request.headers.getall(name)))
    return environ


def _as_latin_1(text: str) -> str:
    return text.encode(errors="surrogateescape").decode("latin-1")
