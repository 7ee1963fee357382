// Sends forms with fetch and swaps the answer in. Requests wait their turn, so that each is
// made from the page that the last one produced and no click is lost or reordered.
import { morph } from "./morph.js";
import { animated } from "./motion.js";

const byId = (/** @type {string} */ id) => document.getElementById(id);
const here = () => location.pathname + location.search;

let queue = Promise.resolve();
let waiting = 0;
let shown = here();
/** The newest request of each kind that only the latest of matters, such as a drag. */
const latest = new Map();

/** @param {() => Promise<void>} task */
function enqueue(task) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue
    .then(task)
    .then(
      () => (byId("offline").hidden = true),
      () => (byId("offline").hidden = false),
    )
    .finally(() => {
      waiting -= 1;
      if (!waiting) document.body.ariaBusy = null;
    });
  return queue;
}

/**
 * @param {string} url
 * @param {FormData} [body]
 */
export async function fetchPage(url, body) {
  const method = body ? "POST" : "GET";
  const response = await fetch(url, { method, body, headers: { "X-Enhanced": "1" } });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!page.getElementById("page")) throw new Error(`Unexpected answer: ${response.status}`);
  return page;
}

/**
 * @param {Document} page
 * @param {"pushState" | "replaceState"} [entry] How the address follows.
 */
function show(page, entry) {
  const focused = document.activeElement;
  const fresh = page.getElementById("page");
  const link = fresh.dataset.link;
  animated(() => morph(byId("page"), fresh));
  if (entry && link && link !== here()) history[entry](null, "", link);
  shown = here();
  document.title = page.title;
  if (!focused.isConnected) byId(focused.id)?.focus({ preventScroll: true });
  document.dispatchEvent(new CustomEvent("swapped", { detail: { focused } }));
  if (document.activeElement === document.body && focused !== document.body) {
    (document.querySelector("#entry input[id]") ?? byId("status"))?.focus({ preventScroll: true });
  }
  settle();
  document.querySelector("#status :is(.notice, .marking)")?.scrollIntoView({ block: "nearest" });
  const spoken = [...document.querySelectorAll("[data-announce]")];
  const words = spoken.map((part) => `${part.dataset.announce} ${part.textContent}`);
  byId("announcer").textContent = [...words, byId(focused.id)?.closest(".spot")?.ariaLabel].join(
    " ",
  );
}

/** Brings the current line of each scrolling list into its view, without moving the page. */
function settle() {
  for (const current of document.querySelectorAll(":is(.history, .code) [aria-current]")) {
    const list = current.closest(".history, pre");
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
  }
}

/**
 * Submits fields as if they were a button of the page's main form.
 * @param {FormData | Record<string, string>} fields
 * @param {{kind?: string, action?: string}} [options] Of requests of one kind, only the last is sent.
 */
export function send(fields, { kind, action } = {}) {
  const entries = fields instanceof FormData ? [...fields] : Object.entries(fields);
  latest.set(kind, entries);
  return enqueue(async () => {
    if (kind && latest.get(kind) !== entries) return;
    const body = new FormData(byId("act") ?? undefined);
    for (const [name, value] of entries) body.set(name, value);
    const page = await fetchPage(action ?? here(), body);
    // Back leaves a set, and so cannot rewind a first attempt.
    const passing = kind || (byId("page").matches(".practice-page") && /[?&]set=/.test(here()));
    show(page, passing ? "replaceState" : "pushState");
  });
}

addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (form.method !== "post" || form.matches("[data-dialog]")) return;
  event.preventDefault();
  if (submitter?.ariaDisabled && !waiting) return;
  const fields = form.id === "act" ? new FormData() : new FormData(form);
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  const typed = form.querySelector("[data-previews], #typed");
  await send(fields, { action: submitter?.getAttribute("formaction") ?? undefined });
  const refused = document.querySelector("[aria-invalid]");
  const file = form.querySelector("[type=file]");
  if (file) file.value = "";
  if (refused) return refused.focus();
  if (typed && typed.value === fields.get(typed.name)) typed.value = "";
  // On the projector, the keys go back to the choices.
  if (typed?.closest(".present")) byId("status").focus({ preventScroll: true });
  if (form.matches("[data-to-top]") || submitter?.matches("[data-to-top]")) {
    byId("status")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
});

addEventListener("input", ({ target }) => {
  const { sends, previews } = target.dataset;
  if (sends) send({ [sends]: target.value }, { kind: sends });
  if (previews) send({ do: previews, [target.name]: target.value }, { kind: previews });
});

addEventListener("change", ({ target }) => {
  if (target.matches("[data-submits]")) target.form.requestSubmit();
});

// A double click would skip a puzzle unseen.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.id === "do-next") event.preventDefault();
});

// Loading a new document would leave full screen.
addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (!link || !document.fullscreenElement || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  enqueue(async () => show(await fetchPage(link.href), "pushState"));
});

addEventListener("popstate", () => {
  const url = here();
  if (url !== shown) enqueue(async () => show(await fetchPage(url)));
});

settle();
