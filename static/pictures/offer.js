// Draws the offer in the box on every open pile, and lets it be dragged or stepped.
// The server sends the scale, the largest offer and the offers that make two piles equal.
// No pile reaches 2^53, so every sum here is exact.
import { enhance } from "../shell/enhance.js";
import { finishMotion } from "./motion.js";

// In the picture's units: how near a match pulls, how far above the floor a handle stays, how
// near it can be picked up, and the least height drawn.
const SNAP = 7;
const HANDLE = 16;
const GRIP = 30;
const THINNEST = 3;
const STEPS = { ArrowUp: 1, ArrowDown: -1 };

/** @type {{tower: Element, y: number, slip: number, unit: number} | null} */
let drag = null;

const byId = (/** @type {string} */ id) => document.getElementById(id);
const stage = () => byId("offering");
const box = () => stage() && document.querySelector("#entry input[id]");
const all = (/** @type {string} */ selector) => [...stage().querySelectorAll(selector)];
const fact = (/** @type {string} */ name) => Number(stage().dataset[name]);
const sizeOf = (/** @type {Element} */ tower) => Number(tower.dataset.size);

/** @param {number} number */
const grouped = (number) =>
  number < 10_000 ? `${number}` : `${number}`.replace(/\B(?=(\d{3})+$)/g, "\u202f");

/** The offer in the box, or 0 if that holds anything that only the server can judge. */
function typed() {
  const text = box().value.trim();
  const [, left, sign, power] = text.match(/^(\d+)([e^])(\d+)$/i) ?? [];
  const isPlain = /^(\d+|[1-9]\d{0,2}([,\s])\d{3}(\2\d{3})*)$/.test(text);
  const raised = sign === "^" ? Math.round(left ** power) : Number(`${left}e${power}`);
  const offer = isPlain ? Number(text.replace(/\D/g, "")) : raised;
  return offer <= fact("largest") ? offer : 0;
}

/** @param {number} offer */
function type(offer) {
  box().value = Math.min(Math.max(offer, 1), fact("largest"));
  box().dispatchEvent(new Event("input", { bubbles: true }));
}

/** The height of 1, made smaller if this offer would not fit. @param {number} offer */
function unitFor(offer) {
  const span = Math.max(...all("[data-size]").map(sizeOf)) + offer - fact("base");
  return Math.min(fact("unit"), (fact("room") - fact("plinth")) / span, drag?.unit ?? Infinity);
}

/**
 * @param {number} size
 * @param {number} unit
 */
const yOf = (size, unit) => -fact("plinth") - (size - fact("base")) * unit;

/**
 * @param {SVGTextElement} label
 * @param {string} text
 * @param {number} y
 */
function write(label, text, y) {
  label.textContent = text;
  label.setAttribute("y", y);
  // Measuring the text would force a layout on every frame of a drag.
  if (text.length > 13) label.setAttribute("textLength", fact("width"));
  else label.removeAttribute("textLength");
}

/** @param {number} zoom */
function rescale(zoom) {
  const shift = (/** @type {number} */ y) => (y + fact("plinth")) * (zoom - 1);
  stage().classList.toggle("zoomed", zoom < 1);
  for (const body of all(".body")) {
    body.setAttribute("transform", `matrix(1 0 0 ${zoom} 0 ${shift(0)})`);
  }
  for (const rider of all("[data-y]")) {
    rider.setAttribute("transform", `translate(0 ${shift(Number(rider.dataset.y))})`);
  }
  // A magnifier stays where it is, and points at its gap's new level.
  for (const { points, dataset } of all(".stem")) {
    const spot = Number(dataset.spot);
    points.getItem(1).y = spot + shift(spot) - dataset.centre;
  }
}

/**
 * @param {Element} tower
 * @param {number} offer
 * @param {number} unit
 */
