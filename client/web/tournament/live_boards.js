/** @import { TournamentPairing } from "../core/protocol.js" */
/** @import { Table } from "../core/table.js" */
/** @import { Tables } from "../core/tables.js" */
/** @import { Feed } from "./feed.js" */
import { seatsOf } from "../lobby/boards.js";
import { smallBoard } from "../lobby/small_board.js";
import { h } from "../ui/dom.js";
import { isPending, latestBegun, seats } from "./facts.js";

/** A connection can be in 32 rooms, and its player's own must fit too. */
const maxBoards = 12;

/** Follows a tournament's top boards while they play. `tables` tells of their moves. */
export class LiveBoards {
  #feed;
  #tables;
  /** By room, in the order of the boards. @type {Map<string, {table: Table, stay: AbortController}>} */
  #followed = new Map();

  /** @param {Feed} feed @param {Tables} tables */
  constructor(feed, tables) {
    this.#feed = feed;
    this.#tables = tables;
    const review = () => this.#follow(this.#wantedRooms());
    feed.session.roomsChanged.listen(review, feed.signal);
    feed.watch(review);
    feed.signal.addEventListener("abort", () => this.#follow([]));
  }

  draw() {
    return [...this.#followed.values()].flatMap(({ table: { state } }) =>
      state?.game ? [h("figure", {}, smallBoard(state), h("figcaption", { class: "caption" }, seatsOf(state)))] : [],
    );
  }

  /** Takes up the viewer's own board once they have begun its game on another device. */
  async lookForOwn() {
    const { session } = this.#feed;
    const room = this.#pending().find((pairing) => this.#wouldSitAt(pairing))?.room;
    if (!room) return;
    const answers = Promise.all([session.ask("watch", { room }), session.ask("leave", { room })]);
    // The next look asks again.
    const [glimpse] = await answers.catch(() => []);
    if (glimpse?.state.status === "playing") session.noteRoom(room, true);
  }

  #pending() {
    return latestBegun(this.#feed.tournament)?.pairings.filter(isPending) ?? [];
  }

  /**
   * To follow the viewer's own room would sit them down, and might begin their game.
   * @param {TournamentPairing} pairing
   */
  #wouldSitAt(pairing) {
    const { entrant, session, tournament } = this.#feed;
    return (
      seats(pairing, entrant?.number) && !tournament.terms.turn_ms && !session.me?.rooms.includes(pairing.room ?? "")
    );
  }

  #wantedRooms() {
    const safe = this.#pending().filter((pairing) => !this.#wouldSitAt(pairing));
    return safe.flatMap(({ room }) => room ?? []).slice(0, maxBoards);
  }

  /** @param {string[]} rooms */
  #follow(rooms) {
    const before = this.#followed;
    for (const [room, { stay }] of before) if (!rooms.includes(room)) stay.abort();
    this.#followed = new Map(rooms.map((room) => [room, before.get(room) ?? this.#enter(room)]));
  }

  /** @param {string} room */
  #enter(room) {
    const stay = new AbortController();
    return { table: this.#tables.glanceAt(room, stay.signal), stay };
  }
}
