// The tally of first attempts, which never leaves this browser. docs/reference.md has its format.

const KEY = "lastmove.progress";
const PUZZLES_REMEMBERED = 500;

/** @returns {{version: 1, tallies: Record<string, {right: number, tried: number}>, seen: string[]}} */
const load = () => JSON.parse(localStorage.getItem(KEY)) ?? { version: 1, tallies: {}, seen: [] };

function update() {
  const note = document.getElementById("progress");
  if (!note) return;
  const { tally: name, puzzle, result } = note.dataset;
  try {
    const progress = load();
    progress.tallies[name] ??= { right: 0, tried: 0 };
    const tally = progress.tallies[name];
    if (result && !progress.seen.includes(puzzle)) {
      tally.tried += 1;
      tally.right += Number(result === "right");
      progress.seen = [...progress.seen, puzzle].slice(-PUZZLES_REMEMBERED);
      localStorage.setItem(KEY, JSON.stringify(progress));
    }
    if (tally.tried)
      note.textContent = `At this level: ${tally.right} of ${tally.tried} right first time.`;
  } catch {
    note.textContent = "This browser is not keeping your progress.";
  }
}

document.addEventListener("swapped", update);
update();
