/** @import { Addresses, Notice, RoomList, Welcome } from "./protocol.js" */
import { Affairs } from "./affairs.js";
import { Emitter } from "./emitter.js";
import { protocol, resume, revokeOldTokens, unbannedToken } from "./greeting.js";
import { asGuest, asPlayer, request } from "./http.js";
import { Keyring } from "./keyring.js";
import { Link } from "./link.js";
import { Refusal, codeOf } from "./refusal.js";

/** Who we are to the server, across any number of connections. */
export class Session {
  /** @type {"connecting" | "locked" | "online" | "offline"} */
  status = "connecting";
  /** Null for a visitor who has given no name. @type {Welcome | null} */
  me = null;
  /** What links to this server should begin with. @type {Addresses} */
  addresses = {};
  /** The status has changed, or who we are. */
  changed = new Emitter();
  /** The connection is open, but an answer is overdue. */
  stalled = false;
  stallChanged = new Emitter();
  /** `me.rooms` has changed. It has our unfinished rooms, but for the slow games. */
  roomsChanged = new Emitter();
  /** @type {Emitter<Notice>} */
  notices = new Emitter();
  /** Refusals that no page asked for. @type {Emitter<unknown>} */
  troubles = new Emitter();
  /** We have been given another name. */
  renamed = new Emitter();
  /** We have become or ceased to be a moderator, muted or pending, or `toModerate` has changed. */
  rightsChanged = new Emitter();
  /** What waits for us, if we are a moderator. */
  toModerate = { reports: 0, names: 0 };
  /** A moderator has let our name in. */
  approved = new Emitter();
  /** We have got a password, here or elsewhere. */
  secured = new Emitter();
  /** We sought a game in one room, and have got it in another. @type {Emitter<{from: string, room: string}>} */
  paired = new Emitter();

  affairs = new Affairs(this);

