// Steps through an explanation at reading pace, until it is paused, ends or asks a question.

import { millisecondsLeft } from "../pictures/motion.js";
import { byId, enhance } from "../shell/browser.js";

const MILLISECONDS_A_STEP = 900;
const MILLISECONDS_A_CHARACTER = 35;

let playing = false;
let timer = 0;

function schedule() {
  clearTimeout(timer);
  const button = document.querySelector("[data-autoplay]");
  const next = byId(button?.dataset.autoplay);
  playing &&= Boolean(next) && !next.ariaDisabled;
  if (button) button.textContent = playing ? button.dataset.pause : button.dataset.play;
  if (!playing || button.matches("[data-waiting]")) return;
  const characters = byId("sentence").textContent.length;
  timer = setTimeout(
    () => next.click(),
    millisecondsLeft() + MILLISECONDS_A_STEP + MILLISECONDS_A_CHARACTER * characters,
  );
}

enhance(() => {
  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-autoplay]");
    if (!button) return;
    playing = !playing;
    schedule();
    if (playing && !button.matches("[data-waiting]")) byId(button.dataset.autoplay).click();
  });
  document.addEventListener("swapped", schedule);
});
