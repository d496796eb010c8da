// The club's name, texts and door. What has been typed stays in the tab's memory until it is saved or discarded.

/** @import { About } from "../core/protocol.js" */
/** @import { Visit } from "../pages/page.js" */
import { Refusal } from "../core/refusal.js";
import { recall, remember } from "../core/tab_memory.js";
import { fieldRow, note, switchField, taskForm } from "../forms/fields.js";
import { describeError } from "../text/errors.js";
import { lookUp } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, placeholder } from "../ui/dom.js";
import { toast } from "../ui/messages.js";

/** @typedef {Record<string, string | boolean>} Values By the fields of `About`. */

/** Only the fields that were changed, so that saving keeps another moderator's changes to the rest. */
const readDraft = () => recall("club draft", /** @type {Values} */ ({}));
const hasDraft = () => Object.keys(readDraft()).length > 0;

/** Keeps what differs. @param {Values} draft @param {Values} saved */
const keepDraft = (draft, saved) =>
  remember("club draft", Object.fromEntries(Object.entries(draft).filter(([field, value]) => value !== saved[field])));

// The tab's memory goes with the tab.
addEventListener("beforeunload", (event) => hasDraft() && event.preventDefault());

/** @param {Visit} visit */
export function clubForm({ session, signal }) {
  const captions = { name: tr("The club's name"), welcome: tr("Welcome text"), announcement: tr("Announcement") };
  const texts = { name: h("input"), welcome: h("textarea", { rows: 6 }), announcement: h("input") };
  const approval = switchField(tr("New names wait for approval"), false);
  const unsaved = h("p", { class: "gold" }, tr("There are unsaved changes."));
  const discard = button(tr("Discard the changes"), () => change({}));
  /** @type {Values} */
  let saved = {};

  /** @param {Values} draft */
  function change(draft) {
    keepDraft(draft, saved);
    const values = { ...saved, ...draft };
    for (const [field, input] of Object.entries(texts)) {
      // Setting it anew would break an input method's composition.
      if (input.value !== values[field]) input.value = String(values[field]);
    }
    approval.input.checked = Boolean(values.approves_names);
    unsaved.hidden = discard.disabled = !hasDraft();
  }

  /** @param {About} about */
  function hear({ name, welcome, announcement, approves_names }) {
    saved = { name, welcome, announcement, approves_names };
    change(readDraft());
    if (!editor.isConnected) element.replaceChildren(editor);
  }

  const load = async () => hear((await session.ask("club", { follow: false })).about);

  async function submit() {
    const sent = readDraft();
    try {
      await session.ask("set_about", sent);
    } catch (error) {
      const caption = error instanceof Refusal && lookUp(captions, error.failure.field ?? "", "");
      throw caption ? new Error(`${caption} · ${describeError(error)}`) : error;
    }
    keepDraft(readDraft(), sent);
    await load();
    toast(tr("Saved"));
  }

  const rows = [
    fieldRow(captions.name, texts.name, note(tr("If it is empty, the server's own name is used."))),
    fieldRow(captions.welcome, texts.welcome, note(tr("Visitors read it on the front page."))),
    fieldRow(
      captions.announcement,
      texts.announcement,
      note(tr("It reaches everyone at once, and stays until you empty it.")),
    ),
    h("div", {}, approval.row, note(tr("Until a moderator approves them, newcomers can only watch."))),
    unsaved,
  ];
  const editor = taskForm({ rows, action: tr("Save"), submit }, discard);
  const element = h("div", { class: "club-form" }, placeholder(tr("Loading…")));
  for (const [field, input] of Object.entries(texts)) {
    input.addEventListener("input", () => change({ ...readDraft(), [field]: input.value }));
  }
  approval.input.addEventListener("input", () => change({ ...readDraft(), approves_names: approval.input.checked }));
  session.notices.listen((notice) => notice.type === "about" && hear(notice), signal);
  session.whenOnline(() => load().catch((error) => toast(describeError(error))), signal);
  return element;
}