  #keyring = new Keyring();
  /** Tells the other tabs the id of a player who has set a password. */
  #passwordNews = new BroadcastChannel("gobang.password");
  /** Never stored, and dropped once a player's token opens the server, so that signing out locks it again. */
  #serverPassword = "";
  /** Stands for the greeting that counts. An earlier one may still be waiting for an HTTP request. */
  #greeting = {};
  #link = new Link({
    opened: () => this.#greet(),
    closed: () => {
      this.#greeting = {};
      this.#become("offline");
    },
    stalled: (is) => {
      if (is === this.stalled) return;
      this.stalled = is;
      this.stallChanged.emit();
    },
    heard: (notice) => this.#hear(notice),
  });

  constructor() {
    this.#passwordNews.onmessage = ({ data }) => data === this.me?.player && this.notePassword();
    // All tabs are one player.
    this.#keyring.onChangeInOtherTab(() => {
      if (this.#keyring.current === this.me?.token) return;
      this.me = null;
      this.#link.drop();
      this.changed.emit();
    });
  }

  /** Whether signing out would leave this browser with another name. */
  get holdsOtherNames() {
    return this.#keyring.held.length > 1;
  }

  /** @type {Link["ask"]} */
  ask(type, fields) {
    return this.#link.ask(type, fields);
  }

  /** Makes another connection what this one is. @param {Link} link */
  async introduce(link) {
    if (this.me) await link.ask("hello", { protocol, token: this.me.token });
    else if (this.#serverPassword) await link.ask("unlock", { password: this.#serverPassword });
  }

  probe() {
    this.#link.probe();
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

  /** @param {(lobby: RoomList) => void} show @param {(why: unknown) => void} fail @param {AbortSignal} signal */
  followLobby(show, fail, signal) {
    this.notices.listen((notice) => notice.type === "lobby" && show(notice), signal);
    this.whenOnline(() => this.ask("lobby").then(show, fail), signal);
    signal.addEventListener("abort", () => this.ask("lobby", { follow: false }).catch(() => {}));
  }

  /** @param {() => void} refresh Runs whenever the list may read differently. @param {AbortSignal} signal */
  followTournaments(refresh, signal) {
    const follow = (/** @type {boolean} */ on) => this.ask("tournaments", { limit: 1, follow: on }).catch(() => {});
    this.notices.listen((notice) => notice.type === "tournaments" && refresh(), signal);
    this.whenOnline(() => {
      follow(true);
      refresh();
    }, signal);
    signal.addEventListener("abort", () => follow(false));
  }

  /** @param {string} password @param {string | null} old */
  async setPassword(password, old) {
    await this.ask("set_password", { password, old_password: old });
    this.notePassword();
    this.#passwordNews.postMessage(this.me?.player);
  }

  notePassword() {
    if (this.me) this.me.has_password = true;
    this.secured.emit();
  }

  /** @param {string} password */
  async unlock(password) {
    await this.ask("unlock", { password });
    this.#serverPassword = password;
    this.addresses = await this.ask("addresses");
    this.#become("online");
  }

  /**
   * Returns whether this browser will remember the sign-in.
   * @param {string} name @param {string} password Empty for a new name.
   */
  async signIn(name, password) {
    const proof = password ? { password } : { new_token: this.#keyring.offer() };
    const me = await this.ask("hello", { protocol, name, ...proof });
    const stored = this.#keyring.use(me.token);
    this.#settle(me, "online");
    return stored || this.#keyring.hasCopy();
  }

  /** Becomes the player whom another connection has signed in. @param {string} token */
  adopt(token) {
    this.#keyring.putFirst(token);
    this.me = null;
    this.#link.drop();
  }

  /** Has the next connection revoke a token that we will not use. @param {string} token */
  discard(token) {
    this.#keyring.signOut(token);
  }

  /** Takes effect here at once. If the server cannot be told now, the next connection tells it. */
  async signOut() {
    if (!this.me) return;
    const { token } = this.me;
    this.#keyring.signOut(token);
    const copyCleared = this.#keyring.saveCopy();
    this.me = null;
    try {
      if (this.status === "online") {
        this.#become("connecting");
        await this.ask("sign_out");
        await copyCleared;
        this.#keyring.revoked(token);
        await this.#greet();
        return;
      }
    } catch {
      // As if we had been offline.
    }
    this.#link.drop();
    this.changed.emit();
  }

  /** Takes a seat, or returns to ours. Gives null if that has led to another room. @param {string} room */
  async join(room) {
    const entered = await this.ask("join", { room });
    const { state } = entered;
    this.affairs.endChallenge(room);
    if (state.room === room) return entered;
    this.noteRoom(room, false);
    this.noteRoom(state.room, !state.turn_ms);
    this.paired.emit({ from: room, room: state.room });
    return null;
  }

  /** A file of the API, which a locked server gives only to those whom it knows. @param {string} path */
  async download(path) {
    const guest = this.#serverPassword ? asGuest(this.#serverPassword) : {};
    const { status, body } = await request(path, this.me ? asPlayer(this.me.token) : guest);
    if (status !== 200) throw new Refusal(JSON.parse(body));
    return body;
  }

  /** Keeps the list of our unfinished games up to date. @param {string} room @param {boolean} isOurs */
  noteRoom(room, isOurs) {
    if (!this.me || this.me.rooms.includes(room) === isOurs) return;
    this.me.rooms = isOurs ? [...this.me.rooms, room] : this.me.rooms.filter((code) => code !== room);
    this.roomsChanged.emit();
  }

  /** @param {Notice} notice */
  #hear(notice) {
    if (notice.type === "goodbye") {
      // A sign-out in another tab is no trouble.
      if (!this.me || this.#keyring.held.includes(this.me.token)) this.troubles.emit(new Refusal(notice));
    } else if (notice.type === "renamed") {
      if (this.me) this.me.name = notice.name;
      this.renamed.emit();
    } else if (notice.type === "to_moderate") {
      this.toModerate = notice;
      this.rightsChanged.emit();
    } else if (notice.type === "seated") {
      this.noteRoom(notice.room, true);
      this.affairs.endChallenge(notice.room);
    } else if (notice.type === "rights") {
      const { moderator, muted, pending } = notice;
      if (this.me?.pending && !pending) this.approved.emit();
      if (this.me) Object.assign(this.me, { moderator, muted, pending });
      this.rightsChanged.emit();
    } else {
      if (notice.type === "closed") this.noteRoom(notice.room, false);
      this.notices.emit(notice);
    }
  }

  async #greet() {
    const greeting = (this.#greeting = {});
    const isLatest = () => greeting === this.#greeting;
    /** @type {Link["ask"]} */
    const ask = (type, fields) => (isLatest() ? this.ask(type, fields) : Promise.reject(new Error("superseded")));
    try {
      const me = await this.#identify(ask);
      if (!me) await this.#enterAsVisitor(ask);
      if (isLatest()) this.#settle(me, "online");
    } catch (error) {
      if (!isLatest()) return;
      if (codeOf(error) === "server_locked" || codeOf(error) === "bad_credentials") this.#settle(null, "locked");
      else this.#link.drop();
    }
  }

  /** @param {Link["ask"]} ask */
  async #identify(ask) {
    const keyring = this.#keyring;
    await keyring.recover();
    await revokeOldTokens(ask, keyring);
    const me = await resume(ask, keyring, (why) => this.troubles.emit(why));
    const unbanned = me && (await unbannedToken(me, keyring));
    if (!unbanned) return me;
    keyring.use(unbanned);
    throw new Error("the next connection is the unbanned player's");
  }

  /** @param {Link["ask"]} ask */
  async #enterAsVisitor(ask) {
    if (this.#serverPassword) await ask("unlock", { password: this.#serverPassword });
    // A locked server refuses this, and so shows that it is locked.
    this.addresses = await ask("addresses");
  }

  /** @param {Welcome | null} me @param {"online" | "locked"} status */
  #settle(me, status) {
    this.me = me;
    if (me) me.rooms = me.rooms.filter((code) => !me.slow_games?.some(({ room }) => room === code));
    if (me) this.#serverPassword = "";
    if (me) this.addresses = me;
    this.#keyring.saveCopy();
    this.#become(status);
  }

  /** @param {Session["status"]} status */
  #become(status) {
    if (status !== "offline") this.#link.trust();
    this.status = status;
    this.changed.emit();
  }
}
