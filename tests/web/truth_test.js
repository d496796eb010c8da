// The screens say what a decision needs, in the user's words, and keep what matters in sight.

import assert from "node:assert/strict";
import { phone, scenario, suite, viewports } from "./browser.js";
import { Finger } from "./finger.js";
import { playWholeGame } from "./server.js";

const halfHour = { initial_ms: 1_800_000 };
const smallPhone = { ...phone, viewport: viewports[0] };

suite("saying what a decision needs", () => {
  scenario("the number of fifth stones, a swap and a pass are told", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { rule: "renju", opening: "yamaguchi" });
    const bea = await visitor();
    await bea.sitDown(ada.room);
    for (const at of ["h8", "h9", "i10"]) await ada.ask("move", { at });
    await ada.ask("choose", { count: 7 });
    await bea.sees("Black must propose 7 fifth stones.");

    await ada.ask("create", { rule: "renju", opening: "swap", color: "white" });
    await bea.page.goto(`/r/${ada.room}`);
    await bea.press("Take the free seat");
    await bea.play("h8 h9 i10");
    await ada.waitFor(({ expect }) => expect?.step === "choose");
    await ada.ask("choose", { option: "black" });
    await bea.sees("ada took Black, so you have White.");
    await bea.play("a1");
    await ada.moveAfter(4, "pass");
    await bea.sees("ada passed. A second pass draws the game.");
    await bea.press("Pass");
    await bea.sees("Pass too, and draw the game?");
    await bea.press("Yes");
    await bea.sees("Both players passed");
  });

  scenario("a rated game's end keeps the score, and fits every screen", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("W".repeat(20))];
    await ada.ask("create", { private: true, clock: halfHour, rule: "standard" });
    await me.ask("join", { room: ada.room });
    const bea = await visitor({ ...phone, viewport: viewports[0] });
    await bea.arriveAs(me.token, `/r/${ada.room}`);
    await ada.moveAfter(0, "h8");
    await bea.play("a1");
    await ada.moveAfter(2, "i8");
    const boardWidth = async () => (await bea.page.locator(".board").boundingBox())?.width;
    await bea.sees("Your turn");
    const whilePlaying = await boardWidth();
    await me.ask("resign");
    await bea.sees("You lose");
    await bea.sees("Rated · Private");
    await bea.sees("White, you · +0 −1 =0");
    await bea.sees(/Rating \d+ \(−\d+\)/);
    await ada.ask("offer", { kind: "rematch" });
    await bea.sees("ada wants a rematch.");
    assert.equal(await boardWidth(), whilePlaying);
    await ada.ask("leave");
    await bea.sees("Black · +1 −0 =0 · Away");
    assert.equal(await boardWidth(), whilePlaying);
    await bea.seesTheWholeTableOnAnyScreen();
    await bea.press("Replay");
    await bea.sees("Move 3 of 3");
    await bea.seesTheWholeTableOnAnyScreen();
  });

  scenario("a spectator is told who reads their line", async (server, visitor) => {
    const [ada, cy] = [await server.player("ada"), await server.player("cy")];
    await ada.ask("create");
    await cy.ask("join", { room: ada.room });
    const bea = await visitor();
    await bea.arriveAs((await server.player("bea")).token, `/r/${ada.room}`);
    await bea.sees("While the game runs, only spectators see your lines.");
    await bea.enter("Say something kind", "h8!");
    await bea.sees("bea h8! · spectators only");
  });

  scenario("a profile with only private games does not say that there are none", async (server, visitor) => {
    await playWholeGame(await server.player("ada"), await server.player("cy"), { private: true });
    const bea = await visitor();
    await bea.page.goto("/player?name=ada");
    await bea.sees("No public game has been finished yet.");
  });
});

