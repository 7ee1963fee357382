// Shows cause: parts of a picture slide from where they were, arrive from a source, or drop out.

const TIMING = { duration: 280, easing: "ease-out" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {SVGGraphicsElement} element
 * @param {{x: number, y: number}} from
 */
function slide(element, from) {
  for (const running of element.getAnimations()) running.cancel();
  const to = centre(element);
  const scale = element.getScreenCTM().a;
  const [x, y] = [(from.x - to.x) / scale, (from.y - to.y) / scale];
  if (Math.hypot(x, y) > 0.1) element.animate({ translate: [`${x}px ${y}px`, "0 0"] }, TIMING);
}

/**
 * @param {Element} element
 * @param {Element} parent
 */
function drop(element, parent) {
  element.removeAttribute("id");
  element.removeAttribute("data-drops");
  parent.append(element);
  const fall = element.animate({ translate: ["0 0", "0 50px"], opacity: [1, 0] }, TIMING);
  fall.onfinish = () => element.remove();
}

/** @param {() => void} change Changes the page. */
export function animated(change) {
  const figure = document.getElementById("figure");
  if (calm.matches || !figure) return change();
  const select = (selector) => [...figure.querySelectorAll(selector)];
  const known = new Set(select("[id], .picture > *, .picture > * > *"));
  const places = new Map(select("[data-moves]").map((part) => [part, centre(part)]));
  const parents = select("[data-drops]").map((part) => [part, part.parentElement]);
  const lines = new Map(select(".arrow").map((path) => [path, path.getAttribute("d")]));
  change();

  for (const part of select("[data-moves], [data-from]")) {
    const source = !known.has(part) && document.getElementById(part.dataset.from);
    const from = places.get(part) ?? (source && centre(source));
    if (from) slide(part, from);
  }
  const fresh = select(".picture > *, .picture > * > *").filter((part) => !known.has(part));
  const redrawn = select(".arrow").filter((path) => lines.get(path) !== path.getAttribute("d"));
  for (const part of [...fresh, ...redrawn]) part.animate({ opacity: [0, 1] }, TIMING);
  const gone = parents.filter(([part, parent]) => !part.isConnected && parent.isConnected);
  // Many at once means a new string, not a deletion.
  if (gone.length <= 2) for (const [part, parent] of gone) drop(part, parent);
}
