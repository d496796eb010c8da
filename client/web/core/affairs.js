/** @import { About, Challenge, Notice, Paired, SlowGame, Welcome, YourTournament } from "./protocol.js" */
/** @import { Session } from "./session.js" */
import { Emitter } from "./emitter.js";

/** What concerns us outside the rooms that we are in. The server bounds each list. */
export class Affairs {
  /** By room. @type {Map<string, SlowGame>} */
  #slowGames = new Map();
  /** Those that we have to answer, by room. @type {Map<string, Challenge>} */
  challenges = new Map();
  /** The tournaments that we are in, by id. @type {Map<string, YourTournament>} */
  tournaments = new Map();
  /** @type {About} */
  about = { name: "", welcome: "", announcement: "", approves_names: false };
  changed = new Emitter();
  /** A slow game has changed. @type {Emitter<{before?: SlowGame, now: SlowGame}>} */
  progress = new Emitter();
  /** A slow game of ours has found no opponent. @type {Emitter<{reason?: string, invited?: string}>} */
  unanswered = new Emitter();

  /** @type {Welcome | null} */
  #me = null;
  /** @type {Paired | null} */
  #call = null;

  /** @param {Session} session */
  constructor(session) {
    session.notices.listen((notice) => this.#hear(notice));
    session.changed.listen(() => {
      const { me, status } = session;
      if (me !== this.#me) this.#slowGames = new Map(me?.slow_games?.map((game) => [game.room, game]));
      this.#me = me;
      if (status !== "online" || !me) {
        this.challenges.clear();
        this.tournaments.clear();
        this.#call = null;
      }
      // A player is told of an announcement, but not that one was withdrawn while they were offline.
      if (status === "online" && (!me || this.about.announcement)) {
        session.ask("club", { follow: false }).then(
          ({ about }) => this.describeClub(about),
          () => {},
        );
      }
      this.changed.emit();
    });
  }

  /** The nearest deadline first. */
  get slowGames() {
    return [...this.#slowGames.values()].sort((a, b) => (a.deadline_at_ms ?? 0) - (b.deadline_at_ms ?? 0));
  }

  /** @param {string} room */
  slowGameIn(room) {
    return this.#slowGames.get(room);
  }

  /** The latest call to a tournament's board, which is given once. */
  takeCall() {
    const call = this.#call;
    this.#call = null;
    return call;
  }

  /** @param {About} about */
  describeClub(about) {
    this.about = about;
    this.changed.emit();
  }

  /** @param {string} room */
  forget(room) {
    this.#slowGames.delete(room);
    this.endChallenge(room);
  }

  /** @param {string} room */
  endChallenge(room) {
    this.challenges.delete(room);
    this.changed.emit();
  }

  /** A tournament tells of a result up to a second later. @param {string} room */
  #leaveBoard(room) {
    for (const yours of this.tournaments.values()) if (yours.room === room) yours.room = yours.board = undefined;
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if (notice.type === "ended" || notice.type === "closed") this.#leaveBoard(notice.room);
    if (notice.type === "about") {
      this.describeClub(notice);
    } else if (notice.type === "challenge") {
      this.challenges.set(notice.room, notice);
      this.changed.emit();
    } else if (notice.type === "paired") {
      if (!notice.slow) this.#call = notice;
      this.changed.emit();
    } else if (notice.type === "your_tournament") {
      this.tournaments.set(notice.tournament, notice);
      this.changed.emit();
    } else if (notice.type === "slow_game") {
      const before = this.#slowGames.get(notice.room);
      this.#slowGames.set(notice.room, notice);
      this.endChallenge(notice.room);
      this.progress.emit({ before, now: notice });
    } else if (notice.type === "closed") {
      const game = this.#slowGames.get(notice.room);
      this.forget(notice.room);
      if (game?.status === "waiting" && notice.reason) this.unanswered.emit({ ...notice, invited: game.opponent });
    }
  }
}
