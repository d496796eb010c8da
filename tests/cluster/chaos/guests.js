// The clients. Each goes to any server, and to another when it is let down. None asks again for what an event should
// bring, so a lost event leaves it stuck.

/** @import { State, Tournament } from "../../../client/web/core/protocol.js" */
/** @import { Witness } from "./witness.js" */
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { Lost, Refused, Visit } from "./visit.js";

/** @typedef {{ ports: number[], witness: Witness, trace: (line: string) => void }} Venue */

export const longestThoughtMs = 200;
const stepMs = 20;
const pingMs = 1000;
/** Random moves end a game on this board within seconds. */
const terms = { size: 5, clock: { initial_ms: 600_000 } };
const points = [..."abcde"].flatMap((column) => [..."12345"].map((row) => column + row));
/** The refusals of a request that came at a bad time, or was repeated. The witness judges `no_such_room`. */
const harmless = ["unavailable", "stale", "not_playing", "round_open", "no_such_room"];

/** @template T @param {T[]} items */
const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

class Guest {
  id = "";
  /** When it last got what it came for. */
  servedAt = 0;
  #token = randomUUID();
  #isLeaving = false;
  /** @type {Promise<void> | undefined} */
  #stay;

  /** @param {string} name @param {Venue} venue */
  constructor(name, venue) {
    this.name = name;
    this.venue = venue;
  }

  arrive() {
    this.#stay = (async () => {
      for (; !this.#isLeaving; await pause(stepMs)) await this.#visit(anyOf(this.venue.ports));
    })();
  }

  async leave() {
    this.#isLeaving = true;
    await this.#stay;
  }

  /** Does the next thing that it has to do, if there is one. @type {(visit: Visit) => Promise<void>} */
  async step() {}

  /** @type {(message: any) => void} */
  hear() {}

  /** @param {number} port */
  async #visit(port) {
    const { witness, trace } = this.venue;
    // Some outwait a takeover, and some do not.
    const visit = new Visit(port, witness, anyOf([3000, 12_000]), (line) => trace(`${this.name} ${port} ${line}`));
    visit.onMessage = (message) => this.hear(message);
    try {
      this.id = (await visit.ask("hello", { name: this.name, new_token: this.#token })).player;
      for (; visit.isOpen && !this.#isLeaving; await pause(stepMs)) {
        await this.step(visit).catch((error) => this.#excuse(error));
        if (performance.now() - visit.askedAt > pingMs) await visit.ask("ping");
      }
    } catch (error) {
      if (!(error instanceof Lost)) this.#excuse(error);
    }
    visit.abandon();
  }

  /** @param {unknown} error */
  #excuse(error) {
    if (!(error instanceof Refused)) throw error;
    this.venue.witness.require(harmless.includes(error.code), `${this.name}: ${error.message}`);
  }
}

export class Player extends Guest {
  /** Where it has a seat, or is called to one. @type {Set<string>} */
  #rooms = new Set();
  #seek;

  /** @param {string} name @param {Venue} venue @param {(visit: Visit) => Promise<unknown>} seek Looks for a game. */
  constructor(name, venue, seek) {
    super(name, venue);
    this.#seek = seek;
  }

  /** @param {any} message */
  hear({ type, room, rooms, state }) {
    if (type === "ok") for (const code of state ? [state.room] : (rooms ?? [])) this.#rooms.add(code);
    if (["challenge", "paired", "seated"].includes(type)) this.#rooms.add(room);
    if (type === "closed") this.#rooms.delete(room);
  }

  /** @param {Visit} visit */
  async step(visit) {
    if (this.#rooms.size === 0) await this.#seek(visit);
    for (const room of this.#rooms) {
      const view = visit.views.get(room);
      if (!view) await this.#join(visit, room);
      else if (view.result) await this.#go(visit, room);
      else if (view.turn && view[view.turn]?.player === this.id) await this.#move(visit, view);
    }
  }

  /** @param {Visit} visit @param {string} room */
  async #join(visit, room) {
    try {
      const { state } = await visit.ask("join", { room });
      if (state.room !== room) this.#rooms.delete(room);
    } catch (error) {
      if (error instanceof Refused && error.code === "no_such_room") this.#rooms.delete(room);
      throw error;
    }
  }

  /** @param {Visit} visit @param {string} room */
  async #go(visit, room) {
    this.#rooms.delete(room);
    visit.views.delete(room);
    await visit.ask("leave", { room });
    // Otherwise all would gather on the server that has been spared the longest. To go in mid-game would cost its clock.
    if (this.#rooms.size === 0 && Math.random() < 0.3) throw new Lost();
  }

  /** A second try picks anew, so two servers that both took a move would disagree. @param {Visit} visit @param {State} view */
  async #move(visit, { room, seq, moves }) {
    await pause(Math.random() * longestThoughtMs);
    const at = anyOf(points.filter((point) => !moves.includes(point)));
    await visit.ask("move", { id: moves.length + 1, room, seq, at });
    this.servedAt = visit.askedAt;
  }
}

