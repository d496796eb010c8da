import { h } from "./dom.js";

const toastMs = 6000;
const maxAnnouncements = 5;

const toasts = h("div", { class: "toast", role: "status" });
const announcements = h("div", { class: "unseen", id: "announcements", "aria-live": "polite" });
let toastTimer = 0;

/** A screen reader follows only regions that were in the page before they changed. */
export const messageRegions = [toasts, announcements];

export const clearToast = () => toasts.replaceChildren();

function timeToast() {
  clearTimeout(toastTimer);
  if (!document.hidden) toastTimer = window.setTimeout(clearToast, toastMs);
}
document.addEventListener("visibilitychange", timeToast);

/** Shows a line for a few seconds in which the page can be seen. @param {string} text @param {Node[]} buttons */
export function toast(text, ...buttons) {
  toasts.replaceChildren(text, ...buttons);
  timeToast();
}

/** Says something to a screen reader alone. @param {string} text */
export function announce(text) {
  announcements.append(h("p", {}, text));
  if (announcements.childElementCount > maxAnnouncements) announcements.firstChild?.remove();
}
