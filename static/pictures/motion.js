// Plays the motion that the server wrote into a picture; see webapp/pictures/timeline.py.
// The page is already in its last state, so to finish the motion is only to stop it.

const EASING = "cubic-bezier(0.4, 0, 0.2, 1)";
const WORDS_MILLISECONDS = 150;
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Animation[]} */
let playing = [];

/** @param {Element} part */
function move(part) {
  const steps = JSON.parse(part.dataset.motion);
  const duration = steps.at(-1)[2];
  const unit = part instanceof SVGElement ? "px" : "%";
  const frames = [];
  for (const [, start, end, x, y, wide, tall, opacity] of steps) {
    if (frames.length) frames.push({ ...frames.at(-1), offset: start / duration, easing: EASING });
    const translate = `${x}${unit} ${y}${unit}`;
    frames.push({ offset: end / duration, translate, scale: `${wide} ${tall}`, opacity });
  }
  return part.animate(frames, duration);
}

export const millisecondsLeft = () =>
  Math.max(0, ...playing.map((each) => each.effect.getComputedTiming().endTime - each.currentTime));

export function finishMotion() {
  for (const animation of playing) animation.cancel();
  playing = [];
}

export function playMotion() {
  finishMotion();
  if (reducedMotion.matches) return;
  playing = [...document.querySelectorAll("[data-motion]")].map(move);
  const timing = { delay: millisecondsLeft(), duration: WORDS_MILLISECONDS, fill: "backwards" };
  // Words that tell the outcome wait until it has been seen.
  for (const words of playing.length ? document.querySelectorAll("[data-after-motion]") : []) {
    playing.push(words.animate({ opacity: [0, 1], pointerEvents: ["none", "auto"] }, timing));
  }
}
