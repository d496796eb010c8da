// A real server, and a player who reaches it over TCP as the desktop does.

/** @import { ChildProcess } from "node:child_process" */
/** @import { Replies, State } from "../../client/web/core/protocol.js" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** Only a failing test waits this long. Under a sanitizer the engine is far slower. */
export const patienceMs = process.env.UNDER_SANITIZER ? 450_000 : 60_000;

export const program =
  process.env.GOBANG_SERVER ?? fileURLToPath(new URL("../../build/bin/gobang-server", import.meta.url));

/** Repeats a check until it stops throwing. @template T @param {() => Promise<T>} check */
export async function eventually(check, pauseMs = 25) {
  for (const deadline = Date.now() + patienceMs; ; await pause(pauseMs)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export class Server {
  port = 0;
  #flags;
  #folder = mkdtempSync(join(tmpdir(), "gobang-web-"));
  /** @type {ChildProcess | undefined} */
  #process;

  /** @param {string[]} flags */
  constructor(flags) {
    this.#flags = flags;
  }

  /** A second start has the port and the data of the first. */
  async start() {
    const place = ["--host", "127.0.0.1", "--port", String(this.port), "--data", this.#folder];
    const child = (this.#process = spawn(program, [...place, ...this.#flags]));
    let log = "";
    child.stderr.on("data", (text) => (log += text));
    const failed = once(child, "close").then(() => Promise.reject(new Error(`the server did not start: ${log}`)));
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), failed]);
    this.port = Number(line.split(":").at(-1));
  }

  async kill() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async discard() {
    await this.kill();
    rmSync(this.#folder, { recursive: true });
  }

  /** @param {string[]} words */
  admin(...words) {
    execFileSync(program, ["--data", this.#folder, "admin", ...words]);
  }

  /** @param {string | object} who A new name, or the `hello` of an earlier player. */
  async player(who, serverPassword = "") {
    const player = new TcpPlayer(this.port);
    if (serverPassword) await player.ask("unlock", { password: serverPassword });
    player.token = (await player.ask("hello", typeof who === "string" ? { name: who } : who)).token;
    return player;
  }

  /** A player named "mod", once the server has learnt of their role. */
  async moderator() {
    const mod = await this.player("mod");
    this.admin("role", "mod", "moderator");
    await eventually(() => mod.ask("members"));
    return mod;
  }
}

export class TcpPlayer {
  token = "";
  room = "";
  /** @type {string[]} */
  chat = [];
  #socket;
  #lines;

  /** @param {number} port */
  constructor(port) {
    this.#socket = connect(port, "127.0.0.1");
    this.#lines = createInterface(this.#socket)[Symbol.asyncIterator]();
    // Tests end by killing the server. A request that this cuts short still fails.
    this.#socket.on("error", () => {});
  }

  /**
   * Sends a request about the room that was last entered, and fails unless it is granted.
   * @template {keyof Replies} Type
   * @param {Type} type @param {object} [fields]
   * @returns {Promise<Replies[Type]>}
   */
  async ask(type, fields) {
    this.#socket.write(`${JSON.stringify({ type, room: this.room, ...fields })}\n`);
    for (;;) {
      const { value } = await this.#lines.next();
      assert.ok(value, "the server closed the connection");
      const message = JSON.parse(value);
      assert.notEqual(message.type, "error", value);
      if (message.type === "chat") this.chat.push(message.text);
      if (message.type !== "ok") continue;
      this.room = message.state?.room ?? this.room;
      return message;
    }
  }

  /** @param {(state: State) => unknown} holds */
  waitFor(holds) {
    return eventually(async () => {
      const { state } = await this.ask("join");
      assert.ok(holds(state), `${holds} is not true of ${JSON.stringify(state)}`);
      return state;
    });
  }

  /** Plays once the board has that many moves. @param {number} ply @param {string} at */
  async moveAfter(ply, at) {
    await this.waitFor(({ status, moves }) => status === "playing" && moves.length === ply);
    await this.ask("move", { at });
  }

  async acceptOffer() {
    const { offer } = await this.waitFor((state) => state.offer);
    await this.ask("answer", { offer: offer?.id, accept: true });
  }
}

/** Black has a five at l8 on move 11, and loses. */
export const missedWin = "h8 g8 i8 a1 j8 a2 o15 a3 k8 a4 o13 a5".split(" ");

/** Black wins in nine moves. Returns the game's id. @param {TcpPlayer} black @param {TcpPlayer} white */
export async function playWholeGame(black, white, terms = {}) {
  await black.ask("create", terms);
  const { state } = await white.ask("join", { room: black.room });
  for (const [ply, at] of "h8 a1 i8 a3 j8 a5 k8 a7 l8".split(" ").entries()) {
    await (ply % 2 ? white : black).ask("move", { at });
  }
  return state.game;
}
