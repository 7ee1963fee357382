"""aiohttp, set up for a classroom: one loop holds every connection, and makes no page itself."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from threading import Thread

from aiohttp import web
from aiohttp.http import HttpProcessingError
from flask import Flask

from webapp.hosting import listener
from webapp.hosting.capacity import Capacity
from webapp.hosting.gateway import WsgiGateway
from webapp.hosting.scheduler import Scheduler
from webapp.hosting.timeouts import ClientTimeout
from webapp.hosting.worker_process import WorkerProcess
from webapp.hosting.wsgi_call import warm
from webapp.shell import limits

_IDLE_SECONDS = 120
_STALLED_SECONDS = 60
_SECONDS_TO_FINISH = 0.5
# Well above the app's own limit, so that a long link gets the app's clearer refusal.
_LINE_BYTES = 8 * limits.LINK_BYTES


def run(
    app: Flask,
    listening: socket.socket,
    capacity: Capacity,
    when_ready: Callable[[], None],
    second_core: AbstractAsyncContextManager[WorkerProcess | None],
) -> bool:
    """Serves until Ctrl-C or SIGTERM. False if a thread is still making a page even then."""

    async def serve(scheduler: Scheduler) -> None:
        async with second_core as worker_process:
            warm(app)
            client_timeout = ClientTimeout(seconds=_STALLED_SECONDS, places=capacity.transfers)
            await _serve(
                WsgiGateway(app, scheduler, client_timeout, worker_process),
                listening,
                capacity,
                when_ready,
            )

    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    # A shell starts background jobs with SIGINT ignored, which would disable SIGTERM here too.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    scheduler = Scheduler()
    with listening, suppress(KeyboardInterrupt):
        asyncio.run(serve(scheduler))
    finishing = Thread(target=scheduler.close, daemon=True)
    with suppress(KeyboardInterrupt):
        finishing.start()
        finishing.join(_SECONDS_TO_FINISH)
    return not finishing.is_alive()


async def _serve(
    gateway: WsgiGateway,
    listening: socket.socket,
    capacity: Capacity,
    when_ready: Callable[[], None],
) -> None:
    routes = web.Application()
    routes.router.add_route("*", "/{path:(?s:.*)}", gateway.handle)
    runner = web.AppRunner(
        routes,
        access_log=None,
        auto_decompress=False,
        # A queued page is not made for someone who has left.
        handler_cancellation=True,
        keepalive_timeout=_IDLE_SECONDS,
        max_line_size=_LINE_BYTES,
        max_field_size=limits.LINK_BYTES,
        shutdown_timeout=0.1,
    )
    await runner.setup()
    assert runner.server
    try:
        when_ready()
        await listener.admit(listening, runner.server, places=capacity.connections)
    finally:
        await runner.cleanup()


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A malformed request gets its 400, and needs no traceback on the teacher's screen."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
