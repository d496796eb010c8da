// The organiser's panel: the next step, and the tools for the tournament as a whole.

/** @import { Tournament } from "../../core/protocol.js" */
/** @import { Feed } from "../feed.js" */
import { codeOf } from "../../core/refusal.js";
import { note, showDialog, textField } from "../../forms/fields.js";
import { invitation } from "../../room/invitation.js";
import { describeError } from "../../text/errors.js";
import { tr, trCount } from "../../text/translate.js";
import { button, h, update } from "../../ui/dom.js";
import { toast } from "../../ui/messages.js";
import { tournamentPath } from "../../ui/navigation.js";
import { changeDialog } from "../changes.js";
import { latestBegun, nextRound } from "../facts.js";
import { projectorLink } from "../sharing.js";
import { describeRelaxing } from "../words.js";
import { addEntrants } from "./add_entrants.js";
import { editOrganisers } from "./organisers.js";
import { editPlan } from "./plan.js";

/** @param {Feed} feed */
function announce(feed) {
  const text = textField(tr("Announcement"), { value: feed.tournament.announcement, autocomplete: "off" });
  const hint = note(tr("It reaches every entrant and the projector, and stays until you empty it."));
  const submit = () => feed.change("tournament_announce", { text: text.input.value.trim() });
  return showDialog(tr("Announce"), {
    rows: [h("div", { class: "tall" }, text.row), hint],
    action: tr("Announce"),
    submit,
  });
}

/** @param {Feed} feed */
function end(feed) {
  const [title, effect] =
    feed.tournament.status === "open"
      ? [tr("Call it off"), tr("It leaves the list. This cannot be undone.")]
      : [tr("End the tournament"), tr("It ends with the standings as they are. This cannot be undone.")];
  const task = {
    rows: [h("p", {}, effect)],
    action: title,
    look: "danger",
    submit: () => feed.change("tournament_end"),
  };
  return changeDialog(feed, title, task, ({ status }) => status === "finished");
}

/** The first round fixes much, so it asks first. @param {Feed} feed @param {string} title */
function begin(feed, title) {
  const { system, standings } = feed.tournament;
  const field = trCount(
    "{} player is entered.",
    "{} players are entered.",
    standings.filter(({ withdrawn }) => !withdrawn).length,
  );
  const late =
    system === "swiss" || system === "arena" ? tr("Others can still enter later.") : tr("Nobody can enter later.");
  const task = {
    rows: [h("p", {}, field, " ", late)],
    action: tr("Begin"),
    submit: () => feed.change("tournament_round"),
  };
  return changeDialog(feed, title, task, ({ status, remedies }) => status !== "open" || remedies);
}

/** @param {Tournament} tournament */
function adviceFor(tournament) {
  const { status, over_the_board, entrants, rounds, system } = tournament;
  if (status === "finished") return tr("You can still correct a result among the pairings.");
  if (status === "open" && entrants < 2) {
    return over_the_board
      ? tr("Add the players, or let them join by the QR code.")
      : tr("Show the QR code or send the link, so that players can join.");
  }
  if (rounds.at(-1)?.draft)
    return tr("Press ⋯ at a board to change it. A change among the entrants discards the draft.");
  if (!latestBegun(tournament)?.open && system !== "arena") return "";
  return over_the_board
    ? tr("Enter each result at its board below.")
    : tr("Results come in by themselves. Press ⋯ at a board to overrule one.");
}

/** Pairs rounds, one request at a time, and keeps whether the last was for a draft. */
class Pairer {
  #feed;
  #draft = false;
  #busy = false;

  /** @param {Feed} feed */
  constructor(feed) {
    this.#feed = feed;
  }

  /** @param {{draft?: boolean, relax?: string[]}} wish A remedy goes on with what was refused. */
  async pair({ draft = this.#draft, relax }) {
    if (this.#busy) return;
    [this.#busy, this.#draft] = [true, draft];
    try {
      await this.#feed.change("tournament_round", { draft, relax });
      this.#draft = false;
    } catch (error) {
      // The panel then shows the remedies.
      if (codeOf(error) !== "no_pairing" || !this.#feed.tournament.remedies) toast(describeError(error));
    }
    this.#busy = false;
  }
}

/** @param {Feed} feed @param {Pairer} pairer */
function roundButtons(feed, pairer) {
  const { tournament } = feed;
  const { status, system, entrants, rounds } = tournament;
  const isArena = system === "arena";
  if (status === "finished" || latestBegun(tournament)?.open || (isArena && status !== "open")) return [];
  const title = isArena ? tr("Begin the arena") : tr("Begin round {}", nextRound(tournament));
  const press = () => (feed.tournament.status === "open" ? begin(feed, title) : pairer.pair({ draft: false }));
  const disabled = entrants < 2;
  const draftTitle = rounds.at(-1)?.draft ? tr("Pair it again") : tr("Draft it first");
  return [
    button(title, press, { class: "primary", disabled }),
    !isArena && button(draftTitle, () => pairer.pair({ draft: true }), { disabled }),
  ];
}

/** @param {Tournament} tournament @param {Pairer} pairer */
function remedyRows({ remedies = [], status }, pairer) {
  if (remedies.length === 0 || status === "finished") return [];
  const rows = remedies.map((relax) =>
    h(
      "div",
      { class: "remedy" },
      h("p", {}, relax.map(describeRelaxing).join(" ")),
      button(tr("Allow"), () => pairer.pair({ relax })),
    ),
  );
  return [
    h("p", { class: "warning" }, tr("No pairing keeps all the rules. Allow one of these, or end the tournament.")),
    ...rows,
  ];
}

/** @param {Feed} feed */
function toolButtons(feed) {
  const { id, status, over_the_board, takes_entries } = feed.tournament;
  const isOn = status !== "finished";
  return [
    over_the_board && takes_entries && button(tr("Add players"), () => addEntrants(feed)),
    isOn && button(tr("QR code"), () => invitation(tournamentPath(id), feed.session.addresses).enlarge()),
    isOn && projectorLink(),
    button(tr("Announce"), () => announce(feed)),
    button(tr("Edit the plan"), () => editPlan(feed)),
    button(tr("Organisers"), () => editOrganisers(feed)),
    isOn && button(status === "open" ? tr("Call it off") : tr("End the tournament"), () => end(feed)),
  ];
}

/** @param {Feed} feed */
export function deskPanel(feed) {
  const pairer = new Pairer(feed);
  const [advice, remedies] = [h("p", { class: "note" }), h("div", { role: "alert" })];
  const [steps, tools] = [h("div", { class: "buttons steps" }), h("div", { class: "buttons tools" })];
  const heading = h("div", {}, h("h2", {}, tr("Organise")), advice, remedies);
  const panel = h("section", { class: "panel stack organiser", tabindex: -1 }, heading, steps, tools);
  feed.watch((tournament) => {
    panel.hidden = !feed.organising;
    if (panel.hidden) return;
    update(advice, adviceFor(tournament));
    update(remedies, ...remedyRows(tournament, pairer));
    update(steps, ...roundButtons(feed, pairer));
    update(tools, ...toolButtons(feed));
  });
  return panel;
}
