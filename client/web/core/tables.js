/** @import { Session } from "./session.js" */
import { Emitter } from "./emitter.js";
import { Table } from "./table.js";

/** A way that breaks in silence shows only when it is used. */
const probeInGameMs = 4000;

/**
 * The rooms that we are in: the one on the screen, and all our unfinished ones but the slow games.
 * To leave one of those would close it, or make us away from its game.
 */
export class Tables {
  /** The code of the room on the screen. @type {string | null} */
  shown = null;
  /** Any of them has changed, or which they are. */
  changed = new Emitter();
  /** A live game of ours has begun or ended, or its room has closed. @type {Emitter<Table>} */
  news = new Emitter();

  #session;
  /** @type {Map<string, {table: Table, stay: AbortController}>} */
  #entered = new Map();
  /** Rooms that a page shows at a glance. @type {Set<string>} */
  #glanced = new Set();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.changed.listen(() => this.#review());
    session.roomsChanged.listen(() => this.#review());
    setInterval(() => this.running.length > 0 && session.probe(), probeInGameMs);
  }

  /** Our rooms that wait for an opponent, or have a game in progress. */
  get unfinished() {
    const tables = [...this.#entered.values()].map(({ table }) => table);
    return tables.filter(({ seat, gone, state }) => seat && !gone && !state?.result);
  }

  get running() {
    return this.unfinished.filter(({ state }) => state?.status === "playing");
  }

  /** @param {string} room @param {AbortSignal} signal Takes it off the screen. */
  show(room, signal) {
    this.shown = room;
    signal.addEventListener("abort", () => {
      this.shown = null;
      this.#review();
    });
    this.#review();
    return this.#entered.get(room)?.table ?? this.#enter(room);
  }

  /** Follows a room that is not the one on the screen. @param {string} room @param {AbortSignal} signal */
  glanceAt(room, signal) {
    this.#glanced.add(room);
    signal.addEventListener("abort", () => {
      this.#glanced.delete(room);
      this.#review();
    });
    return this.#entered.get(room)?.table ?? this.#enter(room);
  }

  /** Waits for the task in hand to end, so that a page which is only drawn anew keeps its room. */
  #review() {
    queueMicrotask(() => {
      const wanted = this.#session.me?.rooms ?? [];
      for (const [room, { table, stay }] of this.#entered) {
        // What became of it while we were offline shows only on entering it again.
        const isInDoubt = !table.live && !table.state?.turn_ms && this.unfinished.includes(table);
        if (room === this.shown || wanted.includes(room) || this.#glanced.has(room) || isInDoubt) continue;
        stay.abort();
        this.#entered.delete(room);
      }
      for (const room of wanted) if (!this.#entered.has(room)) this.#enter(room);
      this.changed.emit();
    });
  }

  /** @param {string} room */
  #enter(room) {
    const stay = new AbortController();
    const table = new Table(this.#session, room, stay.signal);
    this.#entered.set(room, { table, stay });
    let status = "";
    table.changed.listen(() => {
      const before = status;
      status = table.gone ? "gone" : (table.state?.status ?? "");
      const isNews = before && before !== status && !(before === "finished" && table.gone);
      if (isNews && table.seat && !table.state?.turn_ms) this.news.emit(table);
      this.#review();
    }, stay.signal);
    return table;
  }
}
