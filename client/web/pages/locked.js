/** @import { Visit } from "./page.js" */
import { passwordField, taskForm } from "../forms/fields.js";
import { tr } from "../text/translate.js";
import { h } from "../ui/dom.js";

/** Stands in for any page until the server's password is given. @param {Visit} visit */
export function lockedPage({ session, root }) {
  const { input, row } = passwordField(tr("Server's password"));
  const entry = taskForm({ rows: [row], action: tr("Connect"), submit: () => session.unlock(input.value) });
  const heading = h("h1", {}, tr("This server asks for its password."));
  root.replaceChildren(h("section", { class: "panel narrow stack" }, heading, entry));
  input.focus();
}
