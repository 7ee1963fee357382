// Every page works as plain forms and links. These modules make it quicker and smoother.

import { startPainting } from "./editor/paint.js";
import { startAutoplay } from "./explain/autoplay.js";
import { startCells } from "./pictures/cells.js";
import { startMemory } from "./practice/memory.js";
import { startActions } from "./shell/actions.js";
import { startDrafts } from "./shell/drafts.js";
import { startHistory } from "./shell/history.js";
import { startKeys } from "./shell/keys.js";
import { startPresses } from "./shell/presses.js";
import { startTools } from "./shell/tools.js";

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
  startMemory();
  // Last, because this shows the controls that are no use without a script.
  document.documentElement.classList.add("js");
}
