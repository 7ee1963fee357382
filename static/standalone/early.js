// Not a module, so that it runs before the first paint, and before anything can be pressed.
(() => {
  const { dataset } = document.currentScript;
  const languages = new Map(Object.entries(JSON.parse(dataset.settings).languages));
  const root = document.documentElement;

  // The choice that webapp/shell/language.py will make, once Python has started.
  const offered = (/** @type {string} */ name) => {
    const parts = name.toLowerCase().split(/[-_]/);
    const shortened = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
    return shortened.map((tag) => languages.get(tag)).find(Boolean);
  };
  let remembered;
  try {
    remembered = JSON.parse(localStorage.getItem("lastmove.cookies"))["lastmove-language"];
  } catch {}
  const wishes = [new URLSearchParams(location.search).get("lang"), remembered];
  const language =
    [...wishes, ...navigator.languages].filter(Boolean).map(offered).find(Boolean) ?? root.lang;

  // This document has a page's first state, in English. Any other must be asked for.
  const isAsRendered =
    "ahead" in dataset && language === root.lang && ["", "?v=1"].includes(location.search);
  if (!isAsRendered) document.title = "Last Move";
  root.classList.toggle("blank", !isAsRendered);
  root.classList.add("starting");
  root.lang = language;

  // A static host would refuse a form, so a press is kept until the app's scripts can take it.
  let pressed = null;
  const keep = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    pressed ??= event.submitter;
    pressed?.toggleAttribute("data-pressed", true);
  };
  addEventListener("submit", keep, true);
  addEventListener("DOMContentLoaded", () =>
    setTimeout(() => {
      removeEventListener("submit", keep, true);
      pressed?.click();
    }),
  );
})();
