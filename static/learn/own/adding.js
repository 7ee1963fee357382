// “Add to my lesson”, in the share panel: the slide goes to the lesson that was used last.

import { byId, enhance } from "../../shell/browser.js";
import * as storage from "./storage.js";

const latest = () => storage.drafts().find(({ used }) => used);
const latestPacked = () => (latest() ? "" : (storage.packedDrafts()[0]?.lesson ?? ""));

/** @param {FormDataEvent} event */
function sendLatest({ target, formData }) {
  if (target.id !== "adding") return;
  formData.set("stored", latest() ? storage.asField(latest()) : `lesson=${latestPacked()}`);
}

function keepAdded() {
  const note = byId("added-lesson");
  if (!note) return;
  const [added, packed] = [storage.lessonIn(note), latestPacked()];
  const id = added.id ?? storage.newId();
  const draft = storage.write({ ...added, id, ...storage.edited() });
  note.hidden = Boolean(storage.read(draft.id));
  if (note.hidden) storage.removePacked(packed);
  byId("to-lesson").href = storage.linkTo(note.dataset.link, draft);
}

enhance(() => {
  addEventListener("formdata", sendLatest);
  document.addEventListener("dialog-opened", keepAdded);
});
