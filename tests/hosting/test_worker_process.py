"""The second process: it makes the same pages, can be lost, and never outlives the server."""

import asyncio
import threading
from contextlib import closing
from functools import partial

import psutil
from aiohttp import test_utils
from werkzeug import Request, Response

from tests.hosting.support import run
from tests.servers import serving
from webapp.hosting import worker_process
from webapp.hosting.gateway import WsgiGateway
from webapp.hosting.scheduler import Scheduler
from webapp.hosting.timeouts import ClientTimeout


def test_it_takes_pages_while_the_threads_are_busy_and_the_threads_take_over_if_it_dies():
    started, released = threading.Event(), threading.Event()

    @Request.application
    def stand_in(request):
        if request.path == "/slow":
            started.set()
            released.wait(20)
        return Response(b"a thread read " + request.get_data())

    async def test():
        config = {"FIND_ADDRESSES": partial(dict, {"192.168.1.20": "wlan0"})}
        others = set(psutil.Process().children())
        with closing(Scheduler()) as scheduler:
            async with worker_process.started(config) as second:
                (process,) = set(psutil.Process().children()) - others
                gateway = WsgiGateway(
                    stand_in, scheduler, ClientTimeout(seconds=60, places=9), second
                )
                async with test_utils.TestClient(test_utils.RawTestServer(gateway.handle)) as http:

                    async def share():
                        return await (await http.post("/share", data={"link": "/piles/"})).text()

                    while not second.is_ready:
                        await asyncio.sleep(0.05)
                    assert process.nice() != psutil.Process().nice()
                    idle = await share()
                    slow = asyncio.ensure_future(http.get("/slow"))
                    await asyncio.to_thread(started.wait, 20)
                    busy = await share()
                    vote = await (await http.post("/class/1/answer", data=b"a vote")).text()
                    assert vote == "a thread read a vote"
                    process.suspend()
                    orphaned = asyncio.ensure_future(share())
                    while not second.pages_in_hand:
                        await asyncio.sleep(0.01)
                    process.kill()
                    pages = idle, busy, await orphaned, await share()
                    released.set()
                    await slow
                    return pages

    idle, busy, *afterwards = run(test)
    assert "http://192.168.1.20:" in busy
    assert {idle, *afterwards} == {"a thread read link=%2Fpiles%2F"}


def test_it_ends_even_when_the_server_is_killed_outright():
    with serving() as (server, _):
        assert psutil.Process(server.pid).children()
        server.kill()
        # They share this pipe, which ends only when both have closed it.
        assert "Traceback" not in server.communicate(timeout=30)[0]
