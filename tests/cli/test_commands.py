import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.messages import message, says
from webapp.cli import main


def lastmove(*arguments, text=""):
    return CliRunner().invoke(main, arguments, input=text)


@pytest.mark.parametrize(
    ("arguments", "text", "winner"),
    [
        (["grid"], "2 3\n.#.\n...\n", "First"),
        (["grid", "--piece", "rook"], "2 2 .. ..", "Second"),
        (["grid", "--misere"], "1 1 .", "First"),
        (["piles"], "5 2 6", "First"),
        (["letters"], "3\r\naba\r\n".encode("utf-16"), "Second"),
    ],
)
def test_solve_prints_the_winner_and_nothing_else(arguments, text, winner):
    result = lastmove("solve", *arguments, text=text)
    assert (result.exit_code, result.output) == (0, f"{winner}\n")


def test_solve_reads_a_file(tmp_path):
    (tmp_path / "in.txt").write_text("abza")
    assert lastmove("solve", "letters", str(tmp_path / "in.txt")).output == "First\n"


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["solve", "piles"], "1 1 2", message("equal_piles_at_start", size=1)),
        (["solve", "piles", "--misere"], "1 2 3", message("no_such_setting", name="misere")),
        (
            ["solve", "grid", "--piece", "pawn"],
            ".",
            message("setting_not_allowed", values=re.compile("king.*rook.*queen")),
        ),
        (["explain", "letters"], "aab", message("equal_neighbours", left=1, right=2)),
        (["bot", "piles"], "", "input_is_empty"),
        (["bot", "piles"], "5\xa02\xa06\n".encode("cp1252"), "save_as_utf_8"),
        (["solve", "letters"], "está".encode("cp850"), "save_as_utf_8"),
    ],
)
def test_bad_input_is_one_message_and_status_two(arguments, text, cause):
    result = lastmove(*arguments, text=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says(result.stderr, cause)


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["solve", "chess"], "", "'chess' is not one of"),
        (["solve", "grid", "missing.txt"], "", "missing.txt"),
        pytest.param(["bot", "piles"], "1" * 20_000, "limit of 10,000", id="endless line"),
    ],
)
def test_the_commands_own_refusals_have_status_two(arguments, text, cause):
    result = lastmove(*arguments, text=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("heard", ["5 2 6\n3\n1\n0\n", "5 2 ੬\r\n٣\r\n\r\n١\r\n٠"])
def test_the_bot_speaks_the_protocol(heard, encoding):
    result = lastmove("bot", "piles", text=heard.encode(encoding))
    assert (result.exit_code, result.output.split()) == (0, ["First", "5", "15", "9"])


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_the_bot_guesses_no_encoding(encoding):
    result = lastmove("bot", "piles", text="5 2 6\n3\n1\n0\n".encode(encoding))
    assert (result.exit_code, result.stdout) == (2, "")
    assert says(result.stderr, "save_as_utf_8")


def test_explain_prints_the_steps():
    output = lastmove("explain", "grid", text="2 3 .#. ...").output
    assert says(output, "cell_moves_to_losing", cell="(1,1)", target="(2,1)")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["explain", "piles"], "5 2 6"),
        (["explain", "letters"], "абв"),
        (["solve", "letters"], "яя"),
        (["check", "--help"], ""),
    ],
)
@pytest.mark.parametrize("code_page", ["cp1252", "cp437"])
def test_redirected_output_is_whole_and_in_utf_8(arguments, text, code_page):
    process = subprocess.run(
        [sys.executable, "-c", "from webapp.cli import main; main(prog_name='main')", *arguments],
        input=text.encode(),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": code_page},
    )
    expected = lastmove(*arguments, text=text)
    written = (process.stdout + process.stderr).decode()
    assert not written.isascii()
    assert (process.returncode, written.split()) == (expected.exit_code, expected.output.split())


def test_solve_does_not_import_flask():
    script = (
        "import sys; from webapp.cli import main;"
        "main(['solve', 'piles'], standalone_mode=False); print('flask' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], input="1 2 3", text=True)
    assert output.split() == ["First", "False"]
