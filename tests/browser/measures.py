"""What can be measured of a page as it is laid out."""

_TEXTS = """() => {
  const walker = document.createTreeWalker(document.getElementById("page"), NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const part = node.parentElement;
    range.selectNode(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    const isShown = part.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!node.data.trim() || !width || !isShown || part.closest(".unseen, .skip, .brand")) continue;
    const { a, b } = part.closest("text, svg")?.getScreenCTM() ?? { a: 1, b: 0 };
    const size = Math.hypot(a, b) * parseFloat(getComputedStyle(part).fontSize);
    const isInPicture = Boolean(part.closest("#figure, .drawing"));
    found.push({ text: node.data.trim(), size, left, right, top, bottom, isInPicture });
  }
  return found;
}"""
_TARGETS = """() => [...document.querySelectorAll("#page :is(button, a, summary, input, select)")]
  .filter((each) => each.checkVisibility() && !each.matches(".unseen, .skip, p > a:not(.button)"))
  .map((each) => [each.id || each.textContent, each.getBoundingClientRect().toJSON()])"""


def texts(page):
    return page.evaluate(_TEXTS)


def smaller_text(page, pixels):
    return {(t["text"], round(t["size"], 1)) for t in texts(page) if t["size"] < pixels - 0.05}


def smaller_targets(page, pixels):
    sizes = {name: min(box["width"], box["height"]) for name, box in page.evaluate(_TARGETS)}
    return {name: round(size) for name, size in sizes.items() if size < pixels - 0.5}


def off_screen(page, selector):
    """The parts that cannot be seen whole without scrolling."""
    return page.locator(selector).evaluate_all("""(parts) => parts.filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    }).map((part) => part.id || part.className)""")


def picture_overflow(page):
    """How many pixels the picture runs past its place, and so over its neighbours."""
    return page.locator("#figure").evaluate("""(figure) => {
      const room = figure.getBoundingClientRect();
      const boxes = [...figure.children].map((part) => part.getBoundingClientRect());
      return Math.round(Math.max(0, ...boxes.filter((box) => box.height > 1).flatMap((box) =>
        [room.top - box.top, box.bottom - room.bottom, box.right - room.right])));
    }""")
