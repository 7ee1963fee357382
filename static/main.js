// What every page needs. A part of a page that needs more names its own script.

import { playMotion } from "./pictures/motion.js";
import { startActions } from "./shell/actions.js";
import { startDrafts } from "./shell/drafts.js";
import { enhance } from "./shell/enhance.js";
import { startHistory } from "./shell/history.js";
import { startKeys } from "./shell/keys.js";
import { startMenus } from "./shell/menus.js";
import { startPresses } from "./shell/presses.js";
import { startTools } from "./shell/tools.js";

enhance(() => {
  startHistory();
  startPresses();
  startActions();
  startDrafts();
  startKeys();
  startMenus();
  startTools();
  // This shows the controls that are no use without a script.
  document.documentElement.classList.add("js");
  playMotion();
});
