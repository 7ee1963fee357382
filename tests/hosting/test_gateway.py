"""The gateway alone, before apps that are slow or long-winded on purpose."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import test_utils
from werkzeug import Request, Response

from tests.hosting.support import run
from tests.servers import stalled_upload
from webapp.hosting.gateway import Gateway
from webapp.hosting.patience import Patience

LARGE = 30_000_000


@asynccontextmanager
async def client_of(view, *, seconds=60):
    with ThreadPoolExecutor(2) as threads:
        gateway = Gateway(Request.application(view), threads, Patience(seconds=seconds, places=9))
        async with test_utils.TestClient(test_utils.RawTestServer(gateway.handle)) as client:
            yield client


async def until_all_have_gone(client):
    server = client.server.runner.server
    while not server.requests_count or server.connections:
        await asyncio.sleep(0.01)


def test_a_slow_request_holds_up_no_other():
    started, released = threading.Event(), threading.Event()

    def view(request):
        if request.path == "/slow":
            started.set()
            return Response("released" if released.wait(10) else "held the others up")
        return Response("quick")

    async def test():
        async with client_of(view) as client:
            slow = asyncio.ensure_future(client.get("/slow"))
            await asyncio.to_thread(started.wait, 10)
            quick = await (await client.get("/")).text()
            released.set()
            return quick, await (await slow).text()

    assert run(test) == ("quick", "released")


def test_the_body_outlasts_a_client_that_leaves():
    started, left, bodies = threading.Event(), threading.Event(), []

    def view(request):
        started.set()
        left.wait(10)
        bodies.append(request.get_data())
        return Response()

    async def test():
        async with client_of(view) as client:
            posting = asyncio.ensure_future(client.post("/", data=b"a move"))
            await asyncio.to_thread(started.wait, 10)
            posting.cancel()
            await until_all_have_gone(client)
            left.set()

    run(test)
    assert bodies == [b"a move"]


def test_an_answer_larger_than_every_buffer_arrives_whole():
    async def test():
        async with client_of(lambda _: Response(bytes(LARGE))) as client:
            return await (await client.get("/")).read()

    assert len(run(test)) == LARGE


@pytest.mark.parametrize(
    "sent",
    [stalled_upload(), stalled_upload(declared=70_000_000), b"GET / HTTP/1.1\r\nHost: a\r\n\r\n"],
    ids=["upload", "refused upload", "download"],
)
def test_a_stalled_transfer_is_dropped(sent):
    def view(request):
        return Response(bytes(LARGE if request.method == "GET" else 1))

    async def test():
        async with client_of(view, seconds=0.05) as client:
            reader, writer = await asyncio.open_connection(client.host, client.port)
            writer.write(sent)
            await until_all_have_gone(client)
            received = b""
            with suppress(ConnectionResetError):
                received = await reader.read()
            writer.close()
            return received

    assert len(run(test)) < LARGE
