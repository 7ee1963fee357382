import io
import re
from urllib.parse import parse_qsl, urlsplit

from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from solver.games import catalogue
from tests.messages import message
from webapp.shell.links import GameLink

# The page takes a second press in the same place, sooner than this, for half of a double tap.
ECHO_MILLISECONDS = 420
FINGER_PIXELS = 30
PHONE = {"width": 360, "height": 640}
CHECK_ANSWER = "button[value=submit]"
START_CLASS = "#dialog form[action$='/class'] button"
FULL_DISK = '<div id="page"><p id="cause">The disk is full.</p></div>'
# A script after which motion stands still, until it is moved by hand.
FREEZE = """const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  animation.pause();
  return animation;
};"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The words of a program can be half of a page's elements, so one of each colour stands for all.
_RUN_AXE = """async (runOnly) => {
  const exclude = [...document.querySelectorAll("pre")].flatMap((program) => {
    const seen = new Set();
    return [...program.querySelectorAll("span:not(:has(*))")].filter((word) => {
      // axe passes over mere punctuation, and excuses a single character.
      const isJudged = /\\w\\w/.test(word.textContent);
      const look = [word.parentElement.className, word.className, isJudged].join();
      return seen.has(look) || !seen.add(look);
    });
  });
  const options = { runOnly, resultTypes: ["violations"], selectors: false };
  return (await axe.run({ exclude }, options)).violations;
}"""


def settle(page):
    page.wait_for_selector("body:not([aria-busy])")


def _separate_if_repeated(page, spot):
    """Another key between two presses shows that they are no double tap, and spares a wait."""
    last, page.last_spot = getattr(page, "last_spot", None), spot
    near = isinstance(last, complex) and isinstance(spot, complex)
    if last == spot or (near and abs(last - spot) < FINGER_PIXELS):
        page.keyboard.press("Shift")


def unfolded(page, selector):
    """A part of the page, with any fold or menu that hides it opened."""
    target = page.locator(selector).first
    target.evaluate("""(part) => {
      for (let each = part; each; each = each.parentElement.closest("details")) {
        if (each !== part && !part.matches("summary")) each.open = true;
      }
      part.closest(".menu > div, .menu > nav")?.previousElementSibling.setAttribute("open", "");
    }""")
    return target


def fill(page, selector, text):
    unfolded(page, selector).fill(text)


def middle(page, selector):
    target = unfolded(page, selector)
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click(page, *selectors):
    """Deliberate clicks, each made on the page that the last one gave."""
    for selector in selectors:
        _separate_if_repeated(page, complex(*middle(page, selector)))
        page.click(selector)
        settle(page)


def press(page, *keys):
    for key in keys:
        if key.startswith(("Tab", "Arrow")):
            page.last_spot = None
        else:
            _separate_if_repeated(page, key)
        page.keyboard.press(key)
        settle(page)


def cell(key):
    return f'[id="cell-{key}"]'


def fields(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def best_move(page, name):
    """A best move in the game on screen, and the selector of its button or its box."""
    game = catalogue.game(name)
    position = GameLink.read(game, fields(page)).record.position
    move = game.best_move(position)
    if catalogue.teaching(game.name).presenter.entry_label(position):
        return move, "#move"
    return move, f'#board button[value="{move}"]'


def play_best(page, name):
    move, selector = best_move(page, name)
    if selector == "#move":
        page.fill(selector, move)
        selector = "#submit-move"
    click(page, selector)


def start_class(page, link):
    page.goto(link)
    click(page, "#share")
    page.click(START_CLASS)
    page.wait_for_selector(".class-invitation")


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value


def saved_picture(page, kind):
    return downloaded(page, f"[data-saves={kind}]").path().read_bytes()


def expect_message(locator, name, /, **fields):
    """Waits until the message is in what a part of the page shows."""
    expect(locator).to_contain_text(message(name, **fields).pattern, use_inner_text=True)


def is_over(page):
    return page.locator(".status.over").count() == 1


def assert_address_is_on_screen(page):
    address = page.evaluate("location.pathname + location.search")
    expect(page.locator("#page")).to_have_attribute("data-link", address)


def photograph(page):
    clip = page.locator("#figure").bounding_box()
    return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(_RUN_AXE, WCAG)
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"][:3]]) for rule in found]


class Network:
    """Holds back or cuts off the requests that the page's script makes."""

    def __init__(self, page):
        self._page, self._held, self._mode, self.sent = page, [], "open", 0
        page.route(re.compile("^(?!.*/static/)"), self._handle)

    def _handle(self, route):
        if route.request.resource_type != "fetch":
            return route.continue_()
        self.sent += 1
        if self._mode == "hold":
            return self._held.append(route)
        return route.abort() if self._mode == "cut" else route.continue_()

    def hold(self):
        self._mode = "hold"

    def cut(self):
        self._mode = "cut"

    def restore(self):
        self._mode, held, self._held = "open", self._held, []
        for route in held:
            route.continue_()
        settle(self._page)
