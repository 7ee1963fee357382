// Lets the offer in the box be dragged or stepped.
import { enhance } from "../../shell/browser.js";
import { finishMotion } from "../motion.js";
import {
  all,
  box,
  draw,
  fact,
  HANDLE,
  held,
  offering,
  sizeOf,
  typed,
  unitFor,
  yOf,
} from "./offer_preview.js";

// In the picture's units: how near a match pulls, and how near a handle can be picked up.
const SNAP = 7;
const GRIP = 30;
// Above the room, a drag goes faster the higher it is, so that a phone has space for a large offer.
const QUICKENING = 120;
const STEPS = { ArrowUp: 1, ArrowDown: -1 };

/** @type {{tower: Element, y: number, slip: number} | null} */
let drag = null;

/** @param {number} offer */
function type(offer) {
  box().value = Math.min(Math.max(offer, 1), fact("largest"));
  box().dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The offer at the pointer: one nearby that makes two piles equal, or else a round one. It depends
 * only on where the pointer is, so a finger that is still changes nothing.
 */
function follow() {
  const [{ tower, y, slip }, { unit }] = [drag, held];
  const above = Math.max(0, -fact("room") - y - slip);
  const exact = (yOf(sizeOf(tower), unit) - y - slip + above ** 2 / QUICKENING) / unit;
  const distance = (/** @type {number} */ offer) => Math.abs(offer - exact) * unit;
  const [match] = all(".equals")
    .map(({ dataset }) => Number(dataset.offer))
    .filter((offer) => unit < SNAP && distance(offer) < SNAP)
    .sort((one, other) => distance(one) - distance(other));
  const grain = 10 ** Math.max(0, Math.floor(Math.log10(2 / unit)));
  type(match ?? Math.round(exact / grain) * grain);
}

/** @param {PointerEvent} event */
const heightOf = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(offering().getScreenCTM().inverse()).y;

/** @param {PointerEvent} event */
function grab(event) {
  const tower = event.target.closest("#offering.live [data-size]");
  if (!tower || event.button || !event.isPrimary) return;
  event.preventDefault();
  finishMotion();
  const [y, unit] = [heightOf(event), unitFor(typed())];
  const slip = Math.min(yOf(sizeOf(tower) + typed(), unit), -HANDLE) - y;
  const isHandle = Math.abs(slip) < GRIP;
  drag = { tower, y, slip: isHandle ? slip : 0 };
  held.unit = unit;
  if (!isHandle || !typed()) follow();
}

function letGo() {
  drag = null;
  held.unit = Infinity;
  draw();
}

/** @param {PointerEvent} event */
function release(event) {
  if (!drag) return;
  letGo();
  // So that Enter makes the offer. On a phone, this would raise the keyboard over the picture.
  if (event.pointerType === "mouse") box()?.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
function step({ target }) {
  const stepper = target.closest(".stepper");
  if (stepper && box()) type(typed() + Number(stepper.value));
}

enhance(() => {
  addEventListener("pointerdown", grab);
  addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    drag.y = heightOf(event);
    follow();
  });
  // Otherwise a brisk drag counts as a fling, and the next tap is spent on stopping it.
  addEventListener("touchmove", (event) => drag && !event.touches[1] && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  addEventListener("input", ({ target }) => {
    if (target !== box()) return;
    finishMotion();
    draw();
  });
  // On the way down, since the page stops the second half of a double tap from going further.
  addEventListener("click", step, true);
  document.addEventListener("keydown", (event) => {
    if (!STEPS[event.key] || !box() || !event.target.closest("#entry")) return;
    event.preventDefault();
    type(typed() + STEPS[event.key]);
  });
  document.addEventListener("swapped", letGo);
  document.addEventListener("drafts-restored", draw);
  draw();
});
