// Not a module, so that it runs before the first paint.
(() => {
  const KEY = "lastmove.theme";
  const root = document.documentElement;
  // Storage throws where it is turned off, as it often is inside a course page.
  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "";
  } catch {}

  addEventListener("click", (event) => {
    if (!event.target.closest("#theme")) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {}
  });
})();
