"""Files and input as people write them, mistakes included, through the commands and the pages."""

import signal
import subprocess
import sys
import urllib.request
from contextlib import suppress

import psutil
import pytest
from click.testing import CliRunner

from solver.core.induction import Budget
from solver.games import catalogue
from tests.servers import ROOT, running
from tests.web.support import fields_after, press, words
from webapp.cli import main

EUCLID = (ROOT / "examples" / "euclid.py").read_text("utf-8")
TAKE = "start = 4\ndef moves(n):\n    return [n - k for k in (1, 2, 3) if k <= n]\n"
MOVES = "start = 4\ndef moves(n):\n    "
LASTMOVE = [sys.executable, "-c", "from webapp.cli import main; main()"]
LOOP = MOVES + (
    "while n == 9:\n        try: print('looping', flush=True); __import__('time').sleep(0.2)\n"
    "        except: pass\n    return []"
)


def solve(tmp_path, source, text=""):
    path = tmp_path / "mine.py"
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return CliRunner().invoke(main, ["solve", str(path)], input=text)


@pytest.mark.parametrize(
    ("source", "text", "winner"),
    [
        *((EUCLID, text, "Second") for text in ("3 2", "(3, 2)", "3,2\r\n", "３　２", "3\n2\n")),
        (EUCLID, "", "First"),
        (EUCLID, "1,000, 10", "First"),
        ("start = (1,)\ndef moves(p): return [()] if p == (1000,) else []", "1,000", "First"),
        (TAKE + "misere = True", "1", "Second"),
        (TAKE.replace("\n", "\r\n").encode("utf-8-sig"), "1,000", "Second"),
        (f"# coding: cp1252\n'''é'''\n{TAKE}".encode("cp1252"), "", "Second"),
        (f"print(1)\n{TAKE}if __name__ == '__main__': input()", "", "Second"),
        (f"import dataclasses as d\n@d.dataclass\nclass A: x: 'int'\n{TAKE}", "", "Second"),
        ("start = 'ab'\ndef moves(s): return {s[1:]} if s else None", "abc", "First"),
    ],
)
def test_solve(tmp_path, source, text, winner):
    assert solve(tmp_path, source, text).stdout == f"{winner}\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("start = 4\ndef moves(secret)\n", "Line 2 raised SyntaxError"),
        (MOVES + "return [n - 1] if n else secret", "Line 3 raised NameError. The position was 0"),
        (MOVES + "raise SystemExit('secret')", "Line 3 raised SystemExit"),
        (MOVES + "raise BaseException('secret')", "Line 3 raised BaseException"),
        ("raise GeneratorExit('secret')", "Line 1 raised GeneratorExit"),
        (
            "left = [2, 1, 0]\n" + MOVES + "return [left.pop()] if left else []",
            "From 4, moves gave different moves",
        ),
        (
            "import collections\nstart = collections.namedtuple('P', 'a')(1)\nmoves = list",
            "Use a plain tuple",
        ),
        (MOVES + "return moves(n)", "Line 3 raised RecursionError"),
        ("start = 4", "“moves” is missing"),
        ("def moves(n): pass", "“start” is missing"),
        (MOVES + "yield [n]", "From 4, moves gave a position with the type list"),
        (MOVES + "yield n / 2", "Divide with //"),
        (MOVES + "return n - 1", "From 4, moves gave one int"),
        (MOVES + "yield n * n", "longer than the limit"),
        (MOVES + "yield n % 3 + 2", "has a cycle. From 4"),
        (MOVES + "while True: yield 0", "moves from 4 seem endless"),
    ],
)
def test_a_mistake_is_named_and_visitors_see_no_path_or_source(tmp_path, serve, source, cause):
    result = solve(tmp_path, source)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    client, _ = serve(source)
    page, answer = client.get("/mine/"), client.post("/api/v1/mine/analyse", json={"input": ""})
    assert cause in words(page)
    assert cause in (answer.json.get("error") or answer.json["not_known"])
    for text in (page.text, answer.text):
        assert not any(private in text for private in ("secret", "mine.py", tmp_path.name))


def test_a_game_that_runs_on_below_zero_is_told_so(serve, monkeypatch):
    client, _ = serve(MOVES + "return [n - 1, n - 2]")
    monkeypatch.setattr(catalogue.game("mine").strategy, "_budget", Budget(50, 500))
    assert "below 0, and on to -1996" in words(client.get("/mine/"))


