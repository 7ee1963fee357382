// What the scripts share of the browser: whether it can run them, its elements, storage and files.

/**
 * Every page works as plain forms and links, and scripts only make it quicker and smoother. This
 * starts one, if the browser has the newest things used. All came with Safari 15.4.
 * @param {() => void} start
 */
export function enhance(start) {
  if (window.HTMLDialogElement && window.SubmitEvent && "at" in []) start();
}

export const byId = (/** @type {string} */ id) => document.getElementById(id);

/** Null where storage is turned off. @param {"localStorage" | "sessionStorage"} area */
export function readStored(area, /** @type {string} */ key) {
  try {
    return JSON.parse(window[area].getItem(key));
  } catch {
    return null;
  }
}

/** False where storage is turned off, or full. @param {"localStorage" | "sessionStorage"} area */
export function store(area, /** @type {string} */ key, /** @type {unknown} */ value) {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {Blob} file @param {string} name */
export function download(file, name) {
  const link = { href: URL.createObjectURL(file), download: name };
  Object.assign(document.createElement("a"), link).click();
}
