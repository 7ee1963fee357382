// Every page works as plain forms and links. Scripts make it quicker and smoother.

/**
 * Starts a script, if the browser has the newest things used. All came with Safari 15.4.
 * @param {() => void} start
 */
export function enhance(start) {
  if (window.HTMLDialogElement && window.SubmitEvent && "at" in []) start();
}
