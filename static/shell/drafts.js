// What has been typed stays in its box until the server has accepted it, whatever else happens.

import { byId, readStored, store } from "./browser.js";
import { isPrivate } from "./page.js";

const KEY = "lastmove.drafts";
// A box marked data-stored has a script of its own that keeps its text.
const BOXES = "#page :is(textarea, input:not([type])):not([data-stored])";

/** @type {Map<string, string>} */
let drafts = new Map();
/** The boxes whose drafts are never stored. @type {Set<string>} */
const unstored = new Set();

/** A draft stays with the position or the puzzle that it is about. @param {HTMLElement} box */
const nameOf = (box) => `${box.id} ${box.closest("[data-about]")?.dataset.about ?? ""}`;

/** The same in every language, so that the switch loses nothing. */
export const pageName = () =>
  (byId("page").dataset.link || location.pathname).replace(/[?&]lang=.*/, "");

/**
 * On a private page, a box that is about no position or puzzle may hold someone's name.
 * @param {HTMLElement} box
 * @param {string} text
 */
function keep(box, text) {
  drafts.set(nameOf(box), text);
  if (isPrivate() && !box.closest("[data-about]")) unstored.add(nameOf(box));
}

const boxes = () => [...document.querySelectorAll(BOXES)];

/** @param {HTMLFormElement} form */
export function draftsIn(form) {
  const names = boxes()
    .filter((box) => box.form === form)
    .map(nameOf);
  return new Map([...drafts].filter(([name]) => names.includes(name)));
}

/**
 * Drops the drafts that were accepted. Refused text, which may have come from a file, becomes one.
 * @param {Map<string, string>} sent
 */
export function handIn(sent) {
  const refused = boxes().filter((box) => box.matches("[aria-invalid]"));
  const isAsSent = (/** @type {string} */ name) => drafts.get(name) === sent.get(name);
  for (const box of refused) {
    if (box.defaultValue && isAsSent(nameOf(box))) keep(box, box.defaultValue);
  }
  if (!refused.length) for (const name of sent.keys()) if (isAsSent(name)) drafts.delete(name);
}

export function restoreDrafts() {
  for (const box of document.querySelectorAll(`${BOXES}, [type=range]:not(:active)`)) {
    const text = drafts.get(nameOf(box)) ?? box.defaultValue;
    if (box.value !== text) box.value = text;
  }
  document.dispatchEvent(new Event("drafts-restored"));
}

export function startDrafts() {
  // A reload keeps them too.
  const earlier = readStored("sessionStorage", KEY);
  if (earlier?.address === pageName()) drafts = new Map(earlier.kept);
  addEventListener("pagehide", () => {
    const kept = [...drafts].filter(([name]) => !unstored.has(name));
    store("sessionStorage", KEY, { address: pageName(), kept });
  });

  for (const box of boxes()) {
    const isTyped = box.value !== box.defaultValue || box.matches("[aria-invalid]");
    if (isTyped) keep(box, box.value);
  }
  restoreDrafts();
  addEventListener("input", ({ target }) => {
    if (target.matches(BOXES)) keep(target, target.value);
  });
  document.addEventListener("swapped", ({ detail }) => detail.passing || restoreDrafts());
}
