/** @import { Replies, Tournament } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
import { Emitter } from "../core/emitter.js";
import { codeOf } from "../core/refusal.js";
import { entrantOf, organises } from "./facts.js";

/** @typedef {Exclude<keyof Replies & `tournament_${string}`, "tournament_export" | "tournament_create">} Change */

/**
 * A large tournament is fetched whole, by all who follow it. So the larger it is, the longer each waits to ask again.
 */
const restPerEntrantMs = 20;

/** One tournament, kept the same as the server's. */
export class Feed {
  /** It has changed, or who looks at it. */
  changed = new Emitter();

  /** Whether there is news that was too large for the socket. */
  #behind = false;
  #resting = false;
  /** Stands for the latest reading, so that a slow one does not undo it. */
  #reading = {};

  /** @param {Session} session @param {Tournament} tournament Whole. @param {AbortSignal} signal */
  constructor(session, tournament, signal) {
    this.session = session;
    this.tournament = tournament;
    this.signal = signal;
    const { id } = tournament;
    const follow = (/** @type {boolean} */ on) => session.ask("tournament", { tournament: id, follow: on });
    session.notices.listen((notice) => {
      if (notice.type === "tournament" && notice.tournament.id === id) this.#hear(notice.tournament);
    }, signal);
    // The next connection asks again.
    session.whenOnline(
      () =>
        follow(true).then(
          (page) => this.#hear(page.tournament),
          () => {},
        ),
      signal,
    );
    for (const change of [session.changed, session.rightsChanged]) change.listen(() => this.changed.emit(), signal);
    signal.addEventListener("abort", () => follow(false).catch(() => {}));
  }

  /** The viewer, if they have entered. */
  get entrant() {
    return entrantOf(this.tournament, this.session.me);
  }

  get organising() {
    return organises(this.tournament, this.session.me);
  }

  /** Draws now, and after each change. @param {(tournament: Tournament) => void} show */
  watch(show, signal = this.signal) {
    this.changed.listen(() => show(this.tournament), signal);
    show(this.tournament);
  }

  /**
   * Asks for a change, which shows by the time that this returns. Throws if it is refused.
   * @param {Change} type @param {object} [fields]
   */
  async change(type, fields) {
    try {
      const { tournament } = await this.session.ask(type, { tournament: this.tournament.id, ...fields });
      if (tournament.cut) await this.#fetchWhole();
      else this.#hear(tournament);
    } catch (error) {
      // The remedies are in the tournament.
      if (codeOf(error) === "no_pairing") await this.#fetchWhole();
      throw error;
    }
  }

  /** @param {Tournament} tournament */
  #hear(tournament) {
    this.#behind = Boolean(tournament.cut);
    if (tournament.cut) {
      this.#catchUp();
    } else {
      this.#reading = {};
      this.#adopt(tournament);
    }
  }

  async #catchUp() {
    if (!this.#behind || this.#resting || this.signal.aborted) return;
    this.#resting = true;
    await this.#fetchWhole();
    await new Promise((resolve) => setTimeout(resolve, this.tournament.entrants * restPerEntrantMs));
    this.#resting = false;
    this.#catchUp();
  }

  async #fetchWhole() {
    const reading = (this.#reading = {});
    this.#behind = false;
    try {
      const tournament = await wholeTournament(this.session, this.tournament.id);
      if (reading === this.#reading) this.#adopt(tournament);
    } catch {
      this.#behind = true;
      this.#catchUp();
    }
  }

  /** @param {Tournament} tournament */
  #adopt(tournament) {
    this.tournament = tournament;
    this.changed.emit();
  }
}

/** @param {Session} session @param {string} id @returns {Promise<Tournament>} */
const wholeTournament = async (session, id) =>
  JSON.parse(await session.download(`/api/tournaments/${encodeURIComponent(id)}`)).tournament;

/** @param {Session} session @param {string} id */
export async function loadTournament(session, id) {
  const { tournament } = await session.ask("tournament", { tournament: id });
  return tournament.cut ? wholeTournament(session, id) : tournament;
}
