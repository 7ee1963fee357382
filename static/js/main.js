// Every page works as plain forms and links. These modules make it quicker and smoother.
import { startActions } from "./actions.js";
import { startAutoplay } from "./autoplay.js";
import { startCells } from "./cells.js";
import { startDrafts } from "./drafts.js";
import { startHistory } from "./history.js";
import { startKeys } from "./keys.js";
import { startPainting } from "./paint.js";
import { startPresses } from "./presses.js";
import { startProgress } from "./progress.js";
import { startTools } from "./tools.js";

// The newest things used, all of which came with Safari 15.4. An older browser keeps the forms.
if (window.HTMLDialogElement && window.SubmitEvent && "at" in []) {
  startHistory();
  startPresses();
  startActions();
  startDrafts();
  startCells();
  startPainting();
  startKeys();
  startTools();
  startAutoplay();
  startProgress();
  // Last, because this shows the controls that are no use without a script.
  document.documentElement.classList.add("js");
}
