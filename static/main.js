// What every page needs. A part of a page that needs more names its own script.

import { playMotion } from "./pictures/motion.js";
import { startActions } from "./shell/actions.js";
import { enhance } from "./shell/browser.js";
import { startDrafts } from "./shell/drafts.js";
import { startHistory } from "./shell/history.js";
import { startKeys } from "./shell/keys.js";
import { startPresses } from "./shell/presses.js";
import { startTools } from "./shell/tools.js";

enhance(() => {
  startHistory();
  startPresses();
  startActions();
  startDrafts();
  startKeys();
  startTools();
  // This shows the controls that are no use without a script.
  document.documentElement.classList.add("js");
  playMotion();
});