class Spectator extends Guest {
  /** @param {any} message */
  hear({ type }) {
    if (type === "moved") this.servedAt = performance.now();
  }

  /** @param {Visit} visit */
  async step(visit) {
    const [view] = visit.views.values();
    if (view?.result) {
      visit.views.clear();
      await visit.ask("leave", { room: view.room });
    } else if (!view) {
      const running = [...this.venue.witness.rooms].filter(([, story]) => story.game && !story.result);
      if (running.length > 0) await visit.ask("watch", { room: anyOf(running)[0] });
    }
  }
}

/** Holds one round robin after another. */
class Organiser extends Guest {
  /** @type {Tournament[]} */
  finished = [];
  /** @type {Tournament | undefined} */
  #page;
  /** @type {Visit | undefined} */
  #followsOn;
  #field;

  /** @param {Venue} venue @param {number} field */
  constructor(venue, field) {
    super("organiser", venue);
    this.#field = field;
  }

  /** @param {string} name */
  entrant(name) {
    let entered = "";
    return new Player(name, this.venue, async (visit) => {
      const tournament = this.#page?.id;
      if (!tournament || tournament === entered) return;
      await visit.ask("tournament_join", { tournament });
      entered = tournament;
    });
  }

  /** @param {any} message */
  hear({ type, tournament }) {
    if (tournament && (type === "ok" || tournament.id === this.#page?.id)) this.#page = tournament;
  }

  /** @param {Visit} visit */
  async step(visit) {
    const page = this.#page;
    if (!page) {
      const name = `Cup ${this.finished.length + 1}`;
      await visit.ask("tournament_create", { name, system: "round_robin", break_ms: 0, ...terms });
    } else if (page.status === "finished") {
      this.finished.push(page);
      this.#page = this.#followsOn = undefined;
    } else if (this.#followsOn !== visit) {
      await visit.ask("tournament", { tournament: page.id, follow: true });
      this.#followsOn = visit;
    } else if (page.status === "open" && page.entrants === this.#field) {
      await visit.ask("tournament_round", { tournament: page.id });
    }
  }
}

/** Two pairs who challenge each other, four who seek quick matches, a tournament of four, and two spectators. @param {Venue} venue */
export function invite(venue) {
  const four = [1, 2, 3, 4];
  const organiser = new Organiser(venue, four.length);
  const rivals = [1, 2].flatMap((number) => {
    const invited = new Player(`invited ${number}`, venue, async () => {});
    /** @param {Visit} visit */
    const challenge = async (visit) => invited.id && visit.ask("create", { opponent: invited.id, ...terms });
    return [invited, new Player(`challenger ${number}`, venue, challenge)];
  });
  const seekers = four.map(
    (number) => new Player(`seeker ${number}`, venue, (visit) => visit.ask("quick_match", terms)),
  );
  const entrants = four.map((number) => organiser.entrant(`entrant ${number}`));
  const spectators = [1, 2].map((number) => new Spectator(`spectator ${number}`, venue));
  return { organiser, players: [...rivals, ...seekers, ...entrants], spectators };
}
