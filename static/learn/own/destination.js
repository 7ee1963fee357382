// Where the teacher is going while the server has yet to answer. Typing goes there, and not to the
// slide that is still on screen. A destination is a slide's id, or one of the constants here.
import { byId } from "../../shell/browser.js";
import { urlOnScreen } from "../../shell/page.js";

export const NEW_SLIDE = "new slide";
export const OTHER_LESSON = "other lesson";
// After Remove or Put it back, the server says which.
const OTHER_SLIDE = "other slide";

/** @type {string | undefined} */
let going;
/** That of a press which failed, and can be tried again. @type {string | undefined} */
let failed;

export const pending = () => going;

/** Their ids, in the order of the outline. */
export const slidesOnScreen = () => urlOnScreen().searchParams.get("slides")?.split("_") ?? [];

/** @param {string} id Of the slide that the server has just added. */
export function nameNewSlide(id) {
  if (going === NEW_SLIDE) going = id;
}

/** @param {HTMLElement | null} button */
function destinationOf(button) {
  const id = button?.closest(".own-page") ? button.id : "";
  if (id.startsWith("slide-")) return slidesOnScreen()[button.value - 1];
  if (id === "add-link" || (id === "save-by-key" && byId("link").value.trim())) return NEW_SLIDE;
  if (id === "do-remove" || id === "restore") return OTHER_SLIDE;
}

/** @param {() => void} onChange */
export function watch(onChange) {
  const go = (/** @type {string | undefined} */ destination) => {
    if (!destination) return;
    going = destination;
    onChange();
  };
  addEventListener("submit", ({ submitter }) => go(destinationOf(submitter)));
  // Ahead of the shell's listener, which empties the field.
  document.addEventListener("change", ({ target }) => {
    if (target.matches("#opener #file") && target.files.length) go(OTHER_LESSON);
  });
  addEventListener("click", ({ target }) => target.closest("#retry") && go(failed));
  new MutationObserver(() => {
    if (document.body.hasAttribute("aria-busy")) return;
    [failed, going] = [going, undefined];
    onChange();
  }).observe(document.body, { attributeFilter: ["aria-busy"] });
}
