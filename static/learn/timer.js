// Counts down the time for pair work. A press pauses it, or starts it again once it has run out.
import { byId, enhance, readStored, store } from "../shell/browser.js";

const KEY = "lastmove.timer";
const TICK_MILLISECONDS = 250;
// A timer that has been out of sight for longer belongs to a rehearsal, or to the last class.
const MILLISECONDS_REMEMBERED = 10 * 60 * 1000;

/** @type {{about: string, slide: string, left: number, seen: number, isPaused: boolean} | null} */
let clock = null;

/** The clock runs on behind a screen that has no slide, such as a class's QR code. */
function tick() {
  const [timer, now] = [byId("timer"), Date.now()];
  const slide = document.querySelector("h1[data-slide]")?.dataset.slide;
  if (!clock || now - clock.seen > MILLISECONDS_REMEMBERED) clock = null;
  else if ((slide && slide !== clock.slide) || (timer && timer.dataset.about !== clock.about)) {
    clock = null;
  }
  if (!timer) return;
  const { about } = timer.dataset;
  clock ??= { about, slide, left: timer.dataset.seconds * 1000, seen: now, isPaused: false };
  if (!clock.isPaused) clock.left = Math.max(0, clock.left - (now - clock.seen));
  clock.seen = now;
  const seconds = Math.ceil(clock.left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  timer.firstElementChild.textContent = text;
  timer.classList.toggle("paused", clock.isPaused);
  timer.classList.toggle("over", !seconds);
}

enhance(() => {
  // A reload keeps the clock.
  clock = readStored("sessionStorage", KEY);
  addEventListener("pagehide", () => store("sessionStorage", KEY, clock));
  tick();
  setInterval(tick, TICK_MILLISECONDS);
  document.addEventListener("swapped", tick);
  addEventListener("click", ({ target }) => {
    if (!target.closest("#timer")) return;
    if (clock?.left) clock.isPaused = !clock.isPaused;
    else clock = null;
    tick();
  });
});
