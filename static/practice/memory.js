// What this browser remembers of practice: a tally of first attempts, and how far each set has got.
// docs/reference.md has the formats.
import { visit } from "../shell/actions.js";
import { linkOnScreen } from "../shell/page.js";

const TALLY_KEY = "lastmove.progress";
const SETS_KEY = "lastmove.sets";
const PUZZLES_REMEMBERED = 500;
const SETS_REMEMBERED = 50;

const byId = (/** @type {string} */ id) => document.getElementById(id);

/** The set that was on screen before the latest swap. */
let openSet = "";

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
    tally.right += Number(result === "right");
    progress.seen = [...progress.seen, puzzle].slice(-PUZZLES_REMEMBERED);
    localStorage.setItem(TALLY_KEY, JSON.stringify(progress));
  }
  if (tally.tried)
    note.textContent = `At this level: ${tally.right} of ${tally.tried} right first time.`;
}

/** Devices are shared, so an earlier attempt is offered, and never taken up unasked. */
function updateSet() {
  const dialog = byId("resume");
  const { set = "", attempt, tried } = dialog?.dataset ?? {};
  const hasArrived = set !== openSet;
  openSet = set;
  if (!dialog) return;
  /** @type {{set: string, attempt: string, tried: number}[]} */
  const sets = JSON.parse(localStorage.getItem(SETS_KEY))?.sets ?? [];
  const earlier = sets.find((each) => each.set === set);
  if (attempt) {
    const kept = [
      ...sets.filter((each) => each !== earlier),
      { set, attempt, tried: Number(tried) },
    ];
    localStorage.setItem(
      SETS_KEY,
      JSON.stringify({ version: 1, sets: kept.slice(-SETS_REMEMBERED) }),
    );
  } else if (earlier && hasArrived) {
    byId("resume-tried").textContent = earlier.tried;
    byId("resume-continue").onclick = () => visit(`${linkOnScreen()}&${earlier.attempt}`);
    dialog.showModal();
  }
}

function update() {
  // Storage throws where it is turned off, as it often is inside a course page.
  try {
    updateSet();
    updateTally();
  } catch {
    byId("progress")?.replaceChildren("This browser is not keeping your progress.");
  }
}

export function startMemory() {
  document.addEventListener("swapped", update);
  update();
}
