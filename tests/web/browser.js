// A visitor in Chromium. Each test has its own server, and fails on any error or violation that a page logs.

/** @import { Browser, BrowserContext, BrowserContextOptions, Locator, Page, WebSocketRoute } from "playwright-core" */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, before, describe, it } from "node:test";
import { chromium } from "playwright-core";
import { momentMs } from "../../client/web/ui/presses.js";
import { misfits, placeOnScreen } from "./probes.js";
import { Server, eventually, patienceMs } from "./server.js";

/** A browser trusts 127.0.0.1. Under this name it withholds the secure-context APIs, as it does on a LAN. */
const host = "gobang.test";

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What small phones leave to a page, a window that is nearly square, and phones on their sides. */
export const viewports = [
  { width: 360, height: 560 },
  { width: 375, height: 553 },
  { width: 900, height: 800 },
  { width: 667, height: 331 },
  { width: 640, height: 360 },
];

export const smallPhone = { ...phone, viewport: viewports[0] };

/** @type {Browser} */
let browser;

function findChromium() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(found, "there is no chromium on PATH: install it, or set CHROMIUM");
  return found;
}

/** @param {string[]} more */
export const launchOptions = (more = []) => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${host} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ...more,
  ],
});

/** A click that the page ignores does not get this far. @param {BrowserContext} context */
export const noteClicks = (context) =>
  context.addInitScript(() => document.addEventListener("click", () => (window.name = "taken"), true));

/** @param {string} name @param {() => void} scenarios */
export function suite(name, scenarios) {
  describe(name, () => {
    before(async () => (browser = await chromium.launch(launchOptions())));
    after(() => browser.close());
    scenarios();
  });
}

/**
 * `visitor` opens a browser with nothing stored.
 * @param {string} name
 * @param {(server: Server, visitor: (options?: BrowserContextOptions) => Promise<Visitor>) => Promise<void>} story
 * @param {{flags?: string[], expectedError?: RegExp}} [options]
 */
export function scenario(name, story, { flags = [], expectedError } = {}) {
  it(name, async () => {
    const server = new Server(flags);
    /** @type {string[]} */
    const errors = [];
    try {
      await server.start();
      await story(server, async (options) => {
        const context = await browser.newContext({
          baseURL: `http://${host}:${server.port}`,
          locale: "en",
          ...options,
        });
        context.setDefaultTimeout(patienceMs);
        await noteClicks(context);
        context.on("console", (line) => line.type() === "error" && errors.push(line.text()));
        context.on("weberror", (event) => errors.push(String(event.error().stack)));
        return new Visitor(await context.newPage());
      });
    } finally {
      for (const context of browser.contexts()) await context.close();
      await server.discard();
      // In `finally`, since a logged error explains a failure better than the wait that followed it.
      const unexpected = errors.filter((error) => !expectedError?.test(error));
      assert.deepEqual(unexpected, []);
    }
  });
}

export class Visitor {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** Repeats a click until the page takes it, since a test is quicker than a user. @param {() => Promise<void>} click */
  async insist(click) {
    await this.page.evaluate(() => (window.name = ""));
    await eventually(async () => {
      await click();
      assert.equal(await this.page.evaluate(() => window.name), "taken");
    }, momentMs / 2);
  }

  /** @param {Locator} control */
  click(control) {
    return this.insist(() => control.click());
  }

  /** In the dialog, if one is open. @param {string} name */
  #button(name) {
    const front = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    return front.getByRole("button", { name, exact: true }).and(this.page.locator(":enabled"));
  }

  /** @param {string} name */
  press(name) {
    return this.click(this.#button(name));
  }

  /** Quicker, as a key need not wait out the guard against double taps. @param {string} name */
  pressByKey(name) {
    return this.#button(name).press("Enter");
  }

  /** @param {string | RegExp} name */
  follow(name) {
    return this.click(this.page.getByRole("link", { name, exact: true }).first());
  }

  /** Types into a field, and presses Enter. @param {string} label @param {string} text */
  async enter(label, text) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  async newTab() {
    return new Visitor(await this.page.context().newPage());
  }

  /** @param {string} name */
  async signIn(name) {
    await this.press("Sign in");
    await this.enter("Your name", name);
    await this.isSignedInAs(name);
  }

  /** @param {string} name */
  isSignedInAs(name) {
    return this.page.getByRole("banner").getByRole("link", { name, exact: true }).waitFor();
  }

  /** @returns {Promise<string>} */
  token() {
    return this.page.evaluate(() => JSON.parse(localStorage["gobang.account"]).token);
  }

  /** Lists the server's end of each connection, from the next page load on. */
  async tapWires() {
    /** @type {WebSocketRoute[]} */
    const sockets = [];
    await this.page.routeWebSocket("/ws", (socket) => void sockets.push(socket.connectToServer()));
    return sockets;
  }

  /** From the next page load on, the connection breaks once in place of such a message. @param {string} text */
  async losesNextReplyWith(text) {
    let lost = false;
    await this.page.routeWebSocket("/ws", (socket) => {
      socket.connectToServer().onMessage((message) => {
        if (lost || !String(message).includes(text)) return socket.send(message);
        lost = true;
        return socket.close();
      });
    });
  }

  /** @param {string} room */
  async sitDown(room, name = "bea") {
    await this.page.goto(`/r/${room}`);
    await this.press("Take the free seat");
    await this.enter("Your name", name);
    await this.sees(/, you/);
  }

  /** @param {string} point */
  aimAt(point) {
    return this.page.evaluate(placeOnScreen, point);
  }

  /** Clicks points, each once the board takes one. @param {string} points */
  async play(points) {
    for (const point of points.split(" ")) {
      await this.page.locator(".board.playable").waitFor();
      await this.insist(async () => this.page.mouse.click(...(await this.aimAt(point))));
    }
  }

  /** @param {string} point */
  async tap(point) {
    await this.insist(async () => this.page.touchscreen.tap(...(await this.aimAt(point))));
  }

  /** Waits until the board has just these points in that look. @param {string} points */
  seesOnBoard(points, look = ".stones .stone") {
    return eventually(async () => {
      const marks = this.page.locator(`.board ${look}`);
      const shown = await marks.evaluateAll((all) => all.map((mark) => mark.getAttribute("data-point")));
      assert.equal(shown.join(" "), points);
    });
  }

  /** @param {string} text */
  hears(text) {
    return this.page.locator("#announcements").getByText(text, { exact: true }).first().waitFor({ state: "attached" });
  }

  /** The board, the prompt and its buttons are all in sight. */
  async seesTheWholeTable() {
    const where = JSON.stringify(this.page.viewportSize());
    assert.deepEqual({ [where]: await this.page.evaluate(misfits) }, { [where]: [] });
  }

  async seesTheWholeTableOnAnyScreen() {
    for (const viewport of viewports) {
      await this.page.setViewportSize(viewport);
      await this.seesTheWholeTable();
    }
  }

  /** Takes the name of a player who has so far come by TCP. @param {string} token @param {string} path */
  async arriveAs(token, path) {
    await this.page.addInitScript((text) => (localStorage["gobang.account"] ??= text), JSON.stringify({ token }));
    await this.page.goto(path);
  }

  async fitsTheScreen() {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, this.page.viewportSize()?.width, this.page.url());
  }
}
