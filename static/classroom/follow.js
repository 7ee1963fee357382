// Keeps a class's screen up with the class, by asking often whether it has changed.
//
// The asking goes past the queue, so that no tap waits for it. An answer is shown only if nothing
// has happened on the page meanwhile.

import { millisecondsLeft } from "../pictures/motion.js";
import { byId, enhance } from "../shell/browser.js";
import { record } from "../shell/history.js";
import { parsed, show, urlOnScreen } from "../shell/page.js";
import { causeIn, isOurs, isWaiting, retry } from "../shell/queue.js";

const MILLISECONDS_TO_ANSWER = 5000;
const MILLISECONDS_TO_RETRY = 1000;
const MISSES_TO_SAY_SO = 2;
// The class has been deleted, or this student removed from it.
const SHUT_OUT = [403, 404];

/** Its message is the server's own explanation, if it gave one. */
class ServerError extends Error {}

let timer = 0;
let misses = 0;
let isAsking = false;
let isPressed = false;

/** @param {string} stamp */
async function news(stamp) {
  const request = new AbortController();
  const timeout = setTimeout(() => request.abort(), MILLISECONDS_TO_ANSWER);
  try {
    const options = { headers: { "X-Enhanced": "1" }, signal: request.signal };
    const url = urlOnScreen();
    url.searchParams.set("seen", stamp);
    const response = await fetch(url, options);
    if (response.status === 204) return "";
    const html = await response.text();
    const isNews = isOurs(html) && (response.ok || SHUT_OUT.includes(response.status));
    if (!isNews) throw new ServerError(causeIn(html));
    return html;
  } finally {
    clearTimeout(timeout);
  }
}

/** @param {DOMStringMap} seen */
async function catchUp({ stamp, round }) {
  const html = await news(stamp);
  // An action that met no answer goes again first. It still names the round that it was for.
  if (!byId("retry").hidden && !byId("offline").hidden) return retry();
  if (!html || isWaiting() || isPressed || byId("live")?.dataset.stamp !== stamp) return;
  const page = parsed(html);
  const isSameRound = page.getElementById("live")?.dataset.round === round;
  if (isSameRound && millisecondsLeft()) return;
  const words = (/** @type {Document} */ each) =>
    [...each.querySelectorAll("[data-announce]")].map((part) => part.textContent).join();
  show(html, { still: isSameRound, quiet: words(page) === words(document) });
  record(html, false);
}

/** @param {string} cause */
function tellOfMisses(cause) {
  const sign = byId("reconnecting");
  if (!sign) return;
  sign.hidden = misses < MISSES_TO_SAY_SO;
  const text = sign.hidden ? "" : cause || sign.dataset.silence;
  // A screen reader would read it out again at every poll.
  if (sign.textContent !== text) sign.textContent = text;
}

async function poll() {
  if (isAsking) return;
  clearTimeout(timer);
  const [live, began] = [byId("live"), performance.now()];
  if (live && !document.hidden && !isWaiting()) {
    isAsking = true;
    const error = await catchUp({ ...live.dataset }).catch((thrown) => thrown);
    misses = error ? misses + 1 : 0;
    isAsking = false;
    tellOfMisses(error instanceof ServerError ? error.message : "");
  }
  const every = misses || !live ? MILLISECONDS_TO_RETRY : Number(live.dataset.every);
  timer = setTimeout(poll, Math.max(every - (performance.now() - began), every / 2));
}

enhance(() => {
  // A page that changed under a finger would end its drag, or move what it is about to press.
  addEventListener("pointerdown", () => (isPressed = true), true);
  for (const type of ["pointerup", "pointercancel", "contextmenu", "visibilitychange"]) {
    addEventListener(type, () => (isPressed = false), true);
  }
  for (const type of ["visibilitychange", "online", "pageshow"]) addEventListener(type, poll);
  poll();
});
