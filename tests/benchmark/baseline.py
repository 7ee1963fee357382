"""What the app is measured against, on the same server: a board of one button a cell."""

from contextlib import nullcontext

from flask import Flask, Response, request

from solver.games.grid import GAME
from solver.games.grid.board import Cell
from solver.games.grid.presentation import board_edits
from solver.games.grid.presentation.examples import EXAMPLES
from solver.games.grid.strategy import solution
from webapp.hosting import capacity, listener, server

LARGE = GAME.open(next(example.start for example in EXAMPLES if example.name == "100×100"))
STYLE = """
form { display: grid; grid-template-columns: repeat(100, 7px) }
button { height: 7px; padding: 0; border: 0 }
.W { background: #c3ddf8 } .L { background: #dd6b0b } .X { background: #343b48 }
"""
SCRIPT = """
addEventListener("submit", async (event) => {
  event.preventDefault();
  const answer = await fetch(`/board?cell=${event.submitter.value}`);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  document.forms[0].replaceWith(page.forms[0]);
  document.dispatchEvent(new Event("swapped"));
});
"""

app = Flask(__name__)


@app.get("/board")
def board():
    """The same solver and the same fetch and swap, with one button a cell."""
    cell = request.args.get("cell")
    grid = board_edits.toggle(LARGE, [Cell.read(cell)]) if cell else LARGE
    cells = "".join(
        f'<button class="{mark.replace("#", "X")}" name="cell" value="{row},{column}"'
        f' aria-label="({row},{column}) {mark}"></button>'
        for row, marks in enumerate(solution(grid).letters, 1)
        for column, mark in enumerate(marks, 1)
    )
    head = '<link rel="stylesheet" href="/board.css"><script src="/board.js"></script>'
    return f'<!doctype html>{head}<form id="board">{cells}</form>'


app.add_url_rule("/board.css", "css", lambda: Response(STYLE, mimetype="text/css"))
app.add_url_rule("/board.js", "js", lambda: Response(SCRIPT, mimetype="text/javascript"))

if __name__ == "__main__":
    listening = listener.listen("127.0.0.1", 0)
    address = f"http://127.0.0.1:{listening.getsockname()[1]}"
    server.run(app, listening, capacity.claim(), lambda: print(address, flush=True), nullcontext())
