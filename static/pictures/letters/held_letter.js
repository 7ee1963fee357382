// A letter that is tried but cannot go answers at once, while the server is asked why.
import { enhance } from "../../shell/enhance.js";

const MILLISECONDS = 760;
const REST = { translate: "0 0", opacity: 1 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Moves a part away and back.
 * @param {Element | null} part
 * @param {Keyframe} keyframe
 * @param {number[]} offsets When it leaves, arrives, leaves again and is back.
 */
function nudge(part, keyframe, offsets) {
  const frames = [REST, keyframe, keyframe, REST].map((frame, n) => ({
    ...frame,
    offset: offsets[n],
    easing: "ease-in-out",
  }));
  part?.animate(frames, MILLISECONDS);
}

/** @param {SubmitEvent} event */
function resist({ submitter }) {
  const tile = submitter?.name === "move" && submitter.closest(".tile");
  if (!tile || calm.matches) return;
  if (tile.matches(".pinned"))
    nudge(tile.querySelector(".pin"), { translate: "0 12px" }, [0, 0.1, 0.2, 0.5]);
  if (!tile.matches(".held")) return;
  nudge(tile.querySelector(".face"), { translate: "0 -120px", opacity: 0.5 }, [0, 0.22, 0.76, 1]);
  for (const side of [-1, 1]) {
    const neighbour = document.getElementById(`board-tile-${Number(submitter.value) + side}`);
    nudge(neighbour, { translate: `${-side * 54}px` }, [0.18, 0.4, 0.55, 0.78]);
  }
}

enhance(() => addEventListener("submit", resist));
