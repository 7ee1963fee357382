// Does what the browser would do with a link or a plain form, but in this document. A new one
// would have to start Python again.
import { byId, download } from "../shell/browser.js";
import { draftsIn, handIn, pageName, restoreDrafts } from "../shell/drafts.js";
import { morph } from "../shell/morph.js";
import { parsed, show } from "../shell/page.js";
import { enqueue, giveUp, markArrival } from "../shell/queue.js";
import { isOurs, linkOf, STATIC } from "./copy.js";
import { dropAnswers, serve } from "./server.js";

const root = document.documentElement;

/** Takes up what a page has outside its #page, which changes with the language. */
function adoptSurroundings(/** @type {Document} */ page) {
  root.classList.remove("blank");
  root.lang = page.documentElement.lang;
  for (const id of ["announcer", "waiting", "offline"]) morph(byId(id), page.getElementById(id));
  byId("dialog").ariaLabel = page.getElementById("dialog").ariaLabel;
}

/**
 * @param {string} html
 * @param {{still?: boolean}} [options]
 */
function showAfresh(html, options) {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  // Otherwise the folds that were open on the last page would be open on this one. The header
  // stays for its picture, which the host no longer has once the copy is published anew.
  byId("page").replaceChildren(...document.querySelectorAll("#page > header"));
  for (const menu of document.querySelectorAll("#page details")) menu.open = false;
  adoptSurroundings(parsed(html));
  return show(html, options);
}

/** @param {string} hash */
function scrollToStart(hash) {
  scrollTo(0, 0);
  if (hash) byId(hash.slice(1))?.scrollIntoView();
}

/** The last name that it gives, since one that is not ASCII comes after a plainer one. */
function fileName(/** @type {Response} */ { headers }) {
  const name = headers.get("Content-Disposition")?.match(/([^=']+)$/)[1];
  return name && decodeURIComponent(name);
}

/**
 * @param {Request} request
 * @param {boolean} isArrival Whether it is for the address that this entry of the history has.
 */
async function load(request, isArrival) {
  const { response, url } = await serve(request.clone());
  const file = fileName(response);
  if (file) {
    download(await response.blob(), file);
    // A link straight to a file has no page to stay on, so it gets the one that offers the file.
    if (isArrival) await load(new Request(new URL(`./${url.search}`, url)), true);
    return;
  }
  const html = await response.text();
  url.hash ||= new URL(request.url).hash;
  history[isArrival || url.href === location.href ? "replaceState" : "pushState"](html, "", url);
  const before = pageName();
  const started = showAfresh(html);
  markArrival();
  if (!isArrival) {
    // What was typed on another page is not meant for this one's box of the same name.
    for (const form of pageName() === before ? [] : document.forms) handIn(draftsIn(form));
    restoreDrafts();
    (byId("status") ?? byId("main")).focus({ preventScroll: true });
  }
  scrollToStart(url.hash);
  document.querySelector("#page [autofocus]")?.focus();
  await started;
}

/** @param {Request} request */
function go(request, isArrival = false) {
  giveUp();
  dropAnswers();
  enqueue({ run: () => load(request, isArrival) });
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target.closest("a[href]");
  const isElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || event.defaultPrevented || isElsewhere || link.target === "_blank") return;
  const url = new URL(link.getAttribute("href"), location.href);
  const isJump = url.hash && url.href.split("#")[0] === location.href.split("#")[0];
  if (isJump || !isOurs(url)) return;
  event.preventDefault();
  go(new Request(url));
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  const { target: form, submitter } = event;
  const stated = (/** @type {string} */ name) =>
    submitter?.getAttribute(`form${name}`) ?? form.getAttribute(name);
  const [method, url] = [stated("method") ?? "get", new URL(stated("action") ?? "", location.href)];
  if (event.defaultPrevented || method === "dialog" || !isOurs(url)) return;
  event.preventDefault();
  const fields = new FormData(form);
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  if (method === "get") url.search = new URLSearchParams(fields);
  go(new Request(url, { method, body: method === "get" ? null : fields }));
}

/** The page that an entry of the history holds, unless it is blank or from an earlier copy. */
function pageIn(/** @type {unknown} */ state) {
  const page = parsed(`${state}`.includes(linkOf(STATIC)) ? state : "");
  return page.getElementById("main") ? page : null;
}

/** @param {unknown} remembered What this entry of the history held, if the page was reloaded. */
export function startNavigation(remembered) {
  const arrive = () => go(new Request(location.href), true);
  addEventListener("click", followLink);
  addEventListener("submit", sendForm);
  addEventListener("popstate", ({ state }) => {
    const page = pageIn(state);
    if (page) adoptSurroundings(page);
    else if (state) arrive();
  });
  if (!root.classList.contains("blank")) return;
  if (pageIn(remembered)?.documentElement.lang !== root.lang) return arrive();
  history.replaceState(remembered, "");
  showAfresh(remembered, { still: true });
}
