// Clicks on a large board's overview, and strokes dragged across the editor's cells.

import { send } from "../shell/actions.js";
import { byId, enhance } from "../shell/browser.js";
import { heeds } from "../shell/presses.js";

/** @type {{surface: SVGSVGElement, field: string, cells: Set<string>, last: number[]} | null} */
let stroke = null;

/**
 * The row and column under the pointer, or null if it has left the cells.
 * @param {SVGSVGElement} surface
 * @param {PointerEvent} event
 */
function cellAt(surface, { clientX, clientY }) {
  if (!surface.matches(".overview")) {
    const cell = document.elementFromPoint(clientX, clientY)?.closest("[data-paintable] .hit-area");
    return cell ? cell.value.split(",").map(Number) : null;
  }
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(surface.getScreenCTM().inverse());
  const { width, height } = surface.viewBox.baseVal;
  return x >= 0 && y >= 0 && x < width && y < height
    ? [Math.floor(y) + 1, Math.floor(x) + 1]
    : null;
}

/** Adds every cell up to this one, since a quick drag skips some. @param {number[]} cell */
function extend(cell) {
  const from = stroke.last;
  const length = Math.max(1, ...cell.map((value, axis) => Math.abs(value - from[axis])));
  for (let step = 1; step <= length; step += 1) {
    const key = from
      .map((value, axis) => Math.round(value + ((cell[axis] - value) * step) / length))
      .join();
    stroke.cells.add(key);
    if (stroke.field === "cell") byId(`cell-${key}`)?.classList.add("stroked");
  }
  stroke.last = cell;
}

/** @param {PointerEvent} event */
function begin(event) {
  const area = event.target.closest("[data-overview], [data-paintable]");
  const surface = area?.closest("svg");
  const cell = surface && event.button === 0 && cellAt(surface, event);
  if (!cell || !heeds(area, [event.clientX, event.clientY])) return;
  // A finger covers many cells of the overview, so there it only moves the close-up.
  const isLooking = area.dataset.overview && event.pointerType === "touch";
  const field = isLooking ? "look" : (area.dataset.overview ?? "cell");
  stroke = { surface, field, cells: new Set(), last: cell };
  extend(cell);
}

function finish() {
  if (!stroke) return;
  const { surface, field, cells, last } = stroke;
  stroke = null;
  const fields = { [field]: [...cells].join("_") };
  send(surface.matches(".overview") ? { ...fields, near: last.join() } : fields);
}

function cancel() {
  stroke = null;
  for (const cell of document.querySelectorAll(".stroked")) cell.classList.remove("stroked");
}

enhance(() => {
  addEventListener("pointerdown", begin);
  addEventListener("pointermove", (event) => {
    const cell = stroke?.field === "cell" && cellAt(stroke.surface, event);
    if (cell && cell.join() !== stroke.last.join()) extend(cell);
  });
  addEventListener("pointerup", finish);
  addEventListener("pointercancel", cancel);
  // The stroke has dealt with a pointer's click; a key's click, which has no detail, still submits.
  addEventListener("click", (event) => {
    if (event.detail && event.target.closest("[data-paintable]")) event.preventDefault();
  });
});
