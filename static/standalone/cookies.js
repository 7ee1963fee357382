// The app's cookies. No request carries them anywhere, so they are kept with the other settings.
import { readStored, store } from "../shell/browser.js";

const KEY = "lastmove.cookies";

/** For where storage is turned off, as it often is inside a course page. */
let jar = {};

/** @returns {Record<string, string>} */
function cookies() {
  jar = readStored("localStorage", KEY) ?? jar;
  return jar;
}

export const cookieHeader = () =>
  Object.entries(cookies())
    .map((cookie) => cookie.join("="))
    .join("; ");

/** @param {string} header The value of a Set-Cookie. */
export function keepCookie(header) {
  const [, name, value] = header.match(/^([^=]*)=([^;]*)/);
  if (/; Max-Age=0(;|$)/i.test(header)) delete cookies()[name];
  else cookies()[name] = value;
  store("localStorage", KEY, jar);
}
