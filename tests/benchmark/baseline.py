"""What the app is measured against, on the same server: a board of one SVG square a cell."""

from contextlib import nullcontext

from flask import Flask, Response, request

from solver.games.grid import GAME
from solver.games.grid.board import Cell
from solver.games.grid.presentation import board_edits
from solver.games.grid.presentation.examples import EXAMPLES
from solver.games.grid.strategy import solution
from webapp.hosting import capacity, listener, server

LARGE = GAME.open(next(example.start for example in EXAMPLES if example.name == "100×100"))
STYLE = ".W { fill: #c3ddf8 } .L { fill: #dd6b0b } .X { fill: #343b48 }"
SCRIPT = """
addEventListener("click", async ({ target }) => {
  const cell = `${target.y.baseVal.value + 1},${target.x.baseVal.value + 1}`;
  const answer = await fetch(`/board?cell=${cell}`);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  document.getElementById("board").replaceWith(page.getElementById("board"));
  document.dispatchEvent(new Event("swapped"));
});
"""

app = Flask(__name__)


@app.get("/board")
def board():
    """The same solver and the same fetch and swap, with one SVG square a cell."""
    cell = request.args.get("cell")
    grid = board_edits.toggle(LARGE, [Cell.read(cell)]) if cell else LARGE
    cells = "".join(
        f'<rect class="{mark.replace("#", "X")}" x="{x}" y="{y}" width="1" height="1"/>'
        for y, marks in enumerate(solution(grid).letters)
        for x, mark in enumerate(marks)
    )
    head = '<link rel="stylesheet" href="/board.css"><script src="/board.js"></script>'
    picture = f'<svg id="board" width="600" height="600" viewBox="0 0 100 100">{cells}</svg>'
    return f"<!doctype html>{head}{picture}"


app.add_url_rule("/board.css", "css", lambda: Response(STYLE, mimetype="text/css"))
app.add_url_rule("/board.js", "js", lambda: Response(SCRIPT, mimetype="text/javascript"))

if __name__ == "__main__":
    listening = listener.listen("127.0.0.1", 0)
    address = f"http://127.0.0.1:{listening.getsockname()[1]}"
    server.run(app, listening, capacity.claim(), lambda: print(address, flush=True), nullcontext())
