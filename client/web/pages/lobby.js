/** @import { Color, Room, RoomList } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Visit } from "./page.js" */
import { colors } from "../core/points.js";
import { setUpGame } from "../forms/setup.js";
import { describeError } from "../text/errors.js";
import { describeTerms, statusTitle } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { gamesPanel, placeholder } from "../ui/listing.js";
import { roomPath } from "../ui/navigation.js";
import { codeEntry } from "./missing.js";

/** @param {Room} room @param {Color} color */
function seatIn(room, color) {
  const name = room[color]?.name;
  const who = name ? h("bdi", {}, name) : h("span", { class: "muted" }, tr("Free seat"));
  return h("span", { class: "seat" }, h("span", { class: `disc ${color}` }), who);
}

/** @param {Session} session @param {Room} room */
function roomItem(session, room) {
  const ours = session.me && colors.some((color) => room[color]?.player === session.me?.player);
  const open = room.status === "waiting";
  const verb = open ? tr("Join") : tr("Watch");
  const facts = [statusTitle(room.status), describeTerms(room)];
  if (room.spectators > 0) facts.push(tr("{} watching", room.spectators));
  return h(
    "a",
    { class: "room", href: roomPath(room.room) },
    h("span", { class: "seats" }, ...colors.map((color) => seatIn(room, color))),
    h("span", { class: "note" }, facts.join(" · ")),
    h(
      "span",
      { class: open || (ours && room.status === "playing") ? "button primary" : "button" },
      ours ? tr("Return") : verb,
    ),
  );
}

/** @param {Session} session */
function ownRooms(session) {
  const link = (/** @type {string} */ code) =>
    h("a", { class: "button primary", href: roomPath(code) }, tr("Return to {}", code));
  const links = session.me?.rooms.map(link) ?? [];
  return links.length > 0 ? [h("h2", {}, tr("Your unfinished games")), ...links] : [];
}

/** @param {Visit} visit */
export function lobbyPage({ session, root, signal }) {
  const list = h("div", {}, placeholder(tr("Loading…")));
  const unfinished = h("section", { class: "panel stack" });

  /** @param {RoomList} lobby */
  function show({ rooms, total }) {
    update(
      list,
      ...rooms.map((room) => roomItem(session, room)),
      rooms.length === 0 && placeholder(tr("No room is open.")),
      total > rooms.length && placeholder(tr("{} of {} rooms are shown.", rooms.length, total)),
    );
    update(unfinished, ...ownRooms(session));
  }
  const fail = (/** @type {unknown} */ error) => update(list, placeholder(describeError(error)));
  session.notices.listen((notice) => notice.type === "lobby" && show(notice), signal);
  session.whenOnline(() => session.ask("lobby").then(show, fail), signal);
  signal.addEventListener("abort", () => session.ask("lobby", { follow: false }).catch(() => {}));

  /** @param {Parameters<typeof setUpGame>[1]} purpose @param {string} title */
  const starter = (purpose, title, look = "") =>
    button(title, () => setUpGame(session, purpose, title), { class: `large ${look}` });
  const start = h(
    "section",
    { class: "panel stack" },
    h("h1", {}, tr("Five in a row, near and far")),
    starter("quick_match", tr("Quick match"), "primary"),
    starter("room", tr("Create a room")),
    starter("computer", tr("Play the computer")),
    codeEntry(),
  );
  const rooms = h("section", { class: "panel" }, h("h2", {}, tr("Rooms")), list);
  root.replaceChildren(
    h(
      "div",
      { class: "lobby" },
      h("div", { class: "stack" }, unfinished, start),
      h("div", { class: "stack" }, rooms, gamesPanel(session, signal)),
    ),
  );
}
