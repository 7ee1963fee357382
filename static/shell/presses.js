// Lets a press through only if it was made on what is now on screen.
//
// Controls under [data-queues] mean the same on any position, and may be pressed ahead of the
// server. Moves and answers may not, and the second half of a double tap is no press at all.
import { isWaiting } from "./queue.js";

const ECHO_MILLISECONDS = 400;
const FINGER_PIXELS = 24;

/** @type {{spot: number[] | string, queue: Element | null, swapped?: number} | null} */
let last = null;
/** The key behind the coming click. @type {KeyboardEvent | null} */
let stroke = null;

/** @param {Element} control */
export const queueOf = (control) => control.closest("[data-queues]");

/**
 * @param {number[] | string} spot A point on the screen, or a key.
 * @param {number[] | string} other
 */
function isSameSpot(spot, other) {
  if (typeof spot === "string" || typeof other === "string") return spot === other;
  return Math.hypot(spot[0] - other[0], spot[1] - other[1]) < FINGER_PIXELS;
}

/**
 * Whether to act on a press, which is then remembered as the latest.
 * @param {Element} control
 * @param {number[] | string} spot
 */
export function heeds(control, spot) {
  const queue = queueOf(control);
  const isRepeat = last && isSameSpot(spot, last.spot);
  const isFresh = performance.now() - (last?.swapped ?? -Infinity) < ECHO_MILLISECONDS;
  const mayRepeat = queue && queue === last?.queue;
  if (isRepeat && (isFresh || stroke?.repeat) && !mayRepeat) return false;
  // A held key would otherwise run on long after it is let go.
  if (stroke?.repeat && isWaiting()) return false;
  last = { spot, queue };
  return true;
}

/** @param {MouseEvent} event */
function screen(event) {
  const control = event.target.closest("button, a, summary");
  if (!control) return;
  const spot = event.detail ? [event.clientX, event.clientY] : (stroke?.key ?? control.id);
  const isAhead = isWaiting() && control.form?.method === "post" && !queueOf(control);
  if (isAhead || !heeds(control, spot)) {
    event.preventDefault();
    event.stopPropagation();
  }
  stroke = null;
}

export function startPresses() {
  addEventListener("click", screen, true);
  addEventListener("pointerdown", () => (stroke = null), true);
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== last?.spot) last = null;
      stroke = event;
    },
    true,
  );
  addEventListener("input", () => (last = null));
  document.addEventListener("swapped", ({ detail }) => {
    if (last && !detail.passing) last.swapped = performance.now();
  });
}
