// Keeps the address and the page together. Each entry of the history holds its own page, so Back
// and Forward show it at once, however slow the network is. A private page is asked for anew.
import { isPrivate, linkOnScreen, scrollLists, show } from "./page.js";
import { giveUp } from "./queue.js";

const MILLISECONDS_TO_RETRY = 1000;
const NOT_KEPT = "private";

let retry = 0;

const address = () => location.pathname + location.search;
const stateOf = (/** @type {string} */ html) => (isPrivate() ? NOT_KEPT : html);

/**
 * @param {string} html The page that has just been shown.
 * @param {boolean} isNewEntry
 */
export function record(html, isNewEntry) {
  clearTimeout(retry);
  const link = linkOnScreen() || address();
  try {
    history[isNewEntry ? "pushState" : "replaceState"](stateOf(html), "", link);
  } catch {
    // Browsers limit how often the address may change, and a held key can pass that limit.
  }
  if (address() !== link) retry = setTimeout(record, MILLISECONDS_TO_RETRY, html, isNewEntry);
}

export function startHistory() {
  const keep = () => history.replaceState(stateOf(document.documentElement.outerHTML), "");
  keep();
  scrollLists();
  addEventListener("popstate", ({ state }) => {
    // A jump within the page makes an entry that has no page yet.
    if (!state) return keep();
    clearTimeout(retry);
    giveUp();
    if (state === NOT_KEPT) return location.reload();
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    show(state, { still: true });
  });
  addEventListener("pagehide", giveUp);
}
