// What a page knows of the published copy that it is part of. webapp/publishing/ writes it.
import { byId } from "../shell/browser.js";

const { dataset } = byId("copy");

/** The way to the root, as this document's links spell it. */
export const WAY_UP = dataset.root;
export const ROOT = new URL(WAY_UP, location.href);
const DEPTH = ROOT.pathname.split("/").length - 1;
export const STATIC = new URL("../", import.meta.url);
/** This document's address from the root, as the app spells it. A host may have added a slash. */
export const ADDRESS = dataset.address;
/** @type {{python: object, ahead: string[], scripts: string[]}} */
export const SETTINGS = JSON.parse(dataset.settings);

export const isOurs = (/** @type {URL} */ url) =>
  url.href.startsWith(ROOT.href) && !url.href.startsWith(`${ROOT}static/`);

/** The path and query, from the root, which a redirect may have escaped in another way. */
export const linkOf = (/** @type {URL} */ url) =>
  url.pathname.split("/").slice(DEPTH).join("/") + url.search;
