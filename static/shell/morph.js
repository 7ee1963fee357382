// Makes one tree match another in place, so that focus, scrolling and typed text survive.

/** @param {Node} node */
const identity = (node) => `${node.nodeName}#${node.getAttribute?.("id") ?? ""}`;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  copyAttributes(old, fresh);
  const spare = new Map();
  for (const child of old.childNodes) {
    if (!spare.get(identity(child))?.push(child)) spare.set(identity(child), [child]);
  }
  const wanted = [...fresh.childNodes].map((child) => {
    const twin = spare.get(identity(child))?.shift();
    if (!twin) return child;
    if (twin instanceof Element) morph(twin, child);
    else if (twin.nodeValue !== child.nodeValue) twin.nodeValue = child.nodeValue;
    return twin;
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  place(old, wanted);
}

/**
 * Puts the children in order, moving none that holds the focus, which it would lose.
 * @param {Element} parent
 * @param {Node[]} children
 */
function place(parent, children) {
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next || child.contains(document.activeElement)) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function copyAttributes(old, fresh) {
  // Whether a fold or a dialog is open is the reader's choice, until the server changes its mind.
  const isOpened = fresh.hasAttribute("data-opened");
  if (isOpened !== old.hasAttribute("data-opened")) {
    const isInUse = old.contains(document.activeElement) || old.querySelector("input, textarea");
    if (isOpened || !isInUse) old.open = isOpened;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}