def test_the_box_for_a_move_is_explained_where_the_winner_is_not_known(serve):
    client, _ = serve(EUCLID)
    assert "Type the next position." in words(client.get("/mine/?input=10^9+7"))


def test_past_the_budget_it_names_the_position_and_can_be_played(serve, monkeypatch):
    client, _ = serve(TAKE)
    monkeypatch.setattr(catalogue.game("mine").strategy, "_budget", Budget(50, 500))
    assert "the game from 900 is too large" in words(client.get("/mine/?input=900"))
    assert "Type the next" not in words(client.get("/mine/?input=900"))
    assert "below 0" not in words(client.get("/mine/?input=900"))
    assert fields_after(client, "/mine/?input=900", "move=899")["m"].startswith("899_")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "not a position") for text in ("print(1)", "'ab'", "[1, 2]", "((1,), 2)")),
        ("1 2 3", "do not work for (1, 2, 3)"),
        ("(" * 900, "not a position"),
        ("1 " * 900, "limit is 1,000"),
        ("10^20 1", "at most"),
    ],
)
def test_input_must_be_like_the_start(tmp_path, text, cause):
    assert cause in solve(tmp_path, EUCLID, text).stderr


def test_a_number_whose_moves_take_for_ever_to_list_is_refused(tmp_path):
    source = MOVES + "for d in range(2, n):\n        if n % d == 0: yield d"
    assert "take too long" in solve(tmp_path, source, "999999999989").stderr


@pytest.mark.parametrize("name", ["grid", "Static", "api", "learn", "class", "my game"])
def test_a_name_that_cannot_be_served(tmp_path, monkeypatch, name):
    monkeypatch.setattr(catalogue, "FILES", {})
    (path := tmp_path / f"{name}.py").write_text(TAKE)
    result = CliRunner().invoke(main, ["serve", "--game", str(path)])
    assert (result.exit_code, f"The name “{name}”" in result.stderr) == (2, True)


def test_a_save_shows_and_a_broken_one_spoils_only_its_own_game(serve):
    client, path = serve(TAKE)
    assert "The computer can win" in words(client.get("/mine/"))
    path.write_text(TAKE.replace("1, 2, 3", "1, 2, 4"))
    assert "You can win" in words(client.get("/mine/"))
    assert "may have changed" in words(client.get("/mine/?v=1&input=4&m=1"))
    path.write_text("start = (")
    assert [client.get(page).status_code for page in ("/mine/", "/", "/grid/")] == [400, 200, 200]
    path.write_text(EUCLID)
    assert fields_after(client, "/mine/", "move=7+11")["m"] == "(7. 11)_(7. 4)"
    for page in ("explain", "practice", "worksheet", "lab"):
        assert "lastmove check" not in press(client, f"/mine/{page}").text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_stops_a_loop_in_the_authors_function(tmp_path):
    (path := tmp_path / "mine.py").write_text(LOOP)
    with running([*LASTMOVE, "--no-browser", "--port", "0", "--game", path]) as (server, address):
        with suppress(TimeoutError):
            urllib.request.urlopen(f"{address}/mine/?input=9", timeout=0.5)
        assert "looping\n" in server.stdout
        children = psutil.Process(server.pid).children()
        server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.communicate(timeout=30)[0]
        assert not any(child.is_running() for child in children)
    path.write_text(LOOP.replace("start = 4", "start = 9"))
    streams = {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*LASTMOVE, "solve", path], **streams) as command:
        assert "looping\n" in command.stderr
        command.send_signal(signal.SIGINT)
        assert "Traceback" not in command.communicate(timeout=30)[1]


@pytest.mark.parametrize("page", ["", "lab"])
@pytest.mark.parametrize("name", ["euclid", "chomp"])
def test_the_letters_for_winning_and_losing_are_translated(serve, name, page):
    client, _path = serve((ROOT / "examples" / f"{name}.py").read_text("utf-8"))
    english, japanese = (client.get(f"/mine/{page}?lang={code}").text for code in ("en", "ja"))
    counts = [english.count(f">{letter}<") for letter in "WL"]
    assert all(counts)
    assert [japanese.count(f">{letter}<") for letter in "勝負WL"] == [*counts, 0, 0]
