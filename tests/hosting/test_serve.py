"""`lastmove serve` as a command, and what it passes between a browser and the app."""

import json
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from tests.messages import says
from tests.servers import LASTMOVE, quick_start, running, serving, stalled_upload
from webapp.shell import limits

ANALYSE = "/api/v1/letters/analyse"
STOPPED = "Last Move has stopped. Run the same command to start it again.\n"


@pytest.fixture(scope="module")
def server():
    with serving() as process_and_address:
        yield process_and_address


@pytest.fixture
def browser(server, connect):
    return connect(server[1])


def ask(connection, path, body=None, headers=None):
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    response = connection.getresponse()
    return response.status, response.read().decode()


def test_a_busy_port_is_refused_in_one_line(server):
    port = server[1].rpartition(":")[2]
    second = subprocess.run([LASTMOVE, "--port", port], capture_output=True, text=True)
    assert (second.returncode, second.stderr.count("\n")) == (2, 1)
    assert f"Port {port} is in use" in second.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_in_one_line_whatever_its_clients_did(connect, stop):
    with serving() as (process, address):
        connect(address).send(stalled_upload())
        abandoned, garbled = connect(address), connect(address)
        abandoned.send(stalled_upload())
        garbled.send(b"GET / HTTP/1.1\r\nno colon\r\n\r\n")
        assert b" 400 " in garbled.sock.recv(100)
        abandoned.close()
        assert ask(connect(address), "/")[0] == 200
        process.send_signal(stop)
        assert (process.wait(30), process.stdout.read()) == (0, STOPPED)


@pytest.mark.parametrize(("host", "reached"), [("::1", ["[::1]"]), ("::", ["[::1]", "127.0.0.1"])])
def test_it_listens_on_ipv6(connect, host, reached):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6")
    command = [LASTMOVE, "--no-browser", "--host", host, "--port", "0"]
    with running(command, env=quick_start()) as (_, address):
        assert address.startswith("http://[::1]:")
        for each in reached:
            assert ask(connect(address.replace("[::1]", each)), "/")[0] == 200


@pytest.mark.parametrize("path", ["/", "/class", "/nowhere"])
def test_on_loopback_it_answers_only_to_this_computers_own_names(browser, path):
    for own in ("localhost:8000", "127.0.0.1", "[::1]:8000", "games.localhost"):
        assert ask(browser, path, headers={"Host": own})[0] in (200, 404)
    for other in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "[", ""):
        status, page = ask(browser, path, headers={"Host": other})
        assert (status, "--host 0.0.0.0" in page) == (400, True)


def test_the_app_judges_the_length_of_a_link(browser):
    longest = "/letters/?input=" + "ab" * (limits.LINK_BYTES // 2 - 3)
    assert ask(browser, longest)[0] == 200
    status, page = ask(browser, longest + "ab" * 20_000)
    assert (status, says(page, "link_too_long", most=32)) == (414, True)


@pytest.mark.parametrize("path", ["/caf%C3%A9", "/a%0Ab", "/%FF"])
def test_any_path_reaches_the_app(browser, path):
    status, page = ask(browser, path)
    assert (status, says(page, "no_such_page")) == (404, True)


def test_a_body_in_chunks_arrives_whole(browser):
    body = json.dumps({"input": "ab" * 100_000}).encode()
    chunks = (body[start : start + 9999] for start in range(0, len(body), 9999))
    status, answer = ask(browser, ANALYSE, chunks)
    assert (status, json.loads(answer)["winner"]) == (200, "Second")


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize("size", [17, 70])
def test_too_large_a_body_gets_the_refusal_of_the_app(server, browser, size, declared):
    # Of this process alone, which takes the body. The second one may still be starting.
    memory = psutil.Process(server[0].pid).memory_info
    before, sizes = memory().rss, []

    def body():
        for _ in range(size):
            yield b" " * 2**20
            sizes.append(memory().rss)

    headers = {"Content-Length": size * 2**20} if declared else {}
    status, answer = ask(browser, ANALYSE, body(), headers)
    assert (status, says(answer, "request_too_large", megabytes=16)) == (413, True)
    assert max(sizes) - before < 10_000_000
    assert ask(browser, "/")[0] == 200


def test_too_large_a_body_is_refused_before_it_is_sent(browser):
    assert ask(browser, ANALYSE, b"", {"Content-Length": 70_000_000})[0] == 413


def test_the_head_of_a_page_has_its_length_and_no_body(browser):
    browser.request("HEAD", "/glossary")
    head = browser.getresponse()
    head.read()
    assert int(head.headers["Content-Length"]) == len(ask(browser, "/glossary")[1].encode())
