// The buttons that need no server: menus, copy, save, print, full screen, and the list of keys.
import { byId } from "./browser.js";

const MILLISECONDS_OF_THANKS = 1500;

/** @param {HTMLElement} source */
async function isCopied(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent);
    return true;
  } catch {
    // There is no clipboard object on a plain-HTTP classroom address.
  }
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  return document.execCommand("copy");
}

/** @param {HTMLElement} button */
async function copy(button) {
  const done = await isCopied(byId(button.dataset.copies));
  button.dataset.label ??= button.textContent;
  button.textContent = byId("announcer").dataset[done ? "copied" : "notCopied"];
  byId("announcer").textContent = button.textContent;
  setTimeout(() => (button.textContent = button.dataset.label), MILLISECONDS_OF_THANKS);
}

/** Before version 16.4, Safari has these names only with its prefix. */
const named = (/** @type {string} */ name) =>
  "fullscreenEnabled" in document ? name : `webkit${name[0].toUpperCase()}${name.slice(1)}`;

/** @param {string} wanted `on`, `off`, or nothing for the other state. */
function setFullScreen(wanted) {
  if (!document[named("fullscreenEnabled")]) return;
  const isFull = Boolean(document[named("fullscreenElement")]);
  if (isFull && wanted !== "on") document[named("exitFullscreen")]();
  // The browser may refuse, and the projector view works without it.
  if (!isFull && wanted !== "off")
    document.documentElement[named("requestFullscreen")]()?.catch(() => {});
}

/** @param {Element | null} [kept] It stays open, and so does any menu that it is in. */
function closeMenus(kept = null) {
  for (const fold of document.querySelectorAll(".menu > [open]")) {
    if (fold.parentElement.contains(kept)) continue;
    if (fold.parentElement.contains(document.activeElement)) fold.firstElementChild.focus();
    fold.open = false;
  }
}

export function startTools() {
  // A menu closes on a choice, a click elsewhere, or Escape.
  addEventListener("click", ({ target }) => closeMenus(target.closest("details")));
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
  document.documentElement.classList.toggle(
    "can-fill",
    document[named("fullscreenEnabled")] === true,
  );
  addEventListener("click", async ({ target }) => {
    const button = target.closest("button");
    if (!button) return;
    const { copies, saves, opens, fullscreen } = button.dataset;
    if (button.id === "print") print();
    if (copies) copy(button);
    if (opens) byId(opens).showModal();
    if (fullscreen !== undefined) setFullScreen(fullscreen);
    if (saves) (await import("./export.js")).save(byId("figure"), saves);
  });
}
