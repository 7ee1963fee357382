// A board is one stop for Tab, with arrows inside it. The cell pointed at shows its reason, which
// the server has written and drawn.
import { byId, enhance } from "../../shell/browser.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const CELL = "[role=gridcell] .hit-area";

/** The cell that the arrows were heading for when the close-up had to move. */
let awaitedId = "";

/** @param {Element | null} cell */
function describe(cell) {
  const arrows = byId("reason");
  arrows?.setAttribute("d", cell?.dataset.reason ?? "");
  arrows?.parentNode.classList.toggle("asked", Boolean(cell?.dataset.reason));
  const note = byId("pointed");
  if (note) note.textContent = cell?.ariaLabel ?? "";
}

/** @param {Element | null} [stop] */
function rove(stop) {
  const cells = [...document.querySelectorAll(CELL)];
  const entry = stop ?? cells.find((cell) => cell.matches("[data-home]")) ?? cells[0];
  for (const cell of cells) cell.tabIndex = cell === entry ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function walk(event) {
  const step = STEPS[event.key];
  if (!step || event.altKey || !event.target.matches(CELL)) return;
  event.preventDefault();
  const [row, column] = event.target.id.match(/\d+/g).map(Number);
  const id = `cell-${row + step[0]},${column + step[1]}`;
  const next = byId(id);
  const pan = byId(`pan-${event.key.slice("Arrow".length).toLowerCase()}`);
  if (next) next.focus();
  else if (pan && !pan.disabled) {
    awaitedId = id;
    pan.click();
  }
}

/** @param {Element} focused What had the focus before the page was swapped. */
function refocus(focused) {
  rove(document.activeElement.closest(CELL));
  // A pointer left where it clicked is not asking, and its arrows would hide the motion.
  describe(document.activeElement.closest(CELL));
  const lost = focused.matches(".hit-area") && document.activeElement === document.body;
  const home =
    lost && document.querySelector(`${CELL}[tabindex="0"], #board button.hit-area:not(${CELL})`);
  (byId(awaitedId) || home || null)?.focus();
  awaitedId = "";
}

enhance(() => {
  addEventListener("pointerover", ({ target }) => describe(target.closest(CELL)));
  // A finger points only while it is down. After a tap that acts, the reason would hide the motion.
  addEventListener("pointerup", ({ target, pointerType }) => {
    if (pointerType === "touch" && target.matches(`${CELL}[name]`)) describe(null);
  });
  addEventListener("focusout", () => describe(null));
  addEventListener("focusin", ({ target }) => {
    if (!target.matches(CELL)) return;
    describe(target);
    rove(target);
  });
  // A mouse click leaves the focus alone, so that the arrow keys go on stepping.
  addEventListener("mousedown", (event) => {
    if (event.target.matches(CELL)) event.preventDefault();
  });
  document.addEventListener("keydown", walk);
  document.addEventListener("swapped", ({ detail }) => refocus(detail.focused));
  rove();
});
