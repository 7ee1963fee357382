// Sends forms and follows links without loading a new document.

import { finishMotion } from "../pictures/motion.js";
import { byId } from "./browser.js";
import { draftsIn, handIn, restoreDrafts } from "./drafts.js";
import { record } from "./history.js";
import { linkOnScreen, parsed, scriptsOf, show } from "./page.js";
import { isSeries, queueOf } from "./presses.js";
import { enqueue, fetchPage, retry } from "./queue.js";

/**
 * A script may add what the browser has stored to a form, as the field `stored`. If typing or
 * another tab has changed that by the time of the answer, the answer is outdated, and is asked anew.
 * @param {string} url
 * @param {AbortSignal} stop
 * @param {HTMLFormElement} form
 * @param {Iterable<[string, FormDataEntryValue]>} fields Sent beside the form's own.
 */
async function answerTo(url, stop, form, fields) {
  const body = new FormData(form);
  for (const [name, value] of fields) if (name !== "stored") body.set(name, value);
  const html = await fetchPage(url, stop, body);
  const isOutdated = new FormData(form).get("stored") !== body.get("stored");
  return isOutdated ? answerTo(url, stop, form, fields) : html;
}

/**
 * @param {Iterable<[string, FormDataEntryValue]>} fields Sent as if by the page's main form.
 * @param {AbortSignal} stop
 * @param {{passing?: boolean, action?: string | null}} [options]
 */
async function post(fields, stop, { passing = false, action } = {}) {
  const before = linkOnScreen();
  const url = action ?? byId("act").getAttribute("action") ?? before;
  const html = await answerTo(url, stop, byId("act"), fields);
  const started = show(html, { passing, acted: true });
  const isNewLink = linkOnScreen() !== before;
  if (isNewLink || !document.querySelector("#page .notice")) {
    record(html, isNewLink && !passing && !byId("page").matches("[data-irreversible]"));
  }
  await started;
}

/**
 * @param {string} link
 * @param {AbortSignal} stop
 */
async function open(link, stop) {
  const before = linkOnScreen();
  const html = await fetchPage(link, stop);
  const started = show(html);
  record(html, linkOnScreen() !== before);
  toTop();
  await started;
}

function toTop() {
  byId("status")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * Sends fields as one of a series. If that fails, they go again before whatever is done next.
 * @param {Record<string, string>} fields
 */
export function send(fields) {
  const run = (/** @type {AbortSignal} */ stop) => post(Object.entries(fields), stop);
  enqueue({ run, series: true, work: JSON.stringify(fields) });
}

/** @param {string} link */
export const visit = (link) => enqueue({ run: (stop) => open(link, stop) });

/**
 * When its turn comes, a queued press goes to the control as it then stands, if that still queues.
 * @template {HTMLElement} Control
 * @param {Control} control
 * @param {(control: Control, stop: AbortSignal) => Promise<void>} use
 */
function press(control, use) {
  const [id, queues] = [control.id, Boolean(queueOf(control))];
  finishMotion();
  control.toggleAttribute("data-pressed", true);
  enqueue({
    series: isSeries(control),
    async run(stop) {
      const now = byId(id);
      if (!now || now.matches(":disabled, [aria-disabled]") || (queues && !queueOf(now))) return;
      await use(now, stop);
    },
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {AbortSignal} stop
 * @param {File} [file] Stands in for the form's text.
 */
async function submit(button, stop, file) {
  const { form } = button;
  const fields = new FormData(form);
  const drafts = button.matches("[data-keeps-typing]") ? new Map() : draftsIn(form);
  const goesToTop = button.closest("[data-to-top]");
  const wasTyped = drafts.size > 0;
  if (button.name) fields.set(button.name, button.value);
  if (file) fields.set("file", file);
  await post(fields, stop, { action: button.getAttribute("formaction") });
  const refused = document.querySelector("[aria-invalid]");
  handIn(drafts);
  restoreDrafts();
  if (refused) refused.focus();
  else if (goesToTop) toTop();
  // On the projector, the keys go back to the choices.
  else if (wasTyped && byId("page").matches(".present")) toTop();
}

/**
 * @param {HTMLButtonElement} button
 * @param {AbortSignal} stop
 */
async function openDialog({ form, name, value }, stop) {
  const [dialog, url] = [byId("dialog"), form.getAttribute("action") ?? linkOnScreen()];
  const page = parsed(await answerTo(url, stop, form, name ? [[name, value]] : []));
  await Promise.allSettled(scriptsOf(page));
  dialog.replaceChildren(...page.getElementById("main").children);
  if (!byId("figure")) dialog.querySelector("#saving")?.remove();
  if (dialog.open) dialog.querySelector("button")?.focus();
  else dialog.showModal();
  document.dispatchEvent(new Event("dialog-opened"));
}

/** Sends a field as it is changed, unless it has left the page by then. @param {HTMLInputElement} field */
export function follow(field) {
  const run = async (/** @type {AbortSignal} */ stop) =>
    field.isConnected && post([[field.dataset.sends, field.value]], stop, { passing: true });
  enqueue({ run, passing: true, series: true });
}

export function startActions() {
  addEventListener("submit", (event) => {
    const form = event.target;
    if (form.method !== "post" || !event.submitter?.id) return;
    event.preventDefault();
    press(event.submitter, event.submitter.closest("[data-dialog]") ? openDialog : submit);
  });

  addEventListener("click", (event) => {
    if (event.target.closest("#retry")) retry();
    const link = event.target.closest("a[data-queues]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    press(link, ({ href }, stop) => open(href, stop));
  });

  addEventListener("input", ({ target }) => {
    if (target.matches("[data-sends]")) follow(target);
  });

  addEventListener("change", ({ target }) => {
    const file = target.files?.[0];
    if (!file) return;
    // Left in its field, a file that failed would later stand in for whatever is typed beside it.
    target.value = "";
    press(byId(target.dataset.submits), (button, stop) => submit(button, stop, file));
  });
}
