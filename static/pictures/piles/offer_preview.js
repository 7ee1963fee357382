// Draws the offer in the box on every open pile.
// No pile reaches 2^53, so every sum here is exact.
import { byId } from "../../shell/browser.js";

// In the picture's units: how far above the floor a handle stays, and the least height drawn.
export const HANDLE = 16;
const THINNEST = 3;

/** The scale of a drag. */
export const held = { unit: Infinity };

export const offering = () => byId("offering");
export const box = () => offering() && document.querySelector("#entry input[id]");
export const all = (/** @type {string} */ selector) => [...offering().querySelectorAll(selector)];
export const fact = (/** @type {string} */ name) => Number(offering().dataset[name]);
export const sizeOf = (/** @type {Element} */ tower) => Number(tower.dataset.size);

/** @param {number} number */
const grouped = (number) =>
  number < 10_000 ? `${number}` : `${number}`.replace(/\B(?=(\d{3})+$)/g, "\u202f");

/** The offer in the box, or 0 if that holds anything that only the server can judge. */
export function typed() {
  // Only full-width forms are made plain: NFKC would also turn 10⁹ into 109.
  const text = box()
    .value.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .trim();
  const [, left, sign, power] = text.match(/^(\d+)([e^])(\d+)$/i) ?? [];
  const isPlain = /^(\d+|[1-9]\d{0,2}([,\s])\d{3}(\2\d{3})*)$/.test(text);
  const raised = sign === "^" ? Math.round(left ** power) : Number(`${left}e${power}`);
  const offer = isPlain ? Number(text.replace(/\D/g, "")) : raised;
  return offer <= fact("largest") ? offer : 0;
}

/** The height of 1, made smaller if this offer would not fit. @param {number} offer */
export function unitFor(offer) {
  const span = Math.max(...all("[data-size]").map(sizeOf)) + offer - fact("base");
  return Math.min(fact("unit"), (fact("room") - fact("baseHeight")) / span, held.unit);
}

/**
 * @param {number} size
 * @param {number} unit
 */
export const yOf = (size, unit) => -fact("baseHeight") - (size - fact("base")) * unit;

/**
 * @param {SVGTextElement} label
 * @param {string} text
 * @param {number} y
 */
function write(label, text, y) {
  label.textContent = text;
  label.setAttribute("y", y);
  // Measuring the text would force a layout on every frame of a drag.
  if (text.length > fact("digits")) label.setAttribute("textLength", fact("width"));
  else label.removeAttribute("textLength");
}

/** @param {number} zoom */
function rescale(zoom) {
  const shift = (/** @type {number} */ y) => (y + fact("baseHeight")) * (zoom - 1);
  offering().classList.toggle("zoomed", zoom < 1);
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
function drawOn(tower, offer, unit) {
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

export function draw() {
  if (!box()) return;
  const offer = typed();
  const unit = unitFor(offer);
  offering().classList.add("live");
  offering().classList.toggle("drafting", offer > 0);
  rescale(unit / fact("unit"));
  for (const match of all(".equals")) {
    match.classList.toggle("met", match.dataset.offer === `${offer}`);
  }
  for (const tower of all("[data-size]")) drawOn(tower, offer, unit);
  tell(offer);
}
