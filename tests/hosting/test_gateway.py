"""The gateway alone, before apps that are slow or long-winded on purpose."""

import asyncio
import threading
from contextlib import asynccontextmanager, suppress

import pytest
from aiohttp import test_utils
from werkzeug import Request, Response

from tests.hosting.support import run
from tests.servers import stalled_upload
from webapp.hosting.gateway import WsgiGateway
from webapp.hosting.scheduler import Scheduler
from webapp.hosting.timeouts import ClientTimeout

LARGE = 30_000_000


@asynccontextmanager
async def client_of(view, *, seconds=60):
    scheduler = Scheduler()
    gateway = WsgiGateway(
        Request.application(view), scheduler, ClientTimeout(seconds=seconds, places=9)
    )
    async with test_utils.TestClient(test_utils.RawTestServer(gateway.handle)) as client:
        client.scheduler = scheduler
        yield client
    scheduler.close()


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


def test_the_work_and_the_body_outlast_a_client_that_leaves():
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
            in_hand = client.scheduler.in_hand
            left.set()
            return in_hand

    assert run(test) == 1
    assert bodies == [b"a move"]


def test_a_class_is_served_while_every_place_for_pages_is_taken():
    released = threading.Event()

    def view(request):
        is_a_page = not request.path.startswith("/class/")
        return Response("held up" if is_a_page and not released.wait(10) else "served")

    async def test():
        async with client_of(view) as client:
            pages = [asyncio.ensure_future(client.get("/classic/")) for _ in range(20)]
            while client.scheduler.in_hand < len(pages):
                await asyncio.sleep(0.01)
            await client.post("/class/123456/answer")
            released.set()
            return {await (await page).text() for page in pages}

    assert run(test) == {"served"}


def test_repeated_headers_keep_their_meaning():
    def view(request):
        return Response(repr((request.cookies.to_dict(), [*request.access_route])))

    async def test():
        async with client_of(view) as client:
            reader, writer = await asyncio.open_connection(client.host, client.port)
            writer.write(
                b"GET / HTTP/1.1\r\nHost: a\r\nConnection: close\r\n"
                b"Cookie: a=1\r\ncookie: b=2; c=3\r\n"
                b"X-Forwarded-For: x\r\nX-Forwarded-For: y\r\nX_Forwarded_For: z\r\n\r\n"
            )
            answer = await reader.read()
            writer.close()
            return answer

    assert run(test).endswith(b"({'a': '1', 'b': '2', 'c': '3'}, ['x', 'y'])")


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
