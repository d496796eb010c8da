// A tournament's line in a list.

/** @import { TournamentSummary } from "../core/protocol.js" */
import { tr } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { tournamentPath } from "../ui/navigation.js";
import { describeFormat, describeStage } from "./words.js";

/** @param {TournamentSummary} tournament */
export function summaryLine(tournament) {
  const { id, name, status } = tournament;
  return h(
    "a",
    { class: "summary", href: tournamentPath(id), "data-status": status },
    h("strong", { dir: "auto" }, name),
    h("span", { class: "stage-mark" }, describeStage(tournament)),
    h("span", { class: "note" }, describeFormat(tournament)),
  );
}

/** The front page's panel, which is empty with none. @param {TournamentSummary[]} tournaments On or to come. */
export function lobbyCard(tournaments) {
  if (tournaments.length === 0) return [];
  const all = h("a", { class: "see-all", href: "/tournaments" }, tr("See all"));
  return [h("div", { class: "spread" }, h("h2", {}, tr("Tournaments")), all), ...tournaments.map(summaryLine)];
}
