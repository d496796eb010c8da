// The columns that the page, the projector and the sheets share.

/** @import { EntrantStanding, Tournament, TournamentPairing } from "../core/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Column } from "../ui/listing.js" */
import { playerName } from "../text/phrases.js";
import { tr, trIn } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { latestBegun } from "./facts.js";
import { pointsText, tieBreakWords } from "./words.js";

/** @param {string} name */
export const nameText = (name) => h("bdi", {}, playerName(name));

/**
 * @param {(pairing: TournamentPairing) => Child} result What stands between the names.
 * @returns {Column<TournamentPairing>[]}
 */
export const pairingColumns = (result) => [
  { title: trIn("tournament", "Board"), cell: ({ board }) => board, look: "rank" },
  { title: trIn("tournament", "First"), cell: ({ first }) => nameText(first), look: "who first" },
  { title: tr("Result"), cell: result, look: "result" },
  {
    title: trIn("tournament", "Second"),
    cell: ({ second, decider }) =>
      second === null
        ? h("span", { class: "muted" }, tr("Bye"))
        : h("span", {}, nameText(second), decider && h("span", { class: "tag" }, tr("Decider"))),
    look: "who",
  },
];

/**
 * Points decide nothing before the first round, or in a knockout.
 * @param {Tournament} tournament @param {(entrant: EntrantStanding) => Child} name
 * @returns {Column<EntrantStanding>[]}
 */
export const standingColumns = (tournament, name) => [
  { title: "#", cell: ({ rank }) => rank, look: "rank" },
  { title: trIn("tournament", "Player"), cell: name, look: "who" },
  latestBegun(tournament) && tournament.system !== "knockout"
    ? { title: trIn("tournament", "Points"), cell: ({ points }) => pointsText(points), look: "figure points" }
    : {
        title: tournament.standings.some(({ rating }) => rating) ? tr("Rating") : "",
        cell: ({ rating }) => rating,
        look: "figure",
      },
];

/**
 * The direct encounter has no number of its own.
 * @param {Tournament} tournament
 * @returns {Column<EntrantStanding>[]}
 */
export function tieBreakColumns(tournament) {
  if (!latestBegun(tournament)) return [];
  /** @param {Record<string, unknown>} entrant @param {string} name */
  const valueOf = (entrant, name) => Number(entrant[name]);
  return tournament.tie_breaks
    .filter((name) => tournament.standings.some((entrant) => name in entrant))
    .map((name) => ({
      title: tieBreakWords(name).title,
      cell: (entrant) => valueOf(entrant, name),
      look: "figure muted",
    }));
}

/** @param {Tournament} tournament */
export function tieBreakLegend(tournament) {
  if (!latestBegun(tournament) || tournament.tie_breaks.length === 0) return null;
  const items = tournament.tie_breaks
    .map(tieBreakWords)
    .map(({ title, note }) => h("li", {}, h("b", {}, title), " · ", note));
  return h("div", { class: "note legend" }, tr("Ties are broken in this order:"), h("ol", {}, ...items));
}
