// A game or a search that goes on stays in sight on every page.

import assert from "node:assert/strict";
import { phone, scenario, smallPhone, suite } from "./browser.js";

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
      await ada.ask("create", { clock: { initial_ms: 1_800_000 } });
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
