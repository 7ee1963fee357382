"""How soon a click shows, and how smoothly the pictures move."""

import math
import re
from statistics import median

from solver.games import catalogue
from tests.benchmark.browser import chromium
from tests.browser.support import Network, best_move, cell, settle
from tests.servers import serving
from webapp.app import create_app

SCREEN = {"width": 1280, "height": 720}
RUNS = 7
SLOWDOWN = 4
# A task queued from an animation frame runs once that frame has been painted.
TO_PAINT = """() => {
  window.lap = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const end = () => resolve(performance.now() - timeStamp);
    addEventListener("click", () => requestAnimationFrame(() => setTimeout(end)), { once: true });
  }, { once: true, capture: true }));
}"""
COUNT_FRAMES = """() => {
  window.rate = new Promise((resolve) => document.addEventListener("swapped", () => {
    const times = [];
    const count = (time) => {
      times.push(time);
      if (document.getAnimations().some((each) => each.effect.target.closest("#figure"))) {
        requestAnimationFrame(count);
      } else resolve(times.length > 1 ? (1000 * (times.length - 1)) / (time - times[0]) : 0);
    };
    requestAnimationFrame(count);
  }, { once: true }));
}"""


def _ready_to_move(page, app, name):
    """The button that makes a best move."""
    page.goto(f"{app}/{name}/")
    move, selector = best_move(page, name)
    if selector != "#move":
        return selector
    page.fill(selector, move)
    return "#submit-move"


def _click_to_paint(page, network, selector):
    """Infinite if the screen has not changed by then."""
    page.hover(selector)
    before = page.screenshot()
    network.hold()
    page.evaluate(TO_PAINT)
    page.mouse.down()
    page.mouse.up()
    lap = page.evaluate("window.lap")
    # Not the sign of a slow server, which comes later.
    page.evaluate("document.getElementById('waiting').hidden = true")
    has_changed = page.screenshot() != before
    network.restore()
    return lap if has_changed else math.inf


def response():
    with serving() as (_, app), chromium() as browser:
        page = browser.new_page(viewport=SCREEN)
        network = Network(page)
        for name in catalogue.names():
            laps = [
                _click_to_paint(page, network, _ready_to_move(page, app, name)) for _ in range(RUNS)
            ]
            yield (
                median(laps) <= 50,
                f"{name}, with no answer from the server: {median(laps):.0f} ms",
            )


def _busiest_step(name):
    """The link to the step before the one that has the most moving parts."""
    client, link = create_app().test_client(), f"/{name}/explain?ask=0"
    total = int(re.search(r'id="scrubber"[^>]* max="(\d+)"', client.get(link).text)[1])
    steps = [client.post(link, data={"number": n}).location for n in range(1, total + 1)]
    after = {step: client.post(step, data={"do": "forward"}).location for step in steps[:-1]}
    return max(after, key=lambda step: client.get(after[step]).text.count("data-motion"))


def _frame_rate(page, selector):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.evaluate(COUNT_FRAMES)
    page.click(selector)
    rate = page.evaluate("window.rate")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    settle(page)
    return rate


def smoothness():
    with serving() as (_, app), chromium() as browser:
        page = browser.new_page(viewport=SCREEN)

        def opened(link, selector):
            page.goto(app + link)
            return selector

        scenes = {"grid, an obstacle's ripple": lambda: opened("/grid/edit", cell("5,7"))}
        for name in catalogue.names():
            step = _busiest_step(name)
            scenes[f"{name}, a move and its reply"] = lambda n=name: _ready_to_move(page, app, n)
            scenes[f"{name}, the busiest step"] = lambda link=step: opened(link, "#do-forward")
        for title, prepare in scenes.items():
            rate = median(_frame_rate(page, prepare()) for _ in range(3))
            yield rate >= 50, f"{title}: {rate:.0f} frames a second, {SLOWDOWN}× slowed"
