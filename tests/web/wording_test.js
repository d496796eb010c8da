// The screens say what a decision needs.

import assert from "node:assert/strict";
import { phone, scenario, suite, viewports } from "./browser.js";
import { playWholeGame } from "./server.js";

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
    await ada.ask("create", { private: true, clock: { initial_ms: 1_800_000 }, rule: "standard" });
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
