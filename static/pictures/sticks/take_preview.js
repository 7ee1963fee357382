// Pointing at a move lifts the sticks that it would take, which the server has counted.
import { enhance } from "../../shell/browser.js";

/** @param {EventTarget | null} target */
function lift(target) {
  const button =
    document.querySelector("[data-lifts][data-pressed]") ?? target?.closest?.("[data-lifts]");
  for (const slot of document.querySelectorAll(".slot.lifted")) slot.classList.remove("lifted");
  if (!button) return;
  const [offset, count] = button.dataset.lifts.split(" ").map(Number);
  const slots = [...button.closest(".slot-row").children];
  const first = slots.indexOf(button.closest(".slot")) + offset;
  for (const slot of slots.slice(first, first + count)) slot.classList.add("lifted");
}

enhance(() => {
  // Not `pointerover`: a pointer left where it clicked would lift sticks during the reply.
  for (const type of ["pointermove", "pointerdown", "click"]) {
    addEventListener(type, ({ target }) => lift(target));
  }
  addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && lift(target));
  for (const type of ["pointercancel", "focusout"]) addEventListener(type, () => lift(null));
});
