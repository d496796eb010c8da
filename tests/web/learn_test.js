// Lessons, puzzles, hints and the player's own missed wins.

/** @import { Visitor } from "./browser.js" */
import { scenario, smallPhone, suite } from "./browser.js";
import { missedWin } from "./server.js";

/** @param {Visitor} visitor @param {string | RegExp} name */
const followByKey = ({ page }, name) => page.getByRole("link", { name, exact: true }).first().press("Enter");

/** @param {Visitor} visitor @param {string} point */
async function picks(visitor, point) {
  await visitor.page.locator(".board.playable").waitFor();
  await visitor.enter("Type a point, such as h8", point);
}

suite("learning", () => {
  scenario("a visitor takes a lesson from Help, and keeps it under a new name", async (_server, visitor) => {
    const ada = await visitor(smallPhone);
    await ada.losesNextReplyWith('"verdict":"loses"');
    await ada.page.goto("/learn?tab=help");
    await followByKey(ada, "Four");
    await ada.sees("The marked stones are a four");
    await ada.tap("a1");
    await ada.tap("a1");
    await ada.sees("That loses");
    await ada.page.locator('.stone.black[data-point="k8"]').waitFor();
    await ada.seesTheWholeTableOnAnyScreen();
    await ada.pressByKey("Try again");
    for (const point of ["k8", "h8", "j8"]) {
      await picks(ada, point);
      await followByKey(ada, "Continue");
    }
    await picks(ada, "h12");
    await ada.sees("Solved");

    await followByKey(ada, "Lessons");
    await ada.sees(/^1 of \d+ done/);
    await ada.signIn("ada");
    await ada.page.getByText("Your progress is kept in this browser.").waitFor({ state: "hidden" });
    const elsewhere = await visitor({ locale: "zh-CN" });
    await elsewhere.arriveAs(await ada.token(), "/learn");
    await elsewhere.sees("已完成 1 课");
  });

  scenario("a puzzle that is given up costs rating, and the next is another", async (_server, visitor) => {
    const ada = await visitor(smallPhone);
    await ada.page.goto("/");
    await followByKey(ada, "Puzzles");
    await ada.pressByKey("Show the solution");
    await ada.sees(/Puzzle rating \d+ \(−\d+\)/);
    const first = ada.page.url();
    await followByKey(ada, "Next puzzle");
    await ada.page.waitForURL((url) => url.href !== first && !url.search.includes("next"));
  });

  scenario("a hint explains, and a missed win comes back as a puzzle", async (server, visitor) => {
    const cy = await server.player("cy");
    const start = "h8 g8 i8 a3 j8 a5 k8 a7".split(" ");
    const { state } = await cy.ask("create", { computer: 1, rated: false, start });
    const ada = await visitor(smallPhone);
    await ada.arriveAs(cy.token, `/r/${state.room}`);
    await ada.page.getByLabel("Show threats").press("Space");
    await ada.sees("Black has a four.");
    await ada.pressByKey("Hint");
    await ada.sees("l8: Makes five.");
    await ada.seesOnBoard("l8", ".best");
    await ada.seesOnBoard("h8 i8 j8 k8", ".why");
    await ada.page.evaluate(() => scrollTo(0, 0));
    await ada.seesTheWholeTable();

    const bo = await server.player("bo");
    await cy.ask("create", { rated: false });
    await bo.ask("join", { room: cy.room });
    await ada.page.goto(`/r/${cy.room}`);
    for (const [ply, at] of missedWin.entries()) await (ply % 2 ? bo : cy).ask("move", { at });
    await followByKey(ada, "You had a win at move 11: find it");
    await ada.seesOnBoard("h8 i8 j8 k8 o15", ".stone.black");
    await followByKey(ada, "Puzzles");
    await followByKey(ada, "You had a win at move 11: find it");
    await picks(ada, "o1");
    await ada.pressByKey("Try again");
    await picks(ada, "l8");
    await ada.sees("Solved");
    await followByKey(ada, "Lessons and puzzles");
    await ada.sees("1 missed win comes back on a later day.");
  });
});