function stack(tower, offer, unit) {
  const [outline, labels] = [tower.querySelector(".draft rect"), byId(`${tower.id}-labels`)];
  const [amount, total] = labels.children;
  const height = offer && Math.max(offer * unit, THINNEST);
  const top = yOf(sizeOf(tower), unit) - height;
  const handle = Math.min(top, -HANDLE);
  const line = fact("line");
  const fits = height > line * 1.6;
  outline.setAttribute("y", top);
  outline.setAttribute("height", height);
  write(amount, `+${grouped(offer)}`, fits ? top + height / 2 + 4 : handle - line);
  write(total, grouped(sizeOf(tower) + offer), handle - line * (fits ? 1 : 2));
  byId(`${tower.id}-handle`).setAttribute("transform", `translate(0 ${handle})`);
  const isMet = all(".equals.met").some(({ dataset }) => tower.id.endsWith(dataset.pile));
  for (const part of [outline.parentNode, labels]) part.classList.toggle("met", isMet);
}

/** Names the offer on its button, if it fits, and tells of any match. @param {number} offer */
function tell(offer) {
  const [words, note] = [byId("offer-words"), byId("offer-note")];
  const { empty, filled } = words.dataset;
  const label = offer && offer < 1000 ? filled.replace("{offer}", offer) : empty;
  box().form.querySelector(".primary").textContent = label;
  const match = words.querySelector(`[data-offer="${offer}"]`);
  if (note.textContent !== (match?.textContent ?? "")) {
    note.replaceChildren(match?.cloneNode(true) ?? "");
  }
}

function draw() {
  if (!box()) return;
  const offer = typed();
  const unit = unitFor(offer);
  stage().classList.add("live");
  stage().classList.toggle("drafting", offer > 0);
  rescale(unit / fact("unit"));
  for (const match of all(".equals")) {
    match.classList.toggle("met", match.dataset.offer === `${offer}`);
  }
  for (const tower of all("[data-size]")) stack(tower, offer, unit);
  tell(offer);
}

/** The offer at the pointer: one nearby that makes two piles equal, or else a round one. */
function follow() {
  const { tower, y, slip, unit } = drag;
  const exact = (yOf(sizeOf(tower), unit) - Math.max(y + slip, -fact("room"))) / unit;
  const distance = (/** @type {number} */ offer) => Math.abs(offer - exact) * unit;
  const [match] = all(".equals")
    .map(({ dataset }) => Number(dataset.offer))
    .filter((offer) => unit < SNAP && distance(offer) < SNAP)
    .sort((one, other) => distance(one) - distance(other));
  const grain = 10 ** Math.max(0, Math.floor(Math.log10(2 / unit)));
  type(match ?? Math.round(exact / grain) * grain);
}

/** While the pointer is held above the room, the scale shrinks, and so the offer grows. */
function climb() {
  if (!drag) return;
  const excess = -fact("room") - drag.y - drag.slip;
  if (excess > 0 && typed() < fact("largest")) {
    drag.unit /= 1 + Math.min(excess, 80) / 1500;
    follow();
  }
  requestAnimationFrame(climb);
}

/** @param {PointerEvent} event */
const heightOf = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform(stage().getScreenCTM().inverse()).y;

/** @param {PointerEvent} event */
function grab(event) {
  const tower = event.target.closest("#offering.live [data-size]");
  if (!tower || event.button || !event.isPrimary) return;
  event.preventDefault();
  finishMotion();
  const [y, unit] = [heightOf(event), unitFor(typed())];
  const slip = Math.min(yOf(sizeOf(tower) + typed(), unit), -HANDLE) - y;
  const isHandle = Math.abs(slip) < GRIP;
  drag = { tower, y, unit, slip: isHandle ? slip : 0 };
  if (!isHandle || !typed()) follow();
  climb();
}

/** @param {PointerEvent} event */
function release(event) {
  if (!drag) return;
  drag = null;
  draw();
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
  document.addEventListener("swapped", () => {
    drag = null;
    draw();
  });
  document.addEventListener("drafts-restored", draw);
  draw();
});
