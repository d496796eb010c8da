/** @import { Game, Standing } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Child } from "./dom.js" */
import { codeOf } from "../core/refusal.js";
import { recall, remember } from "../core/tab_memory.js";
import { describeError } from "../text/errors.js";
import { dateText, describeVariant, verdict } from "../text/phrases.js";
import { tr, trIn } from "../text/translate.js";
import { button, h, placeholder, update } from "./dom.js";
import { address, gamePath, playerLink } from "./navigation.js";

/**
 * `look` is a class: "figure" aligns to the right, "extra" is left out on a phone, and "wide" on the narrowest.
 * @template Row
 * @typedef {{title: string, cell: (row: Row) => Child, look?: string}} Column
 */

/** @template Row @param {Column<Row>[]} columns */
export const headRow = (columns) =>
  h("tr", {}, ...columns.map(({ title, look }) => h("th", { class: look, scope: "col" }, title)));

/** @template Row @param {Column<Row>[]} columns @param {Row} row @param {string | false} [mark] A class. */
export const listedRow = (columns, row, mark) =>
  h("tr", { class: mark }, ...columns.map(({ cell, look }) => h("td", { class: look }, cell(row))));

/**
 * @template Row
 * @param {Column<Row>[]} columns @param {Row[]} rows @param {string} ifEmpty
 */
export function listing(columns, rows, ifEmpty) {
  if (rows.length === 0) return placeholder(ifEmpty);
  return h(
    "table",
    {},
    h("thead", {}, headRow(columns)),
    h("tbody", {}, ...rows.map((row) => listedRow(columns, row))),
  );
}

/** @template Row @typedef {(page: {limit: number, offset: number}) => Promise<Row[]>} Loader */

/**
 * Asks the server for one page of something at a time.
 * @template Row
 * @param {Session} session @param {AbortSignal} signal
 * @param {{draw: (rows: Row[]) => Child[], pageSize: number, load: Loader<Row>}} source
 */
export function paged(session, signal, { draw, pageSize, load }) {
  const place = address();
  let offset = recall(place, 0);
  const rows = h("div", {}, placeholder(tr("Loading…")));
  const previous = button(trIn("page", "Previous"), () => show(Math.max(0, offset - pageSize)));
  const next = button(trIn("page", "Next"), () => show(offset + pageSize));
  const pager = h("div", { class: "pager", hidden: true }, previous, next);

  /** @param {number} wanted */
  async function show(wanted) {
    try {
      // One row more than fits tells whether there is a next page.
      const found = await load({ limit: pageSize + 1, offset: wanted });
      offset = wanted;
      remember(place, offset);
      update(rows, ...draw(found.slice(0, pageSize)));
      previous.disabled = offset === 0;
      next.disabled = found.length <= pageSize;
      pager.hidden = previous.disabled && next.disabled;
    } catch (error) {
      update(rows, placeholder(describeError(error)));
    }
  }
  const refresh = () => show(offset);
  session.whenOnline(refresh, signal);
  return { element: h("div", {}, rows, pager), refresh };
}

/**
 * @template Row
 * @param {Session} session @param {AbortSignal} signal
 * @param {{columns: Column<Row>[], ifEmpty: () => string, pageSize: number, load: Loader<Row>}} source
 */
export const pagedListing = (session, signal, { columns, ifEmpty, ...source }) =>
  paged(session, signal, { ...source, draw: (rows) => [listing(columns, rows, ifEmpty())] }).element;

/** @param {Column<Standing>} subject What the standings differ in. @returns {Column<Standing>[]} */
export const standingColumns = (subject) => [
  { title: "#", cell: (row) => row.rank, look: "rank" },
  subject,
  { title: tr("Rating"), cell: (row) => `${Math.round(row.rating)}${row.provisional ? "?" : ""}`, look: "figure" },
  { title: tr("Played"), cell: (row) => row.games, look: "figure" },
  { title: tr("Wins"), cell: (row) => row.wins, look: "figure wide" },
  { title: tr("Losses"), cell: (row) => row.losses, look: "figure extra" },
  { title: tr("Draws"), cell: (row) => row.draws, look: "figure extra" },
];

/**
 * Begins each page after the last game of the one before. The offset goes along, for a server that knows no cursor.
 * @param {Session} session @param {number} pageSize @param {string} [player] @returns {Loader<Game>}
 */
function gamesLoader(session, pageSize, player) {
  const place = `${address()} cursors`;
  const cursors = recall(place, /** @type {string[]} */ ([]));
  return async (page) => {
    const number = page.offset / pageSize;
    const { games } = await session.ask("games", { player, ...page, before: cursors[number - 1] }).catch((error) => {
      // The tab can outlast the game, if the server is restored from a backup.
      if (codeOf(error) !== "no_such_game") throw error;
      return session.ask("games", { player, ...page });
    });
    cursors[number] = games[pageSize - 1]?.game;
    remember(place, cursors.slice(0, number + 1));
    return games;
  };
}

/** @param {Session} session @param {AbortSignal} signal @param {string} [player] Everyone's, without one. */
export function gamesPanel(session, signal, player) {
  /** @type {Column<Game>[]} */
  const columns = [
    { title: tr("Ended"), cell: (game) => dateText(game.ended_at_ms), look: "extra" },
    { title: tr("Black"), cell: (game) => playerLink(game.black) },
    { title: tr("White"), cell: (game) => playerLink(game.white) },
    { title: tr("Game"), cell: describeVariant, look: "extra" },
    { title: tr("Moves"), cell: (game) => game.plies, look: "figure extra" },
    {
      title: tr("Result"),
      cell: (game) =>
        h(
          "div",
          {},
          h("a", { href: gamePath(game.game) }, verdict(game.result)),
          game.private && h("p", { class: "note" }, tr("Private")),
        ),
      look: "last-words",
    },
  ];
  const pageSize = 10;
  const games = pagedListing(session, signal, {
    columns,
    // Only a player is shown their private games.
    ifEmpty: () =>
      player && player === session.me?.player
        ? tr("No game has been finished yet.")
        : tr("No public game has been finished yet."),
    pageSize,
    load: gamesLoader(session, pageSize, player),
  });
  return h("section", { class: "panel" }, h("h2", {}, tr("Games")), games);
}
