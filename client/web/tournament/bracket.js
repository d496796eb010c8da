// A knockout's matches, each round beside the one that leads to it.

/** @import { Tournament, TournamentPairing } from "../core/protocol.js" */
/** @import { Feed } from "./feed.js" */
import { tr } from "../text/translate.js";
import { h, update } from "../ui/dom.js";
import { nameText } from "./columns.js";
import { seats } from "./facts.js";
import { scoresOf } from "./words.js";

/** @param {number} round @param {number} rounds */
function stageTitle(round, rounds) {
  return [tr("Final"), tr("Semi-finals"), tr("Quarter-finals")][rounds - round] ?? tr("Round {}", round);
}

/**
 * @param {TournamentPairing[]} games @param {(number: number) => boolean} isBeaten
 * @param {number} [yours] The viewer's number.
 */
function matchBox(games, isBeaten, yours) {
  if (games.length === 0) return h("div", { class: "match" }, h("p", {}), h("p", {}));
  /** @param {string | null} name @param {number} [number] */
  const line = (name, number) => {
    if (name === null || number === undefined) return h("p", { class: "muted" }, tr("Bye"));
    const played = games.filter((game) => game.second !== null && seats(game, number));
    const scores = played.map(({ result, first_number }) =>
      result ? scoresOf(result)[first_number === number ? 0 : 1] : "·",
    );
    const look = [isBeaten(number) && "beaten", number === yours && "yours"].filter(Boolean).join(" ");
    return h("p", { class: look }, nameText(name), h("span", { class: "figure" }, scores.join(" ")));
  };
  const [{ first, first_number, second, second_number }] = games;
  return h("div", { class: "match" }, line(first, first_number), line(second, second_number));
}

/** @param {Tournament} tournament @param {number} [yours] */
function bracketColumns({ rounds, standings, planned_rounds: planned = rounds.length }, yours) {
  const out = new Set(standings.filter((entrant) => entrant.out).map(({ number }) => number));
  return Array.from({ length: planned }, (_, index) => {
    const [pairings, later] = [index, index + 1].map((each) => rounds[each]?.pairings ?? []);
    const isBeaten = (/** @type {number} */ number) => out.has(number) && !later.some((game) => seats(game, number));
    const matches = Array.from({ length: 2 ** (planned - index - 1) }, (__, place) => {
      const games = pairings.filter(({ match }) => match === place + 1);
      return h("div", { class: "slot" }, matchBox(games, isBeaten, yours));
    });
    return h("div", { class: "bracket-round" }, h("h3", {}, stageTitle(index + 1, planned)), ...matches);
  });
}

/** @param {Feed} feed */
export function bracketPanel(feed) {
  const bracket = h("div", { class: "bracket sideways", tabindex: 0 });
  const panel = h("section", { class: "panel stack" }, h("h2", {}, tr("Bracket")), bracket);
  feed.watch((tournament) => {
    panel.hidden = tournament.system !== "knockout" || tournament.rounds.length === 0;
    if (!panel.hidden) update(bracket, ...bracketColumns(tournament, feed.entrant?.number));
  });
  return panel;
}
