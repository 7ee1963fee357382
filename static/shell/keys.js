// A button names its keys in data-keys, and a key presses that button.
import { byId } from "./browser.js";

/**
 * Whether the focused control needs this key for itself.
 * @param {Element} target
 * @param {string} key
 */
function isTaken(target, key) {
  if (document.querySelector("dialog[open]")) return true;
  if (key.startsWith("Page")) return target.matches("textarea:not([data-enters])");
  return target.matches("input, textarea, select, pre");
}

/** A keyboard with no Latin letters gives the one in the same place. @param {KeyboardEvent} event */
function nameOf({ key, code }) {
  if (key.length > 1) return key;
  const isLatin = key <= "~";
  return (isLatin || !code.startsWith("Key") ? key : code.slice("Key".length)).toLowerCase();
}

/**
 * Whether the key is for an input method, such as Japanese's, which is still choosing a word.
 * Safari ends the composition before the Enter that accepts it, which only its code gives away.
 * @param {KeyboardEvent} event
 */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

export function startKeys() {
  addEventListener(
    "keydown",
    (event) => isComposing(event) && event.stopImmediatePropagation(),
    true,
  );
  addEventListener("keydown", (event) => {
    // A browser that fills in a form sends this event with no key.
    if (!event.key || event.defaultPrevented) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = nameOf(event);
    const { target } = event;
    if (key === "Enter" && target.dataset.enters) {
      event.preventDefault();
      return byId(target.dataset.enters).click();
    }
    if (key === "Escape" && target.matches("#page.present :is(input, textarea)")) target.blur();
    if (isTaken(target, key)) return;
    if (key.length === 1 && !byId("letter-keys")?.checked) return;
    const buttons = [...document.querySelectorAll("[data-keys]")];
    const button = buttons.find(({ dataset }) => dataset.keys.split(" ").includes(key));
    if (!button) return;
    event.preventDefault();
    button.click();
  });
}
