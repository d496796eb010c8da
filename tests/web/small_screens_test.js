// The pages fit small phones, and speak the user's words.

import assert from "node:assert/strict";
import { phone, scenario, smallPhone, suite } from "./browser.js";
import { playWholeGame } from "./server.js";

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
