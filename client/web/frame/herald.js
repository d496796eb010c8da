// Tells a player what happens out of sight: by a line on the page, the tab's title, a sound and a notification.

/** @import { Paired, SlowGame, YourTournament } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Table } from "../core/table.js" */
/** @import { Tables } from "../core/tables.js" */
/** @import { Entry } from "../ui/bar.js" */
import { recall, remember } from "../core/tab_memory.js";
import { describeBoard, describeClosing } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { toast } from "../ui/messages.js";
import { go, roomPath, setTitleAlert, tournamentPath } from "../ui/navigation.js";
import { askToNotify, notify } from "../ui/notifications.js";
import { play } from "../ui/sound.js";
import { describeFate } from "./entries.js";

/** @param {Entry} entry */
const textOf = ({ status, subject }) => `${status} · ${subject}`;

/** A whole room looks at this page, whoever is signed in. */
const isProjecting = () => new URLSearchParams(location.search).get("view") === "projector";

export class Herald {
  #session;
  #tables;
  /** What waited for us at the last look, by path. @type {Map<string, string>} */
  #told = new Map();

  /** @param {Session} session @param {Tables} tables */
  constructor(session, tables) {
    this.#session = session;
    this.#tables = tables;
    session.affairs.progress.listen(({ before, now }) => this.#tellOfSlowGame(now, before));
    session.affairs.unanswered.listen(({ reason, invited }) => this.#tell(describeClosing(reason, invited), "/"));
    // These may have come before this code did.
    const tellOfTournaments = () => {
      const call = session.affairs.takeCall();
      if (call) this.#callToBoard(call);
      for (const yours of session.affairs.tournaments.values()) this.#passOnAnnouncement(yours);
    };
    session.affairs.changed.listen(tellOfTournaments);
    tellOfTournaments();
  }

  /** @param {Entry[]} entries All of them. @param {Entry[]} elsewhere But for the room on the screen. */
  show(entries, elsewhere) {
    const waiting = elsewhere.filter(({ urgent }) => urgent);
    setTitleAlert(waiting.length > 0 ? `(${waiting.length}) ${textOf(waiting[0])}` : "");
    const urgent = entries.filter((entry) => entry.urgent);
    // One is enough for all that a sign-in brings.
    const news = urgent.find((entry) => this.#told.get(entry.path) !== textOf(entry));
    this.#told = new Map(urgent.map((entry) => [entry.path, textOf(entry)]));
    if (news) notify(textOf(news), news.path);
    if (news && waiting.includes(news)) play("offer");
  }

  /** @param {string} text @param {string} path */
  #tell(text, path) {
    toast(text);
    notify(text, path);
  }

  /** @param {Table} table */
  tellOfTable({ room, state, gone, closing }) {
    const isUnplayed = gone || state?.result?.reason === "aborted";
    if (state?.tournament && isUnplayed) {
      // Its page tells of the forfeit, or of what the organiser has decided.
      if (room === this.#tables.shown) go(tournamentPath(state.tournament.id), "replace");
    } else if (state?.status === "waiting") {
      if (closing) this.#tell(describeClosing(closing, state.invited), "/");
    } else if (!gone && !state?.result) {
      this.callToGame(room);
    } else if (room !== this.#tables.shown) {
      this.#tell(tr("Your game in room {} has ended.", room), roomPath(room));
    }
  }

  /** @param {SlowGame} now @param {SlowGame} [before] */
  #tellOfSlowGame(now, before) {
    const { room } = now;
    if (before?.your_turn && !now.your_turn && !now.fate && room === this.#tables.shown) askToNotify();
    if (!before || before.status === now.status || room === this.#tables.shown) return;
    this.#tell(now.fate ? describeFate(now) : tr("Your game in room {} has begun.", room), roomPath(room));
  }

  /** @param {YourTournament} yours */
  #passOnAnnouncement({ tournament, name, announcement }) {
    const [key, path] = [`announced ${tournament}`, tournamentPath(tournament)];
    if (announcement === recall(key, "")) return;
    remember(key, announcement);
    // Its own page shows it for good.
    if (announcement && path !== location.pathname) this.#tell(tr("{}: {}", name, announcement), path);
  }

  /** The server repeats a call with each connection, and a tab follows it once. @param {Paired} call */
  #callToBoard(call) {
    const { room, name } = call;
    if (recall(`called ${room}`, false)) return;
    remember(`called ${room}`, true);
    this.callToGame(room, room, `${tr("Your board is ready")} · ${name} · ${describeBoard(call)}`);
  }

  #isAtLiveGame() {
    const { shown, unfinished } = this.#tables;
    const { state } = unfinished.find(({ room }) => room === shown) ?? {};
    // Just after a load, a call comes before the room on the screen has its state.
    if (!state) return Boolean(shown && this.#session.me?.rooms.includes(shown));
    return state.status === "playing" && !state.turn_ms;
  }

  /** A game of ours has begun or awaits us, and we go there unless we are playing another. @param {string} room */
  callToGame(room, from = room, text = tr("Your game in room {} has begun.", room)) {
    const { shown } = this.#tables;
    notify(text, roomPath(room));
    if (room === shown || isProjecting()) return;
    play("start");
    if (from === shown) go(roomPath(room), "replace");
    else if (!this.#isAtLiveGame()) go(roomPath(room));
    else toast(text);
  }
}
