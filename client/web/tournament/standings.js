/** @import { EntrantStanding } from "../core/protocol.js" */
/** @import { Feed } from "./feed.js" */
import { lookUp, playerName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, placeholder, update } from "../ui/dom.js";
import { playerLink } from "../ui/navigation.js";
import { addressWith } from "../ui/tabs.js";
import { nameText, standingColumns, tieBreakColumns, tieBreakLegend } from "./columns.js";
import { latestBegun, nextRound } from "./facts.js";
import { LongTable } from "./long_table.js";
import { openEntrant } from "./organiser/entrant.js";
import { systemNotes } from "./words.js";

/** @param {Feed} feed @param {EntrantStanding} entrant */
function nameCell(feed, { name, number, player, withdrawn, out, streak, byes = [] }) {
  const { tournament } = feed;
  const isOn = tournament.status !== "finished";
  const toCome = byes.filter(({ round }) => isOn && round >= nextRound(tournament)).map(({ round }) => round);
  const tags = [
    withdrawn && tr("Withdrawn"),
    isOn && out && tr("Out"),
    isOn && streak && "×2",
    toCome.length > 0 && tr("Sits out round {}", toCome.join(", ")),
  ];
  const words = h(
    "span",
    {},
    player ? playerLink(name) : nameText(name),
    ...tags.map((tag) => tag && h("span", { class: "tag" }, tag)),
  );
  if (!feed.organising || !isOn) return words;
  const attributes = { class: "quiet more", "aria-label": tr("Manage {}", playerName(name)), "data-entrant": number };
  return h(
    "span",
    { class: "with-tool" },
    words,
    button("⋯", () => openEntrant(feed, number), attributes),
  );
}

/** @param {Feed} feed */
export function standingsPanel(feed) {
  const [heading, below] = [h("div", { class: "spread" }), h("div", { class: "stack" })];
  /** @type {LongTable<EntrantStanding>} */
  const table = new LongTable({
    key: `standings of ${feed.tournament.id}`,
    namesIn: ({ name }) => [name],
    isYours: ({ player }) => Boolean(player) && player === feed.session.me?.player,
  });
  feed.watch((tournament) => {
    const { standings, system } = tournament;
    const hasBegun = Boolean(latestBegun(tournament));
    update(
      heading,
      h("h2", {}, hasBegun ? tr("Standings") : tr("Entrants")),
      hasBegun && h("a", { class: "button", href: addressWith({ view: "crosstable" }) }, tr("Crosstable")),
    );
    const columns = standingColumns(tournament, (entrant) => nameCell(feed, entrant));
    table.show([...columns, ...tieBreakColumns(tournament)], standings);
    update(
      below,
      standings.length === 0 && placeholder(tr("Nobody has entered yet.")),
      h("p", { class: "note" }, lookUp(systemNotes(), system, "")),
      tieBreakLegend(tournament),
    );
  });
  return h("section", { class: "panel stack standings" }, heading, table.element, below);
}
