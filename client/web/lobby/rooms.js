/** @import { Room, RoomList } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
import { colors } from "../core/points.js";
import { codeEntry } from "../pages/missing.js";
import { invitation } from "../room/invitation.js";
import { describeError } from "../text/errors.js";
import { describeTerms, statusTitle } from "../text/phrases.js";
import { tr, trCount } from "../text/translate.js";
import { h, placeholder, update } from "../ui/dom.js";
import { roomPath } from "../ui/navigation.js";
import { SteadyList } from "../ui/steady_list.js";
import { seatsOf } from "./boards.js";

/** @param {Session} session @param {Room} room */
function roomItem(session, room) {
  const ours = session.me && colors.some((color) => room[color]?.player === session.me?.player);
  const open = room.status === "waiting";
  const verb = open ? tr("Join") : tr("Watch");
  const facts = [statusTitle(room.status), describeTerms(room)];
  if (room.spectators > 0) facts.push(trCount("{} watching", "{} watching", room.spectators));
  return h(
    "a",
    { class: "room", href: roomPath(room.room) },
    seatsOf(room),
    h("span", { class: "note" }, facts.join(" · ")),
    h("span", { class: open || ours ? "button primary" : "button" }, ours ? tr("Return") : verb),
  );
}

/** @param {Session} session */
function emptyLobby(session) {
  const { text, field, copy, picture } = invitation("/", session.addresses);
  const words = [h("h3", {}, tr("No room is open."), " ", tr("Bring a friend.")), h("p", { class: "note" }, text)];
  return h("div", { class: "invite" }, picture(), h("div", {}, ...words), h("div", { class: "inline" }, field, copy));
}

/** The rooms that wait or play. With none, it invites. @param {Session} session */
export function roomsPanel(session) {
  /** @type {SteadyList<Room>} */
  const list = new SteadyList(
    "rows",
    ({ room }) => room,
    (room) => roomItem(session, room),
  );
  const remark = h("div", {}, placeholder(tr("Loading…")));
  const heading = h("div", { class: "spread" }, h("h2", {}, tr("Rooms")), codeEntry());
  return {
    element: h("section", { class: "panel rooms" }, heading, list.element, remark),
    /** @param {RoomList} lobby */
    show({ rooms, total }) {
      const open = rooms.filter(({ status }) => status !== "finished");
      const hasMore = open.length === rooms.length && total > open.length;
      list.show(open);
      update(
        remark,
        open.length === 0 && emptyLobby(session),
        hasMore && h("p", { class: "note" }, tr("{} of {} rooms are shown.", open.length, total)),
      );
    },
    fail: (/** @type {unknown} */ error) => update(remark, placeholder(describeError(error))),
  };
}
