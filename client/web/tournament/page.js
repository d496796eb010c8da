// A tournament's page, and its other views: the projector's, and the sheets to print.

/** @import { Tournament } from "../core/protocol.js" */
/** @import { Visit } from "../pages/page.js" */
import { showOnceLoaded } from "../pages/missing.js";
import { h } from "../ui/dom.js";
import { loadStyles } from "../ui/lazy.js";
import { setTitle } from "../ui/navigation.js";
import { guardShifts } from "../ui/presses.js";
import { bracketPanel } from "./bracket.js";
import { Feed, loadTournament } from "./feed.js";
import { deskPanel } from "./organiser/desk.js";
import { overviewPanel } from "./overview.js";
import { pairingsPanel } from "./pairings.js";
import { projector } from "./projector.js";
import { sharingPanel } from "./sharing.js";
import { crosstableSheet, pairingsSheet } from "./sheets.js";
import { standingsPanel } from "./standings.js";

/** @param {Feed} feed */
function everything(feed) {
  const [pairings, standings] = [pairingsPanel(feed), standingsPanel(feed)];
  const tables = h("div", { class: "tables" }, pairings, standings);
  const blocks = [overviewPanel(feed), deskPanel(feed), tables, bracketPanel(feed), sharingPanel(feed)];
  guardShifts([...blocks, pairings], feed.signal);
  return h("div", { class: "tournament stack" }, ...blocks);
}

/**
 * @param {Visit} visit @param {URLSearchParams} query
 * @returns {{styles: string[], draw: (feed: Feed) => HTMLElement}}
 */
function viewAskedFor({ tables }, query) {
  switch (query.get("view")) {
    case "projector":
      // It shows the front page's small boards.
      return { styles: ["lobby", "projector"], draw: (feed) => projector(feed, tables) };
    case "pairings":
      return { styles: ["sheets"], draw: (feed) => pairingsSheet(feed, Number(query.get("round"))) };
    case "crosstable":
      return { styles: ["sheets"], draw: crosstableSheet };
    default:
      return { styles: [], draw: everything };
  }
}

/**
 * Fetches what its view needs.
 * @param {Visit} visit @param {string} id @param {URLSearchParams} query
 * @returns {Promise<() => void>} Draws it.
 */
export async function tournamentPage(visit, id, query) {
  const { session, root, signal } = visit;
  const { styles, draw } = viewAskedFor(visit, query);
  await Promise.all(styles.map(loadStyles));
  /** @param {Tournament} tournament */
  function show(tournament) {
    const feed = new Feed(session, tournament, signal);
    feed.watch(({ name }) => setTitle(name));
    root.replaceChildren(draw(feed));
  }
  return () => showOnceLoaded(visit, () => loadTournament(session, id), show);
}
