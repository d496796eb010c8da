/** @import { Said } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Table } from "../core/table.js" */
import { signIn } from "../forms/account.js";
import { tr } from "../text/translate.js";
import { form, h, update } from "../ui/dom.js";

const maxLines = 200;
const maxLineLength = 500;

/** @param {Session} session @param {Table} table @param {AbortSignal} signal */
export function chatPanel(session, table, signal) {
  const lines = h("div", { class: "lines", role: "log", "aria-label": tr("Chat"), tabindex: 0 });
  const audience = h("span", { class: "note" });
  const hint = tr("Say something kind");
  const input = h("input", { placeholder: hint, "aria-label": hint, maxlength: maxLineLength, enterkeyhint: "send" });

  /** @param {Said} said */
  function add({ from, color, text }) {
    const following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 24;
    lines.append(h("p", {}, h("bdi", { class: color ? "player" : "spectator" }, from), " ", h("bdi", {}, text)));
    if (lines.childElementCount > maxLines) lines.firstChild?.remove();
    if (following) lines.scrollTop = lines.scrollHeight;
  }

  async function say() {
    const text = input.value.trim();
    if (!text || !(await signIn(session))) return;
    input.value = "";
    if (!(await table.send("chat", { text }))) input.value ||= text;
  }

  function countAudience() {
    const spectators = table.state?.spectators;
    update(audience, spectators ? tr("{} watching", spectators) : null);
  }

  table.chat.listen(add, signal);
  table.changed.listen(countAudience, signal);
  countAudience();
  const heading = h("div", { class: "spread" }, h("h2", {}, tr("Chat")), audience);
  const entry = form({ class: "inline" }, say, input, h("button", {}, tr("Send")));
  return h("section", { class: "chat panel" }, heading, lines, entry);
}