suite("forgiving a slip", () => {
  scenario("double taps on Rematch, Withdraw, Decline and Accept each do one thing", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    await playWholeGame(ada, me);
    const bea = await visitor(smallPhone);
    await bea.arriveAs(me.token, `/r/${ada.room}`);
    const finger = await Finger.of(bea);
    const named = (/** @type {string} */ name) => bea.page.getByRole("button", { name, exact: true, disabled: false });
    /** @param {string} name @param {string} next */
    async function doubleTap(name, next) {
      const { seq } = await ada.waitFor(() => true);
      await finger.doubleTap(named(name), () => named(next).waitFor());
      return (await ada.waitFor(() => true)).seq - seq;
    }
    assert.equal(await doubleTap("Rematch", "Withdraw"), 1);
    assert.equal(await doubleTap("Withdraw", "Rematch"), 1);
    await ada.ask("offer", { kind: "rematch" });
    await doubleTap("Accept", "Draw");
    await ada.ask("offer", { kind: "draw" });
    assert.equal(await doubleTap("Decline", "Draw"), 1);
  });

  scenario("a button that appears under a falling finger ignores it", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor(smallPhone);
    await bea.sitDown(ada.room);
    const fellAt = Date.now();
    await ada.ask("offer", { kind: "draw" });
    await (await Finger.of(bea)).tapAt(bea.page.getByRole("button", { name: "Accept" }), fellAt);
    await bea.press("Decline");
    await ada.waitFor(({ offer, status }) => !offer && status === "playing");
  });

  scenario("a preview, a foul and an offer move neither the board nor a button", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    const bea = await visitor(phone);
    const places = () =>
      bea.page
        .locator(".board, .actions button")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const viewport of viewports) {
      await ada.ask("create", { rule: "renju", color: "white", start: "h8 a1 i8 a3 j9 a5 j10 a7".split(" ") });
      await me.ask("join", { room: ada.room });
      await bea.page.setViewportSize(viewport);
      await bea.arriveAs(me.token, `/r/${ada.room}`);
      await bea.sees("Your turn");
      const before = await places();
      await bea.tap("c3");
      await bea.sees("Tap c3 again");
      assert.deepEqual(await places(), before);
      await bea.tap("j8");
      await bea.sees("two open threes");
      await bea.seesTheWholeTable();
      assert.deepEqual(await places(), before);
      await ada.ask("offer", { kind: "draw" });
      await bea.sees("ada offers a draw.");
      assert.deepEqual(await places(), before);
      await me.ask("resign");
    }
  });

  scenario(
    "against the computer a restart asks, an undo is granted, and a win offers a level more",
    async (server, visitor) => {
      const me = await server.player("bea");
      await me.ask("create", { computer: 1, color: "black", start: "h8 a1 i8 a3 j8 a5 k8 a7".split(" ") });
      const bea = await visitor();
      await bea.arriveAs(me.token, `/r/${me.room}`);
      await bea.press("Restart");
      await bea.sees("Start again?");
      await bea.press("No");
      await bea.press("Draw");
      await bea.sees("Your offer was declined.");
      await bea.play("l8");
      await bea.sees("You win");
      await bea.press("Undo");
      await bea.play("g8");
      await bea.press("Try level 2");
      await bea.sees("Computer 2");
      await bea.follow("Gobang");
      await bea.press("Play the computer");
      assert.equal(await bea.page.getByLabel("Level").inputValue(), "2");
    },
  );

  scenario("against the computer the losing move is taken back", async (server, visitor) => {
    const me = await server.player("bea");
    await me.ask("create", { computer: 5, color: "black", start: "h8 a1 j8 a2 l8 a3 n8 a4".split(" ") });
    const bea = await visitor();
    await bea.arriveAs(me.token, `/r/${me.room}`);
    await bea.play("o15");
    await bea.sees("You lose");
    await bea.press("Undo");
    await bea.play("a5");
    await me.waitFor(({ moves, result }) => moves[8] === "a5" && !result);
  });

  scenario("a first game is at level 1, with any clock", async (_server, visitor) => {
    const bea = await visitor(smallPhone);
    await bea.page.goto("/");
    await bea.press("Play the computer");
    await bea.enter("Your name", "bea");
    await bea.page.getByLabel("Clock").selectOption("other");
    await bea.enter("Minutes", "500");
    await bea.page.getByRole("alert").getByText("A clock starts with 1 second to 3 hours").waitFor();
    await bea.enter("Minutes", "15");
    await bea.sees("15+5");
    await bea.sees("Computer 1");
  });
});

