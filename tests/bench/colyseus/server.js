// Freestyle on 15x15 as a Colyseus room, in memory. It does the least that the framework allows: no synchronised
// state, no clocks, no accounts and no ratings.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const size = 15;
const colors = ["black", "white"];
const directions = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

class GomokuRoom extends Room {
  /** 0 for an empty point, then 1 for black and 2 for white. */
  board = new Uint8Array(size * size);
  ply = 0;
  opener = 0;
  over = false;
  /** @type {import("@colyseus/core").Client | null} */
  rematchAsker = null;

  onCreate() {
    this.maxClients = 2;
    // With no state there is nothing to patch, so the timer would be pure cost.
    this.patchRate = 0;
    this.onMessage("move", (client, at) => this.move(client, String(at)));
    this.onMessage("rematch", (client) => this.rematch(client));
  }

  /**
   * @param {import("@colyseus/core").Client} client
   * @param {string} at
   */
  move(client, at) {
    const col = at.charCodeAt(0) - "a".charCodeAt(0);
    const row = Number(at.slice(1)) - 1;
    if (this.over || client !== this.clients[(this.opener + this.ply) % 2]) return client.send("error", "turn");
    if (this.stoneAt(col, row) !== 0) return client.send("error", "point");

    const side = this.ply++ % 2;
    this.board[row * size + col] = side + 1;
    this.broadcast("moved", [at, colors[side], this.ply]);
    const five = directions.some(([dx, dy]) => this.run(col, row, dx, dy) + this.run(col, row, -dx, -dy) >= 4);
    this.over = five || this.ply === size * size;
    if (this.over) this.broadcast("ended", five ? colors[side] : null);
  }

  /** @param {import("@colyseus/core").Client} client */
  rematch(client) {
    if (!this.over || client === this.rematchAsker) return client.send("error", "rematch");
    if (!this.rematchAsker) {
      this.rematchAsker = client;
      return this.broadcast("offered");
    }
    this.board.fill(0);
    Object.assign(this, { ply: 0, opener: 1 - this.opener, over: false, rematchAsker: null });
    this.broadcast("started");
  }

  /** @type {(col: number, row: number) => number | undefined} */
  stoneAt = (col, row) => (col >= 0 && col < size ? this.board[row * size + col] : undefined);

  /**
   * How many like stones follow the one at that point.
   * @param {number} col
   * @param {number} row
   * @param {number} dx
   * @param {number} dy
   */
  run(col, row, dx, dy) {
    const stone = this.stoneAt(col, row);
    let count = 0;
    while (this.stoneAt(col + dx * (count + 1), row + dy * (count + 1)) === stone) ++count;
    return count;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("gomoku", GomokuRoom);
await server.listen(0, "127.0.0.1");
const address = /** @type {import("node:net").AddressInfo} */ (server.transport.server?.address());
console.log(`listening on 127.0.0.1:${address.port}`);
