/** @import { Feed } from "../feed.js" */
import { note, openDialog, taskForm, textField } from "../../forms/fields.js";
import { describeError } from "../../text/errors.js";
import { playerName } from "../../text/phrases.js";
import { tr } from "../../text/translate.js";
import { button, h, update } from "../../ui/dom.js";
import { nameText } from "../columns.js";

/** Lists the organisers, takes another, and lets any go but the creator. @param {Feed} feed */
export function editOrganisers(feed) {
  const [list, problem] = [h("div"), h("p", { class: "warning", role: "alert" })];
  const name = textField(tr("Name"), { required: true, autocomplete: "off", autocapitalize: "none", autofocus: true });
  const submit = async () => {
    await feed.change("tournament_organiser", { player: name.input.value.trim() });
    name.input.value = "";
  };
  /** @param {string} player */
  const remove = (player) =>
    feed.change("tournament_organiser", { player, organises: false }).then(
      () => update(problem),
      (error) => update(problem, describeError(error)),
    );
  const rows = [
    list,
    problem,
    name.row,
    note(tr("A co-organiser can do all that you can. They need a name on this server.")),
  ];
  const close = button(tr("Close"), () => dialog.close());
  const dialog = openDialog(tr("Organisers"), taskForm({ rows, action: tr("Add"), submit }, close));
  const stay = new AbortController();
  dialog.addEventListener("close", () => stay.abort());
  feed.watch(({ organisers }) => {
    if (!feed.organising) dialog.close();
    const lines = organisers.map((someone, index) => {
      const attributes = { "aria-label": tr("Remove {}", playerName(someone.name)) };
      return h(
        "div",
        { class: "remedy" },
        nameText(someone.name),
        index > 0 && button(tr("Remove"), () => remove(someone.player), attributes),
      );
    });
    update(list, ...lines);
  }, stay.signal);
}
