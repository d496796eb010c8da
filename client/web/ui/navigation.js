import { Emitter } from "../core/emitter.js";
import { remember } from "../core/tab_memory.js";
import { isDeleted, playerName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { h } from "./dom.js";

/** The address has changed. Pages change without a load, so that one connection serves them all. */
export const navigated = new Emitter();

/** The key under which a page remembers its place. Reload and Back return there, and a link starts afresh. */
export const address = () => location.pathname + location.search;

/** Whether one of our own pages led to this one. `go` marks the entries that it adds to the history. */
export const canGoBack = () => history.state === true;

/** @param {string} path @param {"push" | "replace"} how Replace an address that no longer leads anywhere. */
export function go(path, how = "push") {
  if (path !== address()) history[`${how}State`](how === "push" || history.state, "", path);
  remember(address(), null);
  scrollTo(0, 0);
  navigated.emit();
}

export function followLinks() {
  addEventListener("popstate", () => navigated.emit());
  addEventListener("click", (event) => {
    const path = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (!path || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(path);
  });
}

let titleAlert = "";
/** @type {string[]} */
let titleParts = [];

/** @param {string[]} parts */
export function setTitle(...parts) {
  titleParts = parts;
  document.title = [...new Set([titleAlert, ...parts, tr("Gobang")])].filter(Boolean).join(" · ");
}

/** What waits for the player elsewhere stands before any page's title. @param {string} text */
export function setTitleAlert(text) {
  titleAlert = text;
  setTitle(...titleParts);
}

/** @param {string} code */
export const roomPath = (code) => `/r/${encodeURIComponent(code)}`;

/** @param {string} id */
export const gamePath = (id) => `/g/${encodeURIComponent(id)}`;

/** @param {string} id */
export const tournamentPath = (id) => `/t/${encodeURIComponent(id)}`;

/** The name is in the query, since a path cannot hold one such as "..". @param {string} name */
export const playerPath = (name) => `/player?name=${encodeURIComponent(name)}`;

/** Isolated, so that a name in a right-to-left script does not reorder its neighbours. @param {string} name */
export function playerLink(name) {
  const text = h("bdi", {}, playerName(name));
  return isDeleted(name) ? text : h("a", { class: "name", href: playerPath(name) }, text);
}
