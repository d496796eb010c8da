/** @import { WebSocketRoute } from "playwright-core" */
/** @import { Visitor } from "./browser.js" */
import assert from "node:assert/strict";
import { scenario, suite } from "./browser.js";
import { eventually } from "./server.js";

/** @param {Visitor} bea */
async function seekAsBea(bea) {
  await bea.page.goto("/");
  await bea.signIn("bea");
  await bea.press("Quick match");
  await bea.press("Start");
  await bea.sees("Searching for an opponent");
}

suite("staying connected", () => {
  scenario(
    "a player and a spectator return to the game after the server is killed",
    async (server, visitor) => {
      let ada = await server.player("ada");
      const { state } = await ada.ask("create");
      const [bea, spectator] = [await visitor(), await visitor()];
      await spectator.page.goto(`/r/${state.room}`);
      await bea.sitDown(state.room);
      await ada.moveAfter(0, "h8");
      await bea.seesOnBoard("h8");

      await server.kill();
      await bea.sees("Offline. Reconnecting…");
      await bea.page.waitForEvent("requestfailed", (request) => request.url().endsWith("/healthz"));
      await server.start();
      ada = await server.player({ token: ada.token });
      await ada.ask("join", { room: state.room });
      await bea.play("h9");
      await ada.moveAfter(2, "h10");
      await spectator.seesOnBoard("h8 h9 h10");
    },
    { expectedError: /^Failed to load resource: net::ERR_CONNECTION_/ },
  );

  scenario("a connection that died in a phone's sleep is noticed and replaced", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor();
    const sockets = await bea.tapWires();
    await bea.page.clock.install();
    await bea.sitDown(ada.room);

    sockets[0].onMessage(() => {});
    await ada.moveAfter(0, "h8");
    await bea.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await bea.page.clock.fastForward(5000);
    await bea.seesOnBoard("h8");
    await bea.play("h9");
    await ada.waitFor(({ moves }) => moves.length === 2);
  });

  scenario("a seeker who reloads another page is still paired", async (server, visitor) => {
    const bea = await visitor();
    await seekAsBea(bea);
    await bea.page.goto("/leaderboard");
    await (await server.player("ada")).ask("quick_match");
    await bea.sees(/, you/);
  });

  for (const place of ["the room's page", "another page"]) {
    scenario(`a seeker who returns to ${place} meets one who came meanwhile`, async (server, visitor) => {
      const bea = await visitor();
      await seekAsBea(bea);
      const link = bea.page.url();
      await bea.page.goto("/healthz");
      const ada = await server.player("ada");
      await eventually(async () => {
        const { state } = await ada.ask("watch", { room: link.split("/").at(-1) });
        assert.equal((state.black ?? state.white)?.online, false);
      });
      await ada.ask("quick_match");
      await bea.page.goto(place === "another page" ? "/" : link);
      await bea.page.waitForURL(`/r/${ada.room}`);
      await bea.sees(/, you/);
    });
  }

  scenario("a clock that the server holds between moves stands still", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { clock: { initial_ms: 600_000 } });
    const bea = await visitor();
    /** @type {WebSocketRoute[]} */
    const sockets = [];
    await bea.page.routeWebSocket("/ws", (socket) => {
      socket.connectToServer();
      sockets.push(socket);
    });
    await bea.sitDown(ada.room);
    await ada.moveAfter(0, "h8");
    await bea.seesOnBoard("h8");
    const { room, black, white } = await ada.waitFor(() => true);
    const clock = { black_ms: 600_000, white_ms: 754_000, running: null };
    sockets[0].send(JSON.stringify({ type: "presence", room, black, white, spectators: 0, clock }));
    await bea.sees("12:34");
  });

  scenario(
    "a room's link has the public URL",
    async (server, visitor) => {
      const bea = await visitor({ baseURL: `http://127.0.0.1:${server.port}` });
      await bea.page.goto("/");
      await bea.signIn("bea");
      await bea.press("Create a room");
      await bea.press("Start");
      assert.match(await bea.page.getByLabel("The room's link").inputValue(), /^https:\/\/club\.example\/r\/\w{6}$/);
    },
    { flags: ["--public-url", "https://club.example"] },
  );

  for (const password of ["", "club house"]) {
    scenario(
      `a visitor's links have the public URL${password && ", behind a password too"}`,
      async (server, visitor) => {
        const guest = await visitor({ baseURL: `http://127.0.0.1:${server.port}` });
        await guest.page.goto("/");
        if (password) {
          await guest.enter("Server's password", password);
        }
        assert.equal(await guest.page.getByLabel("The club's link").inputValue(), "https://club.example/");
      },
      { flags: ["--public-url", "https://club.example", ...(password ? ["--password", password] : [])] },
    );
  }

  scenario("requests carry seq, and what a later server adds is taken in stride", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { color: "white" });
    const bea = await visitor();
    /** @type {string[]} */
    const sent = [];
    bea.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
    /** @type {WebSocketRoute[]} */
    const sockets = [];
    await bea.page.routeWebSocket("/ws", (socket) => {
      socket.connectToServer();
      sockets.push(socket);
    });
    await bea.sitDown(ada.room);
    await bea.play("h8");
    const state = await ada.waitFor(({ moves }) => moves.length === 1);
    await bea.seesOnBoard("h8");
    const move = sent.map((text) => JSON.parse(text)).find(({ type }) => type === "move");
    assert.equal(move.seq, state.seq - 1);

    const seq = state.seq + 1;
    const later = { ...state, seq, offer: { id: seq, kind: "adjourn", by: "white" }, mood: "calm" };
    sockets[0].send(JSON.stringify({ type: "weather", room: state.room }));
    sockets[0].send(JSON.stringify({ type: "pondered", room: state.room, seq, state: later }));
    await bea.sees("ada offers: adjourn.");
  });

  scenario("a password brings the name to another device, even one without storage", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor();
    await bea.sitDown(ada.room);
    await bea.follow("bea");
    await bea.press("Set a password");
    await bea.page.getByLabel("New password").fill("correct horse");
    await bea.enter("The same again", "correct horse");
    await bea.sees("The password is set");

    const elsewhere = await visitor();
    await elsewhere.page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new Error("withheld");
        },
      });
    });
    await elsewhere.page.route("/token-copy/**", (route) => route.fulfill({ body: "" }));
    await elsewhere.page.goto("/");
    await elsewhere.press("Sign in");
    await elsewhere.enter("Your name", "bea");
    await elsewhere.sees("That name is taken.");
    await elsewhere.enter("Password", "correct horse");
    await elsewhere.sees("This browser cannot remember you.");
    await elsewhere.follow("Their turn ada");
    await elsewhere.sees("White, you");
  });

  scenario("what version 1 stored still opens, and unknown fields are kept", async (server, visitor) => {
    const { token } = await server.player("ada");
    const bea = await visitor();
    const { page } = bea;
    await page.goto("/");
    const stored = {
      "gobang.account": JSON.stringify({ version: 1, token }),
      "gobang.preferences": JSON.stringify({ version: 1, language: "zh", theme: "dark", sounds: 7, later: "kept" }),
      "gobang.setup": "{broken",
    };
    await page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await page.reload();
    await page.getByRole("link", { name: "ada" }).waitFor();
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await bea.press("设置");
    await page.getByLabel("语言").selectOption("en");
    await bea.press("保存");
    await bea.press("Create a room");
    assert.equal(await page.getByLabel("Size").inputValue(), "15");
    const saved = JSON.parse(await page.evaluate(() => localStorage["gobang.preferences"]));
    assert.deepEqual([saved.version, saved.sounds, saved.later], [1, true, "kept"]);
  });

  scenario(
    "where TLS is required, a plain link leads to HTTPS and works there",
    async (_server, visitor) => {
      const bea = await visitor({ ignoreHTTPSErrors: true });
      await bea.page.goto("/leaderboard");
      await bea.sees("No rated game has been finished yet.");
      assert.match(bea.page.url(), /^https:.*leaderboard$/);
    },
    { flags: ["--require-tls"] },
  );

  scenario(
    "a server with a password asks for it once",
    async (_server, visitor) => {
      const bea = await visitor();
      await bea.page.goto("/");
      await bea.enter("Server's password", "a guess");
      await bea.page
        .getByRole("alert")
        .getByText(/password/)
        .waitFor();
      await bea.enter("Server's password", "open sesame");
      await bea.press("Sign in");
      await bea.enter("Your name", "bea");
      await bea.follow("bea");
      await bea.page.reload();
      await bea.sees("Joined");
    },
    { flags: ["--password", "open sesame"] },
  );
});
