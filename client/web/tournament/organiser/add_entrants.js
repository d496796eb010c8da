// Enters players with no account from a pasted list, once the organiser has seen how it reads.

/** @import { Newcomer } from "../../core/protocol.js" */
/** @import { Column } from "../../ui/listing.js" */
/** @import { Feed } from "../feed.js" */
import { recall, remember } from "../../core/tab_memory.js";
import { fieldRow, note, showDialog } from "../../forms/fields.js";
import { describeError } from "../../text/errors.js";
import { tr, trCount, trIn } from "../../text/translate.js";
import { h, update } from "../../ui/dom.js";
import { listing } from "../../ui/listing.js";
import { nameKey, readEntrants } from "./pasted_list.js";

/** So many of the longest names stay well within a request's 64 KiB. */
const entrantsPerRequest = 200;

/**
 * Those who are entered already are left out, so a list can be sent again after a break.
 * @param {Feed} feed @param {string} text
 */
function sortOut({ tournament }, text) {
  const { entrants, skipped } = readEntrants(text);
  const entered = new Set(tournament.standings.map(({ name }) => nameKey(name)));
  const isEntered = (/** @type {Newcomer} */ { name }) => entered.has(nameKey(name));
  return { fresh: entrants.filter((each) => !isEntered(each)), known: entrants.filter(isEntered), skipped };
}

/** @param {ReturnType<typeof sortOut>} list */
function previewOf({ fresh, known, skipped }) {
  /** @type {Column<Newcomer>[]} */
  const columns = [
    { title: trIn("tournament", "Player"), cell: ({ name }) => h("bdi", {}, name) },
    { title: tr("Rating"), cell: ({ rating }) => rating, look: "figure" },
  ];
  return [
    fresh.length > 0 && h("h3", {}, trCount("{} player will be entered", "{} players will be entered", fresh.length)),
    skipped.length > 0 && note(tr("Left out as headings: {}", skipped.join(" · "))),
    known.length > 0 &&
      h(
        "p",
        { class: "note gold" },
        tr("Entered already, and left out: {}", known.map(({ name }) => name).join(" · ")),
      ),
    fresh.length > 0 && listing(columns, fresh, ""),
  ];
}

/** @param {Feed} feed */
export async function addEntrants(feed) {
  const draftKey = `list for ${feed.tournament.id}`;
  const input = h("textarea", { rows: 5, wrap: "off", spellcheck: "false" }, recall(draftKey, ""));
  const hint = note(tr("Type a name on each line, with a rating if you like, or paste from a spreadsheet."));
  const preview = h("div", { class: "preview" });
  const over = new AbortController();
  let isSent = false;

  function show() {
    try {
      const list = sortOut(feed, input.value);
      // The last reply was lost, but its request got through.
      if (isSent && list.fresh.length === 0) over.abort();
      update(preview, ...previewOf(list));
    } catch (error) {
      update(preview, h("p", { class: "bad" }, describeError(error)));
    }
  }

  async function submit() {
    const { fresh } = sortOut(feed, input.value);
    if (fresh.length === 0) throw new Error(tr("The list has no new name."));
    isSent = true;
    for (let done = 0; done < fresh.length; done += entrantsPerRequest) {
      await feed.change("tournament_add", { entrants: fresh.slice(done, done + entrantsPerRequest) });
    }
  }

  input.addEventListener("input", () => {
    isSent = false;
    remember(draftKey, input.value);
    show();
  });
  feed.watch(show, over.signal);
  const rows = [h("div", { class: "tall" }, fieldRow(tr("Entrants"), input, hint)), preview];
  if (await showDialog(tr("Add players"), { rows, action: tr("Add"), submit }, over.signal)) remember(draftKey, null);
  over.abort();
}
