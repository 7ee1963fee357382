// A letter that is tried but cannot go answers at once, while the server is asked why.
import { enhance } from "../shell/enhance.js";

const TIMING = { duration: 620, easing: "ease-in-out" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Moves a part away and back, and holds it there between two shares of the time.
 * @param {Element | null} part
 * @param {Keyframe} pose
 * @param {number} from
 * @param {number} until
 */
function nudge(part, pose, from, until) {
  part?.animate(
    [from, until].map((offset) => ({ ...pose, offset })),
    TIMING,
  );
}

/** @param {SubmitEvent} event */
function resist({ submitter }) {
  const tile = submitter?.name === "move" && submitter.closest(".tile");
  if (!tile || calm.matches) return;
  if (tile.matches(".pinned")) nudge(tile.querySelector(".pin"), { translate: "0 12px" }, 0.2, 0.4);
  if (!tile.matches(".held")) return;
  nudge(tile.querySelector(".face"), { translate: "0 100px", opacity: 0.25 }, 0.3, 0.7);
  for (const side of [-1, 1]) {
    const neighbour = document.getElementById(`board-tile-${Number(submitter.value) + side}`);
    nudge(neighbour, { translate: `${-side * 55}px` }, 0.42, 0.55);
  }
}

enhance(() => addEventListener("submit", resist));
