// Hides a meaning that typing has made untrue, and keeps the next phrases at hand.
import { byId, enhance } from "../shell/browser.js";

enhance(() => {
  addEventListener("input", ({ target }) => {
    if (target.id === "rule") byId("meaning")?.classList.add("outdated");
  });
  document.addEventListener("swapped", ({ detail: { focused, acted } }) => {
    if (acted) document.querySelector(".learn-page #phrases")?.scrollIntoView({ block: "nearest" });
    if (focused.name !== "phrase" || focused.isConnected) return;
    document.querySelector("#phrases button")?.focus({ preventScroll: true });
  });
});
