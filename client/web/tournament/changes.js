// The ways to ask for a change, and the two changes that both a player and an organiser can make.

/** @import { EntrantStanding, Tournament } from "../core/protocol.js" */
/** @import { Task } from "../forms/fields.js" */
/** @import { Change, Feed } from "./feed.js" */
import { choiceField, showDialog } from "../forms/fields.js";
import { describeError } from "../text/errors.js";
import { playerName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { entrantNumbered, nextRound, seats } from "./facts.js";
import { byeTitles } from "./words.js";

/** How many rounds to offer while the field has yet to decide their number. */
const unplannedRounds = 9;

/**
 * For a change at one press. Tells whether it was made.
 * @param {Feed} feed @param {Change} type @param {object} [fields]
 */
export async function attempt(feed, type, fields) {
  try {
    await feed.change(type, fields);
    return true;
  } catch (error) {
    toast(describeError(error));
    return false;
  }
}

/**
 * A dialog that also closes when the tournament shows its work as done: after a lost reply, or by another organiser.
 * @param {Feed} feed @param {string} title @param {Task} task @param {(tournament: Tournament) => unknown} isDone
 */
export async function changeDialog(feed, title, task, isDone) {
  const over = new AbortController();
  feed.changed.listen(() => isDone(feed.tournament) && over.abort(), over.signal);
  await showDialog(title, task, over.signal);
  over.abort();
}

/** @param {Feed} feed @param {EntrantStanding} entrant @param {string} title */
export function withdraw(feed, { number }, title) {
  const effect =
    feed.tournament.status === "open"
      ? tr("The entry is taken back.")
      : tr("A game that has not begun is forfeited, and no more are paired. The results so far stand.");
  const submit = () => feed.change("tournament_withdraw", { entrant: number });
  const task = { rows: [h("p", {}, effect)], action: title, look: "danger", submit };
  return changeDialog(feed, title, task, (tournament) => entrantNumbered(tournament, number)?.withdrawn ?? true);
}

/**
 * @param {Feed} feed @param {EntrantStanding} entrant
 * @param {boolean} asOrganiser Who may give points, also for a round that was missed.
 */
export function bookBye(feed, { number, name }, asOrganiser) {
  const { tournament } = feed;
  const next = nextRound(tournament);
  const wasMissed = (/** @type {number} */ round) =>
    !tournament.rounds[round - 1].pairings.some((pairing) => seats(pairing, number));
  const rounds = Array.from({ length: tournament.planned_rounds ?? unplannedRounds }, (_, index) => index + 1).filter(
    (round) => round >= next || (asOrganiser && wasMissed(round)),
  );
  const { zero, ...withPoints } = byeTitles();
  const round = choiceField(tr("Round"), Object.fromEntries(rounds.map((each) => [each, String(each)])), String(next));
  const bye = choiceField(playerName(name), { zero, ...(asOrganiser && withPoints), "": tr("No bye") }, "zero");
  const showBooked = () => {
    const booked = entrantNumbered(feed.tournament, number)?.byes?.find(
      (each) => each.round === Number(round.input.value),
    );
    bye.input.value = booked && asOrganiser ? booked.bye : "zero";
  };
  round.input.addEventListener("change", showBooked);
  showBooked();
  const submit = () =>
    feed.change("tournament_bye", { entrant: number, round: Number(round.input.value), bye: bye.input.value || null });
  return showDialog(tr("Sit out a round"), {
    rows: [round.row, h("div", { class: "tall" }, bye.row)],
    action: tr("Save"),
    submit,
  });
}
