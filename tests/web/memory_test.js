// Nothing that the user had is dropped by Settings, a reload, Back, or a break in the connection.

/** @import { Visitor } from "./browser.js" */
import assert from "node:assert/strict";
import { scenario, suite } from "./browser.js";
import { playWholeGame } from "./server.js";

/** @param {Visitor} visitor @param {() => Promise<unknown>} check */
async function outlastsEverything(visitor, check) {
  await check();
  const shown = await visitor.page.locator("main > *").elementHandle();
  await visitor.press("Settings");
  await visitor.press("Save");
  await shown?.waitForElementState("hidden");
  await check();
  await visitor.page.reload();
  await check();
  await visitor.follow("Leaderboard");
  await visitor.sees("All rules");
  await visitor.page.goBack();
  await check();
}

suite("keeping what the user had", () => {
  scenario("the chat, a draft and the marked fifth stones", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create", { rule: "renju", opening: "rif", color: "white" });
    const bea = await visitor();
    await bea.sitDown(ada.room);
    await bea.play("h8 h9 i10");
    await ada.waitFor(({ expect }) => expect?.step === "choose");
    await ada.ask("choose", { option: "white" });
    await ada.ask("move", { at: "g8" });
    await bea.sees("Propose (0 of 2)");
    await bea.play("k6");
    await ada.ask("chat", { text: "good luck" });
    const field = bea.page.getByLabel("Say something kind");
    await field.fill("you t");
    await outlastsEverything(bea, async () => {
      await bea.seesOnBoard("k6", ".tentative");
      await bea.sees("ada good luck");
      assert.equal(await field.inputValue(), "you t");
    });
  });

  scenario("the page of a list, and the place in a replay", async (server, visitor) => {
    const [ada, cy] = [await server.player("ada"), await server.player("cy")];
    await playWholeGame(ada, cy, { rule: "caro" });
    for (let game = 0; game < 10; ++game) await playWholeGame(ada, cy);
    const bea = await visitor();
    await bea.page.goto("/");
    await bea.page.getByRole("button", { name: "Next" }).waitFor();
    await playWholeGame(ada, cy);
    await bea.press("Next");
    await outlastsEverything(bea, async () => {
      await bea.page.getByRole("cell", { name: "15×15 · Caro" }).waitFor();
      assert.equal(await bea.page.getByRole("link", { name: "Black wins" }).count(), 1, "a new game shifts no page");
    });
    await bea.follow("Black wins");
    await bea.press("4 a3");
    await outlastsEverything(bea, () => bea.sees("Move 4 of 9"));
  });

  scenario("what either side says during a drop arrives once", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor();
    const sockets = await bea.tapWires();
    await bea.sitDown(ada.room);
    sockets[0].onMessage(() => {});
    await bea.enter("Say something kind", "heard, but not answered");
    await ada.waitFor(() => ada.chat.length === 1);
    await ada.ask("chat", { text: "still there?" });
    await bea.enter("Say something kind", "held back");
    await bea.sees("bea held back · not sent yet");
    await sockets[0].close();
    await ada.waitFor(() => ada.chat.includes("held back"));
    await bea.page.getByText("bea held back", { exact: true }).waitFor();
    const said = ["bea heard, but not answered", "ada still there?", "bea held back"];
    assert.deepEqual(await bea.page.locator(".lines p").allTextContents(), said);
    assert.equal(ada.chat.length, said.length);
  });

  scenario(
    "a page whose code could not be fetched can be tried again",
    async (_server, visitor) => {
      const bea = await visitor();
      await bea.page.route("**/leaderboard.js", (route) => route.abort(), { times: 1 });
      await bea.page.goto("/");
      await bea.follow("Leaderboard");
      await bea.sees("This page could not be loaded.");
      await bea.press("Try again");
      await bea.sees("Fastest wins");
    },
    { expectedError: /net::ERR_FAILED/ },
  );
});
