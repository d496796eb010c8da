// The club's front page. Each panel is a file in ../lobby, and takes its place in one of the two columns.

/** @import { ClubChanged, TournamentList } from "../core/protocol.js" */
/** @import { Visit } from "./page.js" */
import { Conversation } from "../core/conversation.js";
import { liveBoards } from "../lobby/boards.js";
import { leadersPanel } from "../lobby/leaders.js";
import { peoplePanel } from "../lobby/people.js";
import { roomsPanel } from "../lobby/rooms.js";
import { starters } from "../lobby/starters.js";
import { chatPanel } from "../room/chat.js";
import { tr } from "../text/translate.js";
import { h, update } from "../ui/dom.js";
import { loadStyles, whenLoaded, whenSignedIn, withPart } from "../ui/lazy.js";
import { gamesPanel } from "../ui/listing.js";
import { setTitle } from "../ui/navigation.js";
import { guardShifts } from "../ui/presses.js";

await loadStyles("lobby");

const tournamentsShown = 3;

/** The club's name and its own words. @param {Visit} visit */
function greeting({ session: { affairs }, signal }) {
  const element = h("div", { class: "greeting" });
  const show = () => {
    const { name, welcome } = affairs.about;
    update(
      element,
      h("h1", { dir: "auto" }, name || tr("Gobang")),
      h("p", { dir: "auto" }, welcome || tr("Five in a row, near and far")),
    );
    setTitle(name);
  };
  affairs.changed.listen(show, signal);
  show();
  return element;
}

/** @param {Visit} visit @param {Conversation} chat @param {(club: ClubChanged) => void} show @param {(why: unknown) => void} fail */
function followClub({ session, signal }, chat, show, fail) {
  /** @param {ClubChanged} club */
  const take = (club) => {
    if (club.chat) chat.replace(club.chat);
    show(club);
  };
  session.notices.listen((notice) => {
    if (notice.type === "club") take(notice);
    if (notice.type === "lobby_chat") chat.hear([notice]);
  }, signal);
  const follow = async () => {
    const club = await session.ask("club");
    session.affairs.describeClub(club.about);
    take(club);
  };
  session.whenOnline(() => follow().catch(fail), signal);
  signal.addEventListener("abort", () => session.ask("club", { follow: false }).catch(() => {}));
}

/** Empty, and its code not fetched, until a tournament is on or to come. @param {Visit} visit */
function tournamentsPanel({ session, signal }) {
  const panel = h("section", { class: "panel" });
  /** @param {TournamentList} list */
  const show = ({ tournaments }) => {
    const current = tournaments.filter(({ status }) => status !== "finished");
    if (current.length === 0 && !panel.hasChildNodes()) return;
    whenLoaded(withPart("tournament", import("../tournament/summary.js")), (code) =>
      update(panel, ...code.lobbyCard(current)),
    );
  };
  // The rooms' panel tells of an outage.
  const refresh = () => session.ask("tournaments", { limit: tournamentsShown }).then(show, () => {});
  session.followTournaments(refresh, signal);
  return panel;
}

/** @param {Visit} visit */
export function lobbyPage(visit) {
  const { session, root, signal } = visit;
  const [start, boards, rooms, people] = [
    starters(session),
    liveBoards(session),
    roomsPanel(session),
    peoplePanel(visit),
  ];
  const chat = new Conversation(session, undefined, () => session.status === "online" && !signal.aborted);

  session.followLobby(
    (lobby) => {
      rooms.show(lobby);
      start.show(lobby.rooms);
    },
    rooms.fail,
    signal,
  );
  /** @param {ClubChanged} club */
  const showClub = (club) => {
    people.show(club.total, club.players);
    if (club.boards) boards.show(club.boards);
  };
  followClub(visit, chat, showClub, rooms.fail);

  const words = greeting(visit);
  const yours = h("section", { class: "panel your-games" });
  whenSignedIn(
    visit,
    () => import("../lobby/your_games.js"),
    (code) => yours.append(...code.yourGames(visit)),
  );
  const play = [tournamentsPanel(visit), yours, boards.panel, rooms.element, gamesPanel(session, signal)];
  const company = [people.element, chatPanel(visit, chat).element, leadersPanel(visit)];
  const hero = h("section", { class: "hero" }, words, start.element, boards.best);
  const columns = [h("div", { class: "play" }, ...play), h("div", { class: "company" }, ...company)];
  root.replaceChildren(h("div", { class: "lobby" }, hero, ...columns));
  guardShifts([words, ...play, ...company], signal);
}
