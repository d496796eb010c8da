// Where the viewer stands, and what they can do about it.

/** @import { EntrantStanding, Tournament, TournamentPairing } from "../core/protocol.js" */
/** @import { Feed } from "./feed.js" */
import { signIn } from "../forms/account.js";
import { describeBoard, lookUp, playerName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { roomPath } from "../ui/navigation.js";
import { askToNotify } from "../ui/notifications.js";
import { attempt, bookBye, withdraw } from "./changes.js";
import { isPending, latestBegun, nextRound, seats } from "./facts.js";
import { pointsText, scoresOf } from "./words.js";

/** @param {Tournament} tournament @param {EntrantStanding} [entrant] */
const latestPairingOf = (tournament, entrant) =>
  latestBegun(tournament)
    ?.pairings.filter((pairing) => seats(pairing, entrant?.number))
    .at(-1);

/** @param {TournamentPairing} pairing @param {number} round @param {number} number The viewer's. */
function describePairing(pairing, round, number) {
  const { board, first, second, result } = pairing;
  if (second === null) return tr("You have no game in round {}.", round);
  const opens = pairing.first_number === number;
  const name = playerName(opens ? second : first);
  if (result === null) {
    const game = opens ? tr("You go first against {}.", name) : tr("You go second against {}.", name);
    return tr("{}: {}", describeBoard({ round, board }), game);
  }
  const fates = {
    1: tr("You won against {}", name),
    0: tr("You lost against {}", name),
    "½": tr("You drew against {}", name),
    "+": tr("You won by forfeit against {}", name),
    "−": tr("You lost by forfeit against {}", name),
  };
  return lookUp(fates, scoresOf(result)[opens ? 0 : 1], result);
}

/** @param {Tournament} tournament @param {EntrantStanding} entrant */
function describeOutlook(tournament, { withdrawn, out, streak, byes = [] }) {
  const { status, system, over_the_board, terms } = tournament;
  const round = nextRound(tournament);
  if (status === "finished") return "";
  if (out) return tr("You are out. You can watch the other boards.");
  if (withdrawn) return tr("You are withdrawn, and will not be paired.");
  if (byes.some((bye) => bye.round === round)) return tr("You sit out round {}.", round);
  if (over_the_board) return tr("Your board shows here when a round is paired.");
  if (terms.turn_ms) return tr("Your games appear among your slow games.");
  const call = tr("Keep this site open, and you are taken to your board.");
  return system === "arena" && streak ? `${tr("Your next game counts double.")} ${call}` : call;
}

/** @param {Tournament} tournament @param {EntrantStanding} entrant */
function linesFor(tournament, entrant) {
  const { rank, points, number, withdrawn } = entrant;
  const [round, pairing] = [latestBegun(tournament)?.round, latestPairingOf(tournament, entrant)];
  const place = tr("Your place: {} of {} · Points: {}", rank, tournament.standings.length, pointsText(points));
  const isPlaying = pairing && isPending(pairing);
  const outlook = !isPlaying && describeOutlook(tournament, entrant);
  // A game that outlasts its tournament does not count.
  const counts = pairing && !(isPlaying && tournament.status === "finished");
  return [
    round ? h("h2", {}, place) : !withdrawn && h("h2", {}, tr("You are entered.")),
    round && counts ? h("p", {}, describePairing(pairing, round, number)) : null,
    outlook && h("p", { class: withdrawn ? "bad" : "note" }, outlook),
  ];
}

/** @param {Feed} feed */
async function join(feed) {
  if (!(await signIn(feed.session, tr("Join the tournament")))) return;
  if (await attempt(feed, "tournament_join")) askToNotify();
}

/** @param {Feed} feed */
function buttonsFor(feed) {
  const { tournament, entrant } = feed;
  if (tournament.status === "finished" || entrant?.out) return [];
  // An organiser has come to organise, as a rule.
  const joining = (/** @type {string} */ label) =>
    button(label, () => join(feed), { class: feed.organising ? null : "primary large" });
  if (!entrant) return [tournament.takes_entries && joining(tr("Join the tournament"))];
  const pairing = latestPairingOf(tournament, entrant);
  const room = pairing && isPending(pairing) && pairing.room;
  const toBoard = room && h("a", { class: "button primary", href: roomPath(room) }, tr("Go to your board"));
  if (entrant.withdrawn) return [toBoard, joining(tr("Join again"))];
  const hasRoundsLeft = nextRound(tournament) <= (tournament.planned_rounds ?? Infinity);
  const own = { "data-entrant": entrant.number };
  return [
    toBoard,
    tournament.system === "swiss" &&
      hasRoundsLeft &&
      button(tr("Sit out a round"), () => bookBye(feed, entrant, false), own),
    button(tr("Leave the tournament"), () => withdraw(feed, entrant, tr("Leave the tournament")), own),
  ];
}

/** @param {Feed} feed */
export function yourPart(feed) {
  const [lines, buttons] = [h("div", { role: "status" }), h("div", { class: "buttons" })];
  feed.watch((tournament) => {
    const { entrant } = feed;
    const isClosed = tournament.status === "running" && !tournament.takes_entries && !feed.organising;
    const forOthers = isClosed && h("p", { class: "note" }, tr("This tournament takes no late entries."));
    update(lines, ...(entrant ? linesFor(tournament, entrant) : [forOthers]));
    update(buttons, ...buttonsFor(feed));
  });
  return h("div", { class: "your-part" }, lines, buttons);
}
