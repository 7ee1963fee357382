// What this browser remembers of practice: a tally of first attempts, and how far each set has got.
// docs/reference.md has the formats.

import { send, visit } from "../shell/actions.js";
import { byId, enhance } from "../shell/browser.js";

const TALLY_KEY = "lastmove.progress";
const SETS_KEY = "lastmove.sets";
const PUZZLES_REMEMBERED = 500;
const SETS_REMEMBERED = 50;

function updateTally() {
  const note = byId("progress");
  if (!note) return;
  const { tally: name, puzzle, result } = note.dataset;
  /** @type {{version: 1, tallies: Record<string, {right: number, tried: number}>, seen: string[]}} */
  const progress = JSON.parse(localStorage.getItem(TALLY_KEY)) ?? {
    version: 1,
    tallies: {},
    seen: [],
  };
  progress.tallies[name] ??= { right: 0, tried: 0 };
  const tally = progress.tallies[name];
  if (result && !progress.seen.includes(puzzle)) {
    tally.tried += 1;
    tally.right += Number(result === "y");
    progress.seen = [...progress.seen, puzzle].slice(-PUZZLES_REMEMBERED);
    localStorage.setItem(TALLY_KEY, JSON.stringify(progress));
  }
  if (tally.tried)
    note.textContent = note.dataset.words.replace(/{(\w+)}/g, (_, key) => tally[key]);
}

/**
 * Devices are shared, so an earlier attempt is offered, and never taken up or written over unasked.
 * @param {boolean} acted Whether the page comes of an action on it.
 */
function updateSet(acted) {
  const dialog = byId("resume");
  if (!dialog) return;
  const { set, start, attempt } = dialog.dataset;
  const tried = Number(dialog.dataset.tried);
  /** @type {{set: string, attempt: string, tried: number}[]} */
  const sets = JSON.parse(localStorage.getItem(SETS_KEY))?.sets ?? [];
  const earlier = sets.find((each) => each.set === set);
  if (earlier && !acted && (!attempt || earlier.tried > tried)) {
    byId("resume-tried").textContent = earlier.tried;
    byId("resume-continue").onclick = () => visit(`${start}&${earlier.attempt}`);
    byId("resume-again").onclick = () => attempt && send({ do: "restart" });
    if (!dialog.open) dialog.showModal();
  } else if (attempt) {
    const kept = [...sets.filter((each) => each !== earlier), { set, attempt, tried }];
    const latest = kept.slice(-SETS_REMEMBERED);
    localStorage.setItem(SETS_KEY, JSON.stringify({ version: 1, sets: latest }));
  }
}

/** @param {boolean} acted */
function update(acted) {
  // Storage throws where it is turned off, as it often is inside a course page.
  try {
    updateSet(acted);
    updateTally();
  } catch {
    byId("progress")?.replaceChildren(byId("progress").dataset.unkept);
  }
}

enhance(() => {
  document.addEventListener("swapped", ({ detail }) => update(detail.acted));
  update(false);
});
