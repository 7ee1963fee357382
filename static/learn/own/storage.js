// Keeps a teacher's lessons in this browser, each under its own id. docs/reference.md has the format.
// An id is made here and never taken from a link, so a colleague's copy cannot pass for this one.
import { readStored, store } from "../../shell/browser.js";

const PREFIX = "lastmove.lesson.";
// The release before ids kept a list of packed lessons. Each leaves it when it is first opened.
const LIST_KEY = "lastmove.lessons";

/**
 * @typedef {object} Content
 * @property {{title: string, slides: {caption: string}[]}} lesson As in its file.
 * @property {string} slides The ids of its slides, as in a link.
 * @property {string} removed The slides that can be put back, as in a link.
 *
 * @typedef {Content & {id: string, query: string, used: number, changed?: number, isSaved: boolean}} Draft
 *   `query` is that of the editor's last link to it, and `used` is when it was opened or changed.
 *   It has no `changed` until it is edited, so that an old file does not look like the newest.
 * @typedef {{lesson: string, name: string, slides: number}} Packed
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

const item = (/** @type {string} */ key) => readStored("localStorage", key);

/** @param {string} id @returns {Draft | null} */
export const read = (id) => item(PREFIX + id);

/** The latest first. @returns {Draft[]} */
export function drafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const found = keys.map(item).filter(Boolean);
    return found.sort((one, other) => other.used - one.used);
  } catch {
    return [];
  }
}

/**
 * Stores a draft, and gives it back. If there is no room, it gets a new id, since otherwise its
 * link would open the older version that is still stored.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function write(draft) {
  const isStored = store("localStorage", PREFIX + draft.id, { version: 1, ...draft });
  return isStored || !read(draft.id) ? draft : { ...draft, id: newId() };
}

/** @param {string} id */
export const remove = (id) => localStorage.removeItem(PREFIX + id);

/** @returns {Packed[]} */
export const packedDrafts = () => item(LIST_KEY)?.drafts ?? [];

/** @param {string | null} packed */
export function removePacked(packed) {
  const others = packedDrafts().filter(({ lesson }) => lesson !== packed);
  if (others.length === packedDrafts().length) return;
  localStorage.setItem(LIST_KEY, JSON.stringify({ version: 1, drafts: others }));
}

/** What an edit changes in a draft, beside its content. */
export const edited = () => ({ used: Date.now(), changed: Date.now(), isSaved: false });

/** @param {Content} content */
export const isEmpty = ({ lesson }) => !lesson.title && !lesson.slides.length;

/**
 * The lesson that the server wrote into a page.
 * @param {HTMLElement} note
 * @returns {Content & {id: string | null, query: string}}
 */
export function lessonIn({ dataset }) {
  const fields = new URL(dataset.link, location.href).searchParams;
  const [id, slides] = [fields.get("id"), fields.get("slides") ?? ""];
  for (const name of ["id", "lang", "removed"]) fields.delete(name);
  const { lesson, removed } = dataset;
  return { lesson: JSON.parse(lesson), slides, removed, id, query: String(fields) };
}

/** The value of the field `stored`. @param {Draft} draft */
export const asField = ({ id, slides, removed = "", lesson }) =>
  String(new URLSearchParams({ id, slides, removed, json: JSON.stringify(lesson) }));

/**
 * @param {string} editor Any link to the editor, whose language is kept.
 * @param {{query: string, id?: string}} draft
 */
export function linkTo(editor, { query, id }) {
  const { pathname, searchParams } = new URL(editor, location.href);
  const lang = searchParams.get("lang");
  return `${pathname}?${query}${id ? `&id=${id}` : ""}${lang ? `&lang=${lang}` : ""}`;
}
