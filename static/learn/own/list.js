// The other lessons in this browser, and whether each has been saved as a file.
import { byId } from "../../shell/browser.js";
import * as storage from "./storage.js";

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {number} count Of its slides.
 * @property {{query: string, id?: string}} address
 * @property {"saved" | "unsaved" | "unknown"} state
 * @property {number} [changed]
 * @property {() => void} remove
 */

/** @param {storage.Draft} draft @returns {Row} */
const rowOf = (draft) => ({
  name: draft.lesson.title.trim(),
  count: draft.lesson.slides.length,
  address: draft,
  state: draft.isSaved ? "saved" : "unsaved",
  changed: draft.changed,
  remove: () => storage.remove(draft.id),
});

/** @param {storage.Packed} packed @returns {Row} */
const rowOfPacked = ({ lesson, name, slides }) => ({
  name,
  count: slides,
  address: { query: `v=1&lesson=${lesson}` },
  state: "unknown",
  remove: () => storage.removePacked(lesson),
});

/**
 * @param {Row} row
 * @param {DOMStringMap} words
 * @param {() => void} onRemoved
 */
function itemOf({ name, count, address, state, changed, remove }, words, onRemoved) {
  const item = byId("draft-item").content.firstElementChild.cloneNode(true);
  const [link, button, details] = item.children;
  link.href = storage.linkTo(words.editor, address);
  link.textContent = name || words.untitled;
  const style = { dateStyle: "medium", timeStyle: "short" };
  const date = changed && new Date(changed).toLocaleString(document.documentElement.lang, style);
  const when = date && words.changed.replace("{date}", date);
  const [saving, facts] = details.children;
  saving.textContent = words[state];
  facts.textContent = [words.count.replace("{count}", count), when].filter(Boolean).join(" · ");
  item.dataset.state = state;
  button.onclick = () => {
    if (!confirm(words.question.replace("{lesson}", () => link.textContent))) return;
    remove();
    onRemoved();
  };
  return item;
}

/**
 * @param {string} openId The lesson that is in the editor.
 * @param {() => void} onRemoved
 */
export function showList(openId, onRemoved) {
  const list = byId("drafts");
  const others = storage.drafts().filter((draft) => draft.id !== openId);
  others.sort((one, other) => (other.changed ?? 0) - (one.changed ?? 0));
  const rows = [...others.map(rowOf), ...storage.packedDrafts().map(rowOfPacked)];
  const listed = rows.filter(({ name, count }) => name || count);
  list.replaceChildren(...listed.map((row) => itemOf(row, list.dataset, onRemoved)));
}