suite("no game goes on unknown", () => {
  scenario("the bar shows running games on every page, the urgent first, and leads back", async (server, visitor) => {
    const me = await server.player("bea");
    const rivals = [];
    for (const name of ["ada", "cy", "dan", "eve"]) {
      const rival = await server.player(name);
      await rival.ask("create");
      await me.ask("join", { room: rival.room });
      rivals.push(rival);
    }
    const bea = await visitor(smallPhone);
    await bea.arriveAs(me.token, "/leaderboard");
    const first = (/** @type {string} */ hasText) =>
      bea.page.locator(".bar .row > :first-child", { hasText }).waitFor();
    await bea.sees("2 more");
    await rivals[3].ask("move", { at: "h8" });
    await first("Your turn eve");
    await rivals[3].ask("offer", { kind: "draw" });
    await bea.page.reload();
    await first("Draw offered Your turn · eve");
    await bea.fitsTheScreen();
    await bea.follow(/eve$/);
    await bea.sees("eve offers a draw.");
    await bea.seesTheWholeTableOnAnyScreen();

    await bea.click(bea.page.getByText("1 more"));
    await bea.click(bea.page.locator(".bar .list a"));
    await bea.sees("Black to play");
    await rivals[3].ask("resign");
    await bea.sees(`Your game in room ${rivals[3].room} has ended.`);
    await bea.page.locator(".bar summary").waitFor({ state: "hidden" });
    await bea.follow("bea");
    await bea.press("Sign out");
    await bea.sees("You are in the middle of a game.");
  });

  scenario("a search says so, goes on elsewhere, and offers those with other terms", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("quick_match", { rule: "renju" });
    const bea = await visitor(phone);
    await bea.page.goto("/");
    await bea.press("Quick match");
    await bea.enter("Your name", "bea");
    await bea.press("Start");
    await bea.sees("Searching for an opponent…");
    await bea.follow("Leaderboard");
    await bea.follow("Searching 15×15 · Freestyle");
    await bea.sees("15×15 · Renju · Rated");
    await bea.seesTheWholeTableOnAnyScreen();
    await bea.press("Play");
    await bea.page.waitForURL(`/r/${ada.room}`);
    await bea.sees(/, you/);
    await bea.page.locator(".bar").waitFor({ state: "hidden" });
    assert.equal((await ada.ask("rooms")).total, 1);
  });

  scenario("of two searches, the one that finds a game ends the other", async (server, visitor) => {
    const me = await server.player("bea");
    const bea = await visitor();
    await bea.arriveAs(me.token, "/leaderboard");
    await bea.isSignedInAs("bea");
    await me.ask("quick_match", { rule: "renju" });
    await me.ask("quick_match");
    await bea.follow("Searching 15×15 · Renju");
    await (await server.player("ada")).ask("quick_match");
    await bea.page.waitForURL(`/r/${me.room}`);
    await bea.page.locator(".bar").waitFor({ state: "hidden" });
  });

  scenario(
    "a room for a friend is marked public, and closing it clears the bar in every tab",
    async (_server, visitor) => {
      const bea = await visitor(phone);
      await bea.page.goto("/");
      await bea.press("Create a room");
      await bea.enter("Your name", "bea");
      await bea.press("Start");
      await bea.sees("The room is listed in the lobby, so anyone can take the seat.");
      await bea.seesTheWholeTableOnAnyScreen();
      const tab = await bea.newTab();
      await tab.page.goto("/leaderboard");
      await tab.sees("Waiting 15×15");
      await bea.press("Close the room");
      await bea.sees("No room is open.");
      await tab.page.locator(".bar").waitFor({ state: "hidden" });
      assert.ok(await bea.page.locator(".bar").isHidden());
    },
  );

  scenario(
    "going offline is told without waiting for a timeout, and so is a silent server",
    async (server, visitor) => {
      const ada = await server.player("ada");
      await ada.ask("create", { clock: halfHour });
      const bea = await visitor();
      const sockets = await bea.tapWires();
      await bea.page.clock.install();
      await bea.sitDown(ada.room);
      await ada.moveAfter(0, "h8");
      await bea.seesOnBoard("h8");

      await bea.page.clock.pauseAt(Date.now() + 1000 * 1000);
      await bea.page.context().setOffline(true);
      await bea.sees("The clock keeps running while the connection is down.");
      await bea.sees("Offline. Reconnecting… The clock keeps running.");
      const [menu, notice] = await Promise.all(
        ["nav", ".outage p"].map((part) => bea.page.locator(part).boundingBox()),
      );
      assert.ok(menu && notice && notice.y >= menu.y + menu.height, "the notice leaves the menu free");
      await bea.page.context().setOffline(false);
      await bea.sees("Your turn");
      sockets.at(-1)?.onMessage(() => {});
      await bea.page.clock.runFor(9000);
      await bea.sees("The server is not answering… The clock keeps running.");
    },
    { expectedError: /ERR_INTERNET_DISCONNECTED/ },
  );
});

