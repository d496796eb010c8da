// The pairings and the crosstable, whole and plain, to print.

/** @import { EntrantStanding, Tournament, TournamentRound } from "../core/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Column } from "../ui/listing.js" */
/** @import { Feed } from "./feed.js" */
import { lookUp } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { tournamentPath } from "../ui/navigation.js";
import { nameText, pairingColumns, standingColumns, tieBreakColumns, tieBreakLegend } from "./columns.js";
import { roundTitle } from "./pairings.js";
import { describeFormat, resultText, scoresOf } from "./words.js";

/** @param {Feed} feed @param {(tournament: Tournament) => {title: string, body: Child[]}} draw */
function sheet(feed, draw) {
  const back = h("a", { class: "button", href: tournamentPath(feed.tournament.id) }, tr("Back to the tournament"));
  const tools = h(
    "div",
    { class: "buttons unprinted" },
    back,
    button(tr("Print"), () => print(), { class: "primary" }),
  );
  const [heading, paper] = [h("div"), h("div", { class: "sideways", tabindex: 0 })];
  feed.watch((tournament) => {
    const { title, body } = draw(tournament);
    update(
      heading,
      h("h1", {}, h("bdi", {}, tournament.name), ` · ${title}`),
      h("p", { class: "note" }, describeFormat(tournament)),
    );
    update(paper, ...body);
  });
  return h("section", { class: "panel stack sheet" }, tools, heading, paper);
}

/** A game with no result has a space to write it in. @param {Feed} feed @param {number} wanted Or else the latest. */
export const pairingsSheet = (feed, wanted) =>
  sheet(feed, ({ rounds }) => {
    const round = rounds.find((each) => each.round === wanted) ?? rounds.at(-1);
    const columns = pairingColumns(({ second, result }) => second !== null && (result ? resultText(result) : ":"));
    const table = listing(columns, round?.pairings ?? [], tr("No round has been paired yet."));
    return { title: round ? roundTitle(round) : tr("Pairings"), body: [table] };
  });

/**
 * @param {TournamentRound} round @param {Map<number, number>} lines Each entrant's, by number.
 * @returns {Column<EntrantStanding>}
 */
function roundColumn({ round, pairings }, lines) {
  /** @type {Map<number, string[]>} */
  const games = new Map();
  /** @param {number} number @param {string} text */
  const add = (number, text) => games.set(number, [...(games.get(number) ?? []), text]);
  for (const { first_number: first, second_number: second, result } of pairings) {
    const scores = result ? scoresOf(result) : ["", ""];
    add(first, second ? `${lines.get(second)}●${scores[0]}` : tr("Bye"));
    if (second) add(second, `${lines.get(first)}○${scores[1]}`);
  }
  /** @param {EntrantStanding} entrant */
  const absence = ({ byes }) =>
    lookUp({ half: "½", full: "1" }, byes?.find((bye) => bye.round === round)?.bye ?? "", "–");
  return {
    title: String(round),
    cell: (entrant) => games.get(entrant.number)?.join(" ") ?? absence(entrant),
    look: "games",
  };
}

/** @param {Feed} feed */
export const crosstableSheet = (feed) =>
  sheet(feed, (tournament) => {
    const { standings, rounds } = tournament;
    // A rank may be shared, so an opponent goes by their line.
    const lines = new Map(standings.map(({ number }, index) => [number, index + 1]));
    const [rank, name, points] = standingColumns(tournament, (entrant) => nameText(entrant.name));
    /** @type {Column<EntrantStanding>[]} */
    const columns = [
      { title: tr("No."), cell: ({ number }) => lines.get(number), look: "rank" },
      name,
      ...rounds.filter(({ draft }) => !draft).map((round) => roundColumn(round, lines)),
      points,
      ...tieBreakColumns(tournament),
      { ...rank, title: tr("Place"), look: "figure" },
    ];
    const key = tr("Each game has the opponent's number, ● for going first or ○ for second, and the result.");
    const legend = h("p", { class: "note legend" }, key, " ", tr("+ and − are a win and a loss by forfeit."));
    return {
      title: tr("Crosstable"),
      body: [listing(columns, standings, tr("Nobody has entered yet.")), legend, tieBreakLegend(tournament)],
    };
  });
