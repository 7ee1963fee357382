// Starts Python in a worker, shows how far it has got, and passes requests to it.
import { byId } from "../shell/browser.js";
import { ROOT, SETTINGS } from "./copy.js";

const STOPPED = ["X-Stopped-Python", "1"];

const sign = byId("starting");
const bar = sign.querySelector("progress");

/** @type {Worker} */
let worker;
/** @type {() => void} */
let becomeReady;
/** It outlasts a failed start, so that a press is still kept after “Try again”. */
let readiness;
/** The worker answers in order. @type {{request: object, resolve: Function, reject: Function}[]} */
const asked = [];

export const isReady = () => sign.hidden;

export const whenReady = () => readiness;

/** @param {{stage: string, done?: number}} news */
function report({ stage, done }) {
  if (stage !== sign.dataset.stage) {
    sign.dataset.stage = stage;
    sign.hidden = stage === "ready";
    sign.classList.toggle("failed", ["cut-off", "outdated", "unable"].includes(stage));
    for (const part of sign.querySelectorAll("[data-during]")) {
      part.hidden = !part.dataset.during.split(" ").includes(stage);
    }
  }
  if (done === undefined) bar.removeAttribute("value");
  else bar.value = done;
  if (isReady()) becomeReady();
}

function launch() {
  for (const words of sign.querySelectorAll("[lang]")) {
    words.hidden = words.lang !== document.documentElement.lang;
  }
  report({ stage: "downloading", done: 0 });
  worker?.terminate();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => report({ stage: navigator.onLine ? "unable" : "cut-off" });
  worker.onmessage = ({ data }) => {
    if (data.stage) report(data);
    else if (data.answer) asked.shift().resolve(data.answer);
    else restart();
  };
  worker.postMessage({ root: ROOT.href, ...SETTINGS.python });
}

function start() {
  readiness = new Promise((resolve) => (becomeReady = resolve));
  launch();
}

/** Python cannot go on once it has run out of stack or of memory. The next one says what happened. */
function restart() {
  start();
  const [{ request, resolve, reject }, ...later] = asked.splice(0);
  if (request.headers.includes(STOPPED)) reject(new Error("Python has stopped."));
  else resolve(ask({ ...request, headers: [...request.headers, STOPPED] }));
  for (const each of later) each.resolve(ask(each.request));
}

export function startPython() {
  sign.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    if (sign.dataset.stage === "outdated") location.reload();
    else launch();
  });
  addEventListener("online", () => sign.dataset.stage === "cut-off" && launch());
  start();
}

/**
 * @param {{method: string, link: string, headers: string[][], body: ArrayBuffer}} request
 * @returns {Promise<[number, string[][], Uint8Array]>} The status, the headers and the body.
 */
export async function ask(request) {
  await readiness;
  return new Promise((resolve, reject) => {
    asked.push({ request, resolve, reject });
    worker.postMessage(request);
  });
}
