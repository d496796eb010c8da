// The boards of one round, with the ways to watch or replay them.

/** @import { TournamentPairing, TournamentRound } from "../core/protocol.js" */
/** @import { Feed } from "./feed.js" */
import { recall, remember } from "../core/tab_memory.js";
import { describeBoard } from "../text/phrases.js";
import { tr, trIn } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { gamePath, roomPath } from "../ui/navigation.js";
import { addressWith } from "../ui/tabs.js";
import { pairingColumns } from "./columns.js";
import { canChangePlaces, isPending, seats } from "./facts.js";
import { LongTable } from "./long_table.js";
import { openBoard } from "./organiser/board.js";
import { resultText } from "./words.js";

/** @param {TournamentRound} round */
export const roundTitle = ({ round, draft }) => (draft ? tr("Round {} (draft)", round) : tr("Round {}", round));

/** @param {Feed} feed @param {TournamentPairing} pairing */
function resultLink(feed, pairing) {
  const { second, result, game, room } = pairing;
  if (second === null) return null;
  if (result)
    return game ? h("a", { href: gamePath(game), title: tr("Replay") }, resultText(result)) : resultText(result);
  // Its room may have closed, and its game no longer counts.
  if (feed.tournament.status === "finished") return "–";
  return room && h("a", { href: roomPath(room) }, seats(pairing, feed.entrant?.number) ? tr("Play") : tr("Watch"));
}

/** Over the board, the result is the organiser's button. @param {Feed} feed @param {TournamentRound} round */
function columnsFor(feed, { round, draft }) {
  const usual = pairingColumns((pairing) => resultLink(feed, pairing));
  if (!feed.organising) return usual;
  /** @param {TournamentPairing} pairing @param {string} label @param {string} look */
  const opener = ({ board }, label, look) =>
    button(label, () => openBoard(feed, round, board), {
      class: look,
      "aria-label": `${describeBoard({ round, board })}: ${label}`,
    });
  /** @param {TournamentPairing} pairing */
  const more = (pairing) =>
    (pairing.second !== null || canChangePlaces(feed.tournament, round, pairing)) && opener(pairing, "⋯", "quiet more");
  if (!feed.tournament.over_the_board) return [...usual, { title: "", cell: more, look: "tool" }];
  return pairingColumns((pairing) => {
    if (draft || pairing.second === null) return more(pairing);
    return pairing.result
      ? opener(pairing, resultText(pairing.result), "score")
      : opener(pairing, trIn("result", "Enter"), "score primary");
  });
}

/** An arena's one round grows, so what is on and what is new come first. @param {TournamentPairing[]} pairings */
export const latestFirst = (pairings) =>
  [...pairings].sort((a, b) => Number(isPending(b)) - Number(isPending(a)) || b.board - a.board);

/** @param {Feed} feed */
export function pairingsPanel(feed) {
  const key = `round of ${feed.tournament.id}`;
  const picker = h("select", { "aria-label": tr("Round") });
  const print = h("a", { class: "button" }, tr("Print"));
  const remark = h("p", { class: "note" });
  /** @type {LongTable<TournamentPairing>} */
  const table = new LongTable({
    key: `pairings of ${feed.tournament.id}`,
    namesIn: ({ first, second }) => [first, second ?? ""],
    isYours: (pairing) => seats(pairing, feed.entrant?.number),
  });
  const heading = h(
    "div",
    { class: "spread" },
    h("h2", {}, tr("Pairings")),
    h("div", { class: "buttons" }, picker, print),
  );
  const panel = h("section", { class: "panel stack pairings" }, heading, table.element, remark);

  function show() {
    const { rounds, system } = feed.tournament;
    panel.hidden = rounds.length === 0;
    if (panel.hidden) return;
    // An earlier round stays chosen only until another is paired.
    const { chosen, among } = recall(key, { chosen: 0, among: 0 });
    const round = rounds[(among === rounds.length ? chosen : rounds.length) - 1];
    if (among !== rounds.length) choose(round.round);
    update(picker, ...rounds.map((each) => h("option", { value: each.round }, roundTitle(each))));
    if (picker.value !== String(round.round)) picker.value = String(round.round);
    picker.hidden = system === "arena";
    print.href = addressWith({ view: "pairings", round: picker.value });
    table.show(columnsFor(feed, round), system === "arena" ? latestFirst(round.pairings) : round.pairings);
    const hasForfeit = round.pairings.some(({ result }) => result && !/\d/.test(result));
    update(
      remark,
      round.draft && tr("These pairings may still change."),
      hasForfeit && tr("+ and − are a win and a loss by forfeit."),
    );
  }

  /** @param {number} chosen */
  function choose(chosen) {
    remember(key, { chosen, among: feed.tournament.rounds.length });
    table.turnTo(0);
  }

  picker.addEventListener("change", () => {
    choose(Number(picker.value));
    show();
  });
  feed.watch(show);
  return panel;
}
