// The share dialog, and copying.
import { fetchPage } from "./swap.js";

const MILLISECONDS_OF_THANKS = 1500;
const dialog = document.getElementById("dialog");

/** @param {HTMLElement} source */
async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // There is no clipboard object on a plain-HTTP classroom address.
    if (source.select) source.select();
    else getSelection().selectAllChildren(source);
    return document.execCommand("copy");
  }
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-dialog]")) return;
  event.preventDefault();
  const page = await fetchPage(form.action, new FormData(form, event.submitter)).catch(() => null);
  document.getElementById("offline").hidden = Boolean(page);
  if (!page) return;
  dialog.replaceChildren(...page.getElementById("main").children);
  if (!document.querySelector("svg#board"))
    dialog.querySelector("[data-saves]")?.parentElement.remove();
  dialog.showModal();
});

addEventListener("click", async ({ target }) => {
  const { copies, saves } = target.dataset;
  if (saves) (await import("./export.js")).save(document.getElementById("board"), saves);
  if (!copies) return;
  const done = await copy(document.getElementById(copies));
  target.dataset.label ??= target.textContent;
  target.textContent = done ? "Copied" : "Press Ctrl-C";
  document.getElementById("announcer").textContent = target.textContent;
  setTimeout(() => (target.textContent = target.dataset.label), MILLISECONDS_OF_THANKS);
});
