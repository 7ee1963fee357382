// Sends one request at a time, and shows when the server is slow or has not answered.
import { byId } from "./browser.js";
import { parsed } from "./page.js";

// Of the time for an answer, and for 1 kB more to be sent on a poor network.
const MILLISECONDS_TO_ANSWER = 10_000;
const MILLISECONDS_A_KILOBYTE = 20;
// After a slow answer, a press that comes sooner than a glance was meant for the page before.
const SLOW_MILLISECONDS = 200;
const GLANCE_MILLISECONDS = 250;

/**
 * @typedef {object} Task
 * @property {(signal: AbortSignal) => Promise<unknown>} run
 * @property {boolean} [series] One of a run of steps, marks or strokes.
 * @property {boolean} [passing] Gives way to the next of its like, as a drag does.
 * @property {string} [work] Names work that is still wanted after a failure, such as a stroke.
 * @property {boolean} [hasArrived] It has shown what is as good as a new document.
 */

/** The first is under way, or has failed. @type {Task[]} */
let tasks = [];
/** @type {AbortController | null} */
let running = null;

/** A failure whose cause is known, with the id of the paragraph that explains it. */
class Failure extends Error {}
/** One that trying again would not mend. */
class Refusal extends Failure {}

export const isWaiting = () => Boolean(running) && tasks.some((task) => !task.hasArrived);

export const isWaitingOnlyForSeries = () => tasks.every((task) => task.series || task.hasArrived);

/** A new document takes presses from the moment that it appears. They wait for its scripts. */
export function markArrival() {
  if (tasks.length) tasks[0].hasArrived = true;
}

/** @param {Task} task */
export function enqueue(task) {
  if (!running) tasks = tasks.filter(({ work }) => work && work !== task.work);
  const isOutdated = (/** @type {Task} */ each) => each.passing && (task.passing || !each.series);
  tasks = [...tasks.filter((each, place) => place === 0 || !isOutdated(each)), task];
  if (!running) work();
}

export function giveUp() {
  running?.abort();
  running = null;
  tasks = [];
  signal({});
}

/** The same action on the same page, so it is safe even if the server did get the first. */
export function retry() {
  if (!running) work();
}

async function work() {
  running = new AbortController();
  const stop = running.signal;
  try {
    while (tasks.length) {
      const [task, began] = [tasks[0], performance.now()];
      signal({ busy: true, waiting: true });
      await task.run(stop);
      const wasSlow = performance.now() - began > SLOW_MILLISECONDS;
      if (wasSlow && tasks.length === 1 && !task.passing && !task.hasArrived) {
        signal({ busy: true });
        await new Promise((resolve) => setTimeout(resolve, GLANCE_MILLISECONDS));
      }
      if (stop.aborted) return;
      tasks.shift();
    }
    signal({});
  } catch (error) {
    if (stop.aborted) return;
    if (error instanceof Refusal) tasks = [];
    signal({ failure: error instanceof Failure ? error.message : "offline-silence" });
  }
  running = null;
}

/** @param {{busy?: boolean, waiting?: boolean, failure?: string}} state */
function signal({ busy, waiting, failure }) {
  if (busy) document.body.setAttribute("aria-busy", "true");
  else document.body.removeAttribute("aria-busy");
  for (const control of busy ? [] : document.querySelectorAll("[data-pressed]")) {
    control.removeAttribute("data-pressed");
  }
  byId("waiting").hidden = !waiting;
  byId("offline").hidden = !failure;
  for (const cause of byId("offline").querySelectorAll("p")) cause.hidden = cause.id !== failure;
  byId("retry").hidden = !failure || !tasks.length;
}

export const isOurs = (/** @type {string} */ html) => html.includes('id="page"');

/** What our server says of a request that it did not carry out. @param {string} html */
export function causeIn(html) {
  // A server that is full answers in plain text.
  if (html.startsWith("Last Move")) return html;
  if (isOurs(html)) return parsed(html).getElementById("cause")?.textContent;
}

/**
 * A page's HTML. A refusal leaves the page on screen as it is, with all that is typed in it.
 * @param {string} url
 * @param {AbortSignal} stop
 * @param {FormData} [body]
 */
export async function fetchPage(url, stop, body) {
  const bytes = new Blob(body ? [...body.values()] : []).size;
  if (bytes > Number(byId("offline").dataset.mostBytes)) throw new Refusal("offline-size");
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(
    abort,
    MILLISECONDS_TO_ANSWER + (bytes / 1000) * MILLISECONDS_A_KILOBYTE,
  );
  stop.addEventListener("abort", abort);
  try {
    const headers = { "X-Enhanced": "1" };
    const method = body ? "POST" : "GET";
    const response = await fetch(url, { method, body, headers, signal: request.signal });
    const html = await response.text();
    if (response.ok && isOurs(html)) return html;
    const [cause, isFault] = [causeIn(html), response.status >= 500];
    // A network's sign-in page, or a proxy's error, can come in place of ours.
    if (!cause) throw new Failure(isFault ? "offline-fault" : "offline-silence");
    byId("offline-refusal").textContent = cause;
    throw new (isFault ? Failure : Refusal)("offline-refusal");
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}