suite("small screens and plain words", () => {
  scenario("19×19 has legible coordinates, which no stone covers", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { size: 19, start: ["a1", "s19"] });
    const bea = await visitor(smallPhone);
    await bea.sitDown(ada.room);
    const boxOf = (/** @type {string} */ part) =>
      bea.page.locator(part).evaluate((shown) => shown.getBoundingClientRect().toJSON());
    const corner = await boxOf('[data-point="a1"] .face');
    assert.ok(
      (await boxOf(".scale.rows")).right <= corner.left && (await boxOf(".scale.columns")).top >= corner.bottom,
    );
    assert.ok(
      await bea.page.locator(".scale.rows").evaluate((scale) => parseFloat(getComputedStyle(scale).fontSize) >= 10),
    );
  });

  scenario("on a phone, a mark leads to unread chat", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor(smallPhone);
    await bea.sitDown(ada.room);
    await ada.ask("chat", { text: "hello" });
    await bea.sees("Chat: 1 new");
    await bea.seesTheWholeTable();
    await bea.press("Chat: 1 new");
    await bea.page.locator(".unread").waitFor({ state: "hidden" });
  });

  scenario("every list fits 320 pixels", async (server, visitor) => {
    await playWholeGame(await server.player("W".repeat(20)), await server.player("M".repeat(20)));
    const bea = await visitor({ ...phone, viewport: { width: 320, height: 560 } });
    for (const path of ["/leaderboard?by=fastest", "/leaderboard", "/", `/player?name=${"W".repeat(20)}`]) {
      await bea.page.goto(path);
      await bea.page.locator("tbody").last().waitFor();
      await bea.fitsTheScreen();
    }
  });

  scenario(
    "in Chinese, the computer and a deleted player are too, and an annulled game says so",
    async (server, visitor) => {
      const [ada, cy] = [await server.player("ada"), await server.player("cy")];
      const game = await playWholeGame(ada, cy);
      await ada.ask("create", { computer: 1 });
      server.admin("annul", String(game));
      server.admin("delete", "cy");
      const bea = await visitor({ locale: "zh-CN" });
      for (const [path, word] of [
        ["/", "电脑 1 级"],
        [`/g/${game}`, "作废"],
      ]) {
        await bea.page.goto(path);
        await bea.sees(word);
        assert.doesNotMatch(await bea.page.locator(".play, .game").innerText(), /Computer|deleted|· 计分/);
      }
    },
  );

  scenario("a refusal names no field and no identifier", async (_server, visitor) => {
    const bea = await visitor();
    await bea.page.goto("/");
    await bea.press("Create a room");
    await bea.enter("Your name", "bea");
    await bea.page.getByLabel("Size").selectOption("5");
    await bea.page.getByLabel("Opening").selectOption("taraguchi10");
    await bea.press("Start");
    await bea.sees(/^This opening needs a board of at least 9.9\.$/);
  });

  scenario("two proposals that mirror each other are named, and stay marked", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    await me.ask("create", { rule: "renju", opening: "rif", color: "black" });
    await ada.ask("join", { room: me.room });
    for (const at of ["h8", "h9", "h10"]) await me.ask("move", { at });
    await ada.ask("choose", { option: "white" });
    await ada.ask("move", { at: "h7" });
    const bea = await visitor({ locale: "zh-CN" });
    await bea.arriveAs(me.token, `/r/${me.room}`);
    await bea.play("g8 i8");
    await bea.click(bea.page.locator(".step button"));
    await bea.sees(/^g8[^a-z]+i8[^a-z]+$/);
    await bea.seesOnBoard("g8 i8", ".tentative");
  });

  scenario("a pasted link opens its room, whatever a messenger has added", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { private: true });
    const bea = await visitor();
    await bea.page.goto("/");
    for (const text of [`http://club/r/${ada.room}?from=groupmessage`, `来下棋 http://club/r/${ada.room}/#top 快`]) {
      await bea.enter("Room code", text);
      await bea.sees("ada is waiting for an opponent");
      await bea.page.goBack();
    }
  });

  scenario("a password that was set elsewhere brings a field for the old one", async (server, visitor) => {
    const me = await server.player("bea");
    const bea = await visitor();
    await bea.arriveAs(me.token, "/player?name=bea");
    await bea.press("Set a password");
    await me.ask("set_password", { password: "first password" });
    await bea.page.getByLabel("New password").fill("second password");
    await bea.enter("The same again", "second password");
    await bea.sees("A password has been set elsewhere meanwhile.");
    await bea.enter("Old password", "first password");
    await bea.sees("The password is set");
  });
});
