/** @import { Notice, Welcome } from "./protocol.js" */
import { Emitter } from "./emitter.js";
import { Link, Refusal, codeOf } from "./link.js";
import { account } from "./stored.js";

const protocol = 1;

/** Who we are to the server, across any number of connections. */
export class Session {
  /** @type {"connecting" | "locked" | "online" | "offline"} */
  status = "connecting";
  /** Null for a visitor who has given no name. @type {Welcome | null} */
  me = null;
  /** The status has changed, or who we are. */
  changed = new Emitter();
  /** @type {Emitter<Notice>} */
  notices = new Emitter();
  /** Refusals that no page asked for. @type {Emitter<unknown>} */
  troubles = new Emitter();

  /** Never stored: a player's token opens the server from then on. */
  #serverPassword = "";
  #link = new Link({
    opened: () => this.#greet(),
    closed: () => this.#become("offline"),
    heard: (notice) => {
      if (notice.type === "goodbye") this.troubles.emit(new Refusal(notice));
      else this.notices.emit(notice);
    },
  });

  constructor() {
    // All tabs are one player, or a sign-in here would overwrite the other tab's token.
    account.onChangeInOtherTab(() => this.#link.drop());
  }

  /** @type {Link["ask"]} */
  ask(type, fields) {
    return this.#link.ask(type, fields);
  }

  /**
   * Runs a task now if we are online, and again after each reconnection or sign-in.
   * @param {() => void} task @param {AbortSignal} signal
   */
  whenOnline(task, signal) {
    const run = () => this.status === "online" && task();
    this.changed.listen(run, signal);
    run();
  }

  /** @param {string} password */
  async unlock(password) {
    await this.ask("unlock", { password });
    this.#serverPassword = password;
    this.#become("online");
  }

  /**
   * Returns whether this browser will remember the sign-in.
   * @param {string} name @param {string} password Empty for a new name.
   */
  async signIn(name, password) {
    this.me = await this.ask("hello", { protocol, name, password: password || null });
    const remembered = account.write({ token: this.me.token });
    this.#become("online");
    return remembered;
  }

  signOut() {
    account.write({ token: "" });
    this.me = null;
    this.#link.drop();
  }

  /** Keeps the list of our unfinished games up to date. @param {string} room @param {boolean} isOurs */
  noteRoom(room, isOurs) {
    if (this.me) this.me.rooms = this.me.rooms.filter((code) => code !== room).concat(isOurs ? [room] : []);
  }

  async #greet() {
    try {
      this.me = await this.#resume();
      if (!this.me) await this.#enterAsVisitor();
      this.#become("online");
    } catch (error) {
      if (codeOf(error) === "server_locked" || codeOf(error) === "bad_credentials") this.#become("locked");
      else this.#link.drop();
    }
  }

  async #resume() {
    const { token } = account.read();
    try {
      return token ? await this.ask("hello", { protocol, token }) : null;
    } catch (error) {
      if (codeOf(error) === "bad_credentials") account.write({ token: "" });
      else if (codeOf(error) !== "banned") throw error;
      this.troubles.emit(error);
      return null;
    }
  }

  async #enterAsVisitor() {
    // Unlike a ping, a list shows whether the server is locked.
    if (this.#serverPassword) await this.ask("unlock", { password: this.#serverPassword });
    else await this.ask("rooms", { limit: 1 });
  }

  /** @param {Session["status"]} status */
  #become(status) {
    if (status !== "offline") this.#link.trust();
    this.status = status;
    this.changed.emit();
  }
}
