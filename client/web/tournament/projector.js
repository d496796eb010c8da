// A tournament for a whole room to read. It needs no hand: long lists turn their own pages.

/** @import { Tournament } from "../core/protocol.js" */
/** @import { Tables } from "../core/tables.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Feed } from "./feed.js" */
import { invitation } from "../room/invitation.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { listing } from "../ui/listing.js";
import { tournamentPath } from "../ui/navigation.js";
import { keepAwake } from "../ui/wake_lock.js";
import { nameText, pairingColumns, standingColumns } from "./columns.js";
import { isPending, latestBegun } from "./facts.js";
import { LiveBoards } from "./live_boards.js";
import { announcementLine, podium, progressLine } from "./overview.js";
import { latestFirst } from "./pairings.js";
import { resultText } from "./words.js";

/** Time to find one's name among a page's rows. */
const slideMs = 10_000;
const rowsPerSlide = 12;
const boardsPerSlide = 6;

/** @typedef {{title: string, draw: () => Child}} Slide */

/**
 * @template Item
 * @param {string} title @param {Item[]} items @param {number} size @param {(some: Item[]) => Child} draw
 * @returns {Slide[]}
 */
function slidesOf(title, items, size, draw) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => ({
    title: count > 1 ? `${title} · ${index + 1} / ${count}` : title,
    draw: () => draw(items.slice(index * size, (index + 1) * size)),
  }));
}

/** @param {Tournament} tournament */
function pairingSlides(tournament) {
  if (podium(tournament)) return [{ title: tr("Winners"), draw: () => podium(tournament) }];
  const { pairings = [] } = latestBegun(tournament) ?? {};
  const arenaRows = Math.max(pairings.filter(isPending).length, rowsPerSlide);
  const shown = tournament.system === "arena" ? latestFirst(pairings).slice(0, arenaRows) : pairings;
  const columns = pairingColumns(({ second, result }) => second !== null && (result ? resultText(result) : "–"));
  return slidesOf(tr("Pairings"), shown, rowsPerSlide, (some) => listing(columns, some, ""));
}

/** @param {Tournament} tournament */
function standingSlides(tournament) {
  const columns = standingColumns(tournament, ({ name }) => nameText(name));
  const title = latestBegun(tournament) ? tr("Standings") : tr("Entrants");
  return slidesOf(title, tournament.standings, rowsPerSlide, (some) => listing(columns, some, ""));
}

/** @param {HTMLElement} pane @param {Slide[]} slides @param {number} turn */
function showSlide(pane, slides, turn) {
  const slide = slides[turn % slides.length];
  update(pane, slide && h("h2", {}, slide.title), slide?.draw());
}

/** @param {Feed} feed */
function invitationTo({ tournament, session }) {
  const { link, isLocal, text, picture } = invitation(tournamentPath(tournament.id), session.addresses);
  const call = tournament.takes_entries ? tr("Scan to join") : tr("Scan to follow");
  return [
    h("h2", {}, call),
    picture(),
    h("p", { class: "address" }, link.replace(/^http:\/\//, "")),
    isLocal && h("p", { class: "gold" }, text),
  ];
}

/** @param {Feed} feed */
function tools({ tournament }) {
  const enlarge = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  const back = h("a", { class: "button", href: tournamentPath(tournament.id) }, tr("Close"));
  return h("div", { class: "buttons" }, document.fullscreenEnabled && button(tr("Full screen"), enlarge), back);
}

/** @param {Feed} feed @param {Tables} tables */
export function projector(feed, tables) {
  const name = h("h1", { dir: "auto" });
  const [games, standings, invite] = ["games", "ranking", "scan"].map((look) => h("section", { class: look }));
  const boards = new LiveBoards(feed, tables);
  let turn = 0;
  let round = 0;

  function showGames() {
    const live = slidesOf(tr("Playing now"), boards.draw(), boardsPerSlide, (some) =>
      h("div", { class: "wall" }, ...some),
    );
    showSlide(games, [...pairingSlides(feed.tournament), ...live], turn);
  }

  function show() {
    const { tournament } = feed;
    // Everyone looks for their board at once.
    const latest = latestBegun(tournament)?.round ?? 0;
    if (latest !== round) [round, turn] = [latest, 0];
    update(name, tournament.name);
    showGames();
    showSlide(standings, standingSlides(tournament), turn);
    update(invite, ...invitationTo(feed));
  }

  const turner = setInterval(() => {
    turn += 1;
    boards.lookForOwn();
    show();
  }, slideMs);
  keepAwake("projector", true);
  feed.signal.addEventListener("abort", () => {
    clearInterval(turner);
    keepAwake("projector", false);
  });
  tables.changed.listen(showGames, feed.signal);
  feed.watch(show);
  const top = h("div", { class: "top" }, name, progressLine(feed));
  return h(
    "div",
    { class: "projector" },
    top,
    announcementLine(feed),
    h("div", { class: "panes" }, games, standings, invite),
    tools(feed),
  );
}
