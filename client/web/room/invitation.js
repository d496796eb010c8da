import { tr } from "../text/translate.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { roomPath } from "../ui/navigation.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API, but the older command still works.
    return document.execCommand("copy");
  }
}

/** A room's link, and the button that copies it. @param {string} room */
export function invitation(room) {
  const value = location.origin + roomPath(room);
  const field = h("input", { class: "link", readonly: true, value, "aria-label": tr("The room's link") });
  field.addEventListener("focus", () => field.select());
  const press = async () => toast((await copy(field)) ? tr("Copied") : tr("Copy the selected link by hand."));
  return [field, button(tr("Copy the link"), press, { class: "primary" })];
}
