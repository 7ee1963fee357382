import subprocess
import sys

import pytest
from click.testing import CliRunner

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
        (["solve", "piles"], "1 1 2", "both 1"),
        (["solve", "piles", "--misere"], "1 2 3", "no setting “misere”"),
        (["solve", "grid", "--piece", "pawn"], ".", "king, rook or queen"),
        (["solve", "chess"], "", "'chess' is not one of"),
        (["solve", "grid", "missing.txt"], "", "missing.txt"),
        (["explain", "letters"], "aab", "positions 1 and 2"),
        (["bot", "piles"], "", "empty"),
    ],
)
def test_bad_input_is_one_message_and_status_two(arguments, text, cause):
    result = lastmove(*arguments, text=text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_the_bot_speaks_the_protocol():
    result = lastmove("bot", "piles", text="5 2 6\n3\n1\n0\n")
    assert (result.exit_code, result.output.split()) == (0, ["First", "5", "15", "9"])


def test_explain_prints_the_steps():
    output = lastmove("explain", "grid", text="2 3 .#. ...").output
    assert "(1,1) is winning: it can move to (2,1), which is losing." in output


def test_solve_does_not_import_flask():
    script = (
        "import sys; from webapp.cli import main;"
        "main(['solve', 'piles'], standalone_mode=False); print('flask' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], input="1 2 3", text=True)
    assert output.split() == ["First", "False"]
