"""A whole class, and more than that, on a real `lastmove serve`."""

import json
import sys
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.servers import megabytes, serving, stalled_upload
from webapp.hosting import capacity
from webapp.hosting.capacity import Capacity

resource = pytest.importorskip("resource", reason="Windows has no limit on open files")
SMALL = Capacity.within(256)


def status(connection, path="/glossary"):
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    return response.status


def eventually(holds):
    for _ in range(100):
        if holds():
            return True
        time.sleep(0.1)
    return False


def last_words(process):
    process.terminate()
    return process.stdout.read().splitlines()


def test_a_class_and_its_stalled_uploads_fit_under_a_soft_limit_of_256(connect):
    with serving(ulimit="-Sn 256") as (process, address):
        for _ in range(20):
            connect(address).send(stalled_upload(declared=16_000_000, sent=12_000_000))
        students = [connect(address) for _ in range(300 * 6)]
        assert {status(each, "/api/none") for each in students} == {404}
        assert status(connect(address), "/grid/") == 200
        assert megabytes(process) < 200
        assert len(last_words(process)) == 1


def test_past_capacity_newcomers_are_turned_away_until_someone_leaves(connect):
    with serving(ulimit="-n 256") as (process, address):
        inside = [connect(address) for _ in range(SMALL.connections)]
        silent = [connect(address) for _ in range(500)]
        newcomer = connect(address)
        newcomer.request("POST", "/letters/", b"a" * 5_000_000)
        refusal = newcomer.getresponse()
        assert (refusal.status, refusal.read()[:17]) == (503, b"Last Move is full")
        assert all(each.sock.recv(12) == b"HTTP/1.1 503" for each in silent)

        assert {status(each) for each in inside} == {200}
        # An upload of this size needs a file of its own.
        inside[0].request("POST", "/api/v1/letters/analyse", json.dumps({"input": "ab" * 50_000}))
        assert inside[0].getresponse().status == 200

        inside.pop().close()
        assert eventually(lambda: status(connect(address)) == 200)
        warning, _stopped = last_words(process)
        assert f"room for about {SMALL.browsers} students" in warning


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a second loopback address")
def test_an_address_that_holds_every_place_gives_some_up_to_another(connect):
    with serving(ulimit="-n 256") as (process, address), ExitStack() as stack:
        hoard = [connect(address) for _ in range(SMALL.connections)]
        assert {status(each, "/api/none") for each in hoard} == {404}
        host = urlsplit(address).netloc
        phone = [
            stack.enter_context(closing(HTTPConnection(host, source_address=("127.0.0.2", 0))))
            for _ in range(capacity.CONNECTIONS_A_BROWSER)
        ]
        assert {status(each) for each in phone} == {200}
        assert {status(connect(address)) for _ in range(20)} == {503}
        assert {status(each) for each in phone} == {200}
        assert not any("Traceback" in line for line in last_words(process))


def test_more_stalled_uploads_than_places_keep_nobody_out(connect):
    with serving(ulimit="-n 256") as (process, address):
        student, uploads = connect(address), []
        for _ in range(2 * SMALL.connections):
            uploads.append(connect(address))
            uploads[-1].send(stalled_upload())
            assert status(student, "/api/none") == 404
        assert status(connect(address)) == 200
        with suppress(ConnectionResetError):
            assert uploads[0].sock.recv(1) == b""
        assert not any("Traceback" in line for line in last_words(process))


@pytest.mark.parametrize(
    ("soft", "ceiling", "granted"),
    [(256, 10_240, capacity.FULL.files), (256, 1000, 1000), (256, 256, 256), (9000, 9000, 9000)],
)
def test_capacity_follows_what_macos_grants(monkeypatch, soft, ceiling, granted):
    limits = [soft, resource.RLIM_INFINITY]

    def setrlimit(_, asked):
        if asked[0] > ceiling:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = asked

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    room = capacity.claim()
    assert limits[0] == granted
    assert 0 <= min(granted, capacity.FULL.files) - room.files < 10
