// Keeps the address and the page together. Each entry of the history holds its own page, so Back
// and Forward show it at once, however slow the network is.
import { linkOnScreen, scrollLists, show } from "./page.js";
import { giveUp } from "./queue.js";

const MILLISECONDS_TO_RETRY = 1000;

let retry = 0;

const address = () => location.pathname + location.search;

/**
 * @param {string} html The page that has just been shown.
 * @param {boolean} isNewEntry
 */
export function record(html, isNewEntry) {
  clearTimeout(retry);
  const link = linkOnScreen() || address();
  try {
    history[isNewEntry ? "pushState" : "replaceState"](html, "", link);
  } catch {
    // Browsers limit how often the address may change, and a held key can pass that limit.
  }
  if (address() !== link) retry = setTimeout(record, MILLISECONDS_TO_RETRY, html, isNewEntry);
}

export function startHistory() {
  const keep = () => history.replaceState(document.documentElement.outerHTML, "");
  keep();
  scrollLists();
  addEventListener("popstate", ({ state }) => {
    // A jump within the page makes an entry that has no page yet.
    if (!state) return keep();
    clearTimeout(retry);
    giveUp();
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    show(state, { still: true });
  });
  addEventListener("pagehide", giveUp);
}
