// A button names its keys in data-keys, and a key presses that button.

/**
 * Whether the focused control needs this key for itself.
 * @param {Element} target
 * @param {string} key
 */
function isTaken(target, key) {
  if (target.closest("dialog")) return true;
  if (key.startsWith("Page")) return target.matches("textarea");
  return target.matches("input, textarea, select, pre");
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const isCharacter = event.key.length === 1;
  const key = isCharacter ? event.key.toLowerCase() : event.key;
  if (isTaken(event.target, key)) return;
  if (isCharacter && !document.getElementById("letter-keys")?.checked) return;
  const buttons = [...document.querySelectorAll("[data-keys]")];
  const button = buttons.find(({ dataset }) => dataset.keys.split(" ").includes(key));
  if (!button) return;
  event.preventDefault();
  button.click();
});

addEventListener("click", ({ target }) => {
  const { opens, fullscreen } = target.dataset;
  if (opens) document.getElementById(opens).showModal();
  if (target.id === "print") print();
  if (fullscreen === undefined) return;
  const isFull = Boolean(document.fullscreenElement);
  if (isFull && fullscreen !== "on") document.exitFullscreen();
  // A frame or a phone may refuse, and the projector view works without it.
  if (!isFull && fullscreen !== "off")
    document.documentElement.requestFullscreen?.().catch(() => {});
});
