/** @import { Locator } from "playwright-core" */
/** @import { Visitor } from "./browser.js" */
/** @import { Server, TcpPlayer } from "./server.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { phone, scenario, suite } from "./browser.js";
import { eventually } from "./server.js";

const smallPhone = { ...phone, viewport: { width: 320, height: 560 } };
const rudeText = "<img src=x>{}&amp;";

/** @param {Visitor} visitor @param {string} panel @param {string} column @param {string[]} expected */
const seesColumn = ({ page }, panel, column, expected) =>
  eventually(async () => assert.deepEqual(await page.locator(`${panel} td${column}`).allTextContents(), expected));

/** @param {Visitor} visitor @param {number} round @param {number} board */
const openBoard = (visitor, round, board) =>
  visitor.click(visitor.page.getByRole("button", { name: `Round ${round}, board ${board}:` }));

/** @param {Visitor} visitor @param {string} label @param {string} option */
const choose = ({ page }, label, option) =>
  page.locator("dialog[open]").getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });

/** At one stroke, where `fill` would type each line. @param {Locator} field @param {string} text */
const paste = (field, text) =>
  field.evaluate((element, value) => Object.assign(element, { value }).dispatchEvent(new Event("input")), text);

/** @param {Visitor} visitor */
const dialogCloses = ({ page }) => page.locator("dialog").waitFor({ state: "detached" });

/** Comes to their board, and gives up before a move, which is a forfeit. @param {TcpPlayer} player @param {string} room */
async function resignIn(player, room) {
  player.room = room;
  await player.waitFor(({ status }) => status === "playing");
  await player.ask("resign");
}

/** The room that a visitor is taken to. @param {Visitor} visitor @param {number} round */
async function isCalledTo({ page }, round) {
  await page.locator(".game").getByText(`Round ${round}, board`).waitFor();
  return page.url().split("/")[4];
}

/** @param {Server} server @param {object} plan */
async function holdTournament(server, plan) {
  const organiser = await server.player("org");
  const { id } = (await organiser.ask("tournament_create", { name: "Friday", ...plan })).tournament;
  return { organiser, id, about: { tournament: id } };
}

suite("tournaments", () => {
  scenario("a Swiss evening goes from one form to a place on a profile", async (server, visitor) => {
    const [org, ada, bea] = [await visitor(), await visitor(phone), await visitor()];
    await org.page.goto("/tournaments");
    await org.pressByKey("Hold a tournament");
    await org.enter("Your name", "org");
    await choose(org, "Clock", "No clock");
    await org.page.getByLabel("Rounds", { exact: true }).fill("2");
    await org.enter("Name", rudeText);
    await org.sees("Nobody has entered yet.");
    const path = new URL(await org.page.getByLabel("The tournament's link").inputValue()).pathname;
    const about = { tournament: path.split("/")[2] };

    await ada.page.goto("/");
    await ada.click(ada.page.getByRole("link", { name: rudeText }));
    await ada.press("Join the tournament");
    await ada.enter("Your name", "ada");
    await ada.sees("You are entered.");
    const [cy, dan] = [await server.player("cy"), await server.player("dan")];
    await cy.ask("tournament_join", about);
    await bea.losesNextReplyWith('"name":"bea","player"');
    await bea.arriveAs((await server.player("bea")).token, path);
    await bea.press("Join the tournament");
    await bea.sees("You are entered.");
    await bea.follow("Leaderboard");
    await dan.ask("tournament_join", about);

    const screen = await org.newTab();
    await screen.page.goto(`${path}?view=projector`);
    await screen.sees("Scan to join");
    await org.pressByKey("Begin round 1");
    await org.pressByKey("Begin");
    const room = await isCalledTo(ada, 1);
    assert.equal(await isCalledTo(bea, 1), room);
    await org.follow("Games as SGF");
    await org.sees("No game has been finished yet.");
    await ada.play("h8");
    await bea.page.reload();
    await bea.play("a1");
    await ada.seesOnBoard("h8 a1");
    await bea.press("Resign");
    await bea.press("Yes");
    await ada.sees("You win");
    await ada.page.locator(".bar").getByText("1 / 4").waitFor();
    await ada.seesTheWholeTableOnAnyScreen();
    await ada.page.setViewportSize(smallPhone.viewport);
    await ada.press("Tournament");
    await ada.sees("You won against bea");
    await ada.sees("1 game still to finish");

    await org.pressByKey("Announce");
    await org.enter("Announcement", `Tea ${rudeText}`);
    for (const reader of [ada, bea, screen]) await reader.sees(`Tea ${rudeText}`);
    await openBoard(org, 1, 2);
    await org.click(org.page.getByText("Forfeit", { exact: true }));
    await org.click(org.page.getByRole("button", { name: "dan did not come" }));
    await org.pressByKey("Begin round 2");
    await resignIn(cy, await isCalledTo(ada, 2));
    await resignIn(dan, await isCalledTo(bea, 2));

    await ada.sees("You won by forfeit against cy");
    await ada.sees("Your place: 1 of 4 · Points: 2");
    await ada.sees("The sum of the opponents' scores.");
    await ada.fitsTheScreen();
    await screen.sees("Winners");
    await seesColumn(screen, ".ranking", ".points", ["2", "1", "1", "0"]);
    const [download] = await Promise.all([org.page.waitForEvent("download"), org.follow("Games as SGF")]);
    assert.match(readFileSync(await download.path(), "utf8"), /PB\[ada\]/);
    await ada.follow("ada");
    await ada.page.getByRole("row", { name: `${rudeText} 1 / 4` }).waitFor();
  });

  scenario("an evening over the board is run from a small phone", async (server, visitor) => {
    const { organiser, id } = await holdTournament(server, { system: "swiss", over_the_board: true, rounds: 2 });
    const org = await visitor(smallPhone);
    await org.losesNextReplyWith('"name":"Dan"');
    await org.arriveAs(organiser.token, `/t/${id}`);
    await org.pressByKey("Add players");
    const list = org.page.getByLabel("Entrants");
    await list.fill("Ada,York,1900");
    await org.sees("Line 1: is “Ada” or “York” the name?");
    await list.fill(`No.\tName\tElo\n1\tAda\t1900\n2\t小明\t1800\n\n3\t${rudeText}\t1700\n4\tDan\t1600`);
    await org.sees("4 players will be entered");
    await org.press("Add");
    await dialogCloses(org);

    await org.press("Draft it first");
    await seesColumn(org, ".pairings", ".who", ["Ada", rudeText, "Dan", "小明"]);
    await openBoard(org, 1, 1);
    await org.pressByKey("Swap them");
    await seesColumn(org, ".pairings", ".who", [rudeText, "Ada", "Dan", "小明"]);
    await org.pressByKey("Begin round 1");
    await org.pressByKey("Begin");
    for (const [board, result] of /** @type {const} */ ([
      [1, "½:½ Drawn"],
      [2, "1:0 Dan wins"],
      [1, "0:1 Ada wins"],
    ])) {
      await openBoard(org, 1, board);
      await org.press(result);
      await dialogCloses(org);
    }
    await seesColumn(org, ".pairings", ".result", ["0:1", "1:0"]);

    // With two away, only those who have met are left.
    await org.pressByKey("Manage Dan");
    await org.pressByKey("Sit out a round");
    await choose(org, "Dan", "Sits out, for half a point");
    await org.pressByKey("Save");
    await org.sees("Sits out round 2");
    await org.pressByKey("Manage 小明");
    await org.pressByKey("Withdraw 小明");
    await org.pressByKey("Withdraw 小明");
    await org.pressByKey("Begin round 2");
    await org.sees("Two may meet again.");
    await org.fitsTheScreen();
    await org.press("Allow");
    await openBoard(org, 2, 1);
    await org.press("1:0 Ada wins");
    await seesColumn(org, ".standings", ".points", ["2", "1½", "0", "0"]);
    await org.fitsTheScreen();

    await org.follow("Crosstable");
    await seesColumn(org, ".sheet tr:nth-child(2)", ".games", ["4●1", "½"]);
    await org.fitsTheScreen();
    await org.page.emulateMedia({ media: "print" });
    await org.page.getByRole("banner").waitFor({ state: "hidden" });
  });

  scenario("a call to a board takes nobody from another game or from the projector", async (server, visitor) => {
    const { organiser, id, about } = await holdTournament(server, { system: "knockout" });
    const [ada, bea] = [await server.player("ada"), await server.player("bea")];
    for (const player of [ada, bea]) await player.ask("tournament_join", about);
    await ada.ask("create");
    await organiser.ask("join", { room: ada.room });
    const [player, screen] = [await visitor(), await visitor()];
    await player.arriveAs(ada.token, `/r/${ada.room}`);
    await player.sees("Your turn");
    await screen.page.clock.install();
    await screen.arriveAs(bea.token, `/t/${id}?view=projector`);
    await screen.sees("Entrants");

    const [{ room }] = (await organiser.ask("tournament_round", about)).tournament.rounds[0].pairings;
    await player.sees("Your board is ready");
    await screen.sees("Pairings");
    assert.ok(player.page.url().endsWith(ada.room));
    assert.equal((await organiser.ask("watch", { room })).state.status, "waiting");
    await player.follow(/Your board is ready/);
    await player.sees("Waiting for bea to come");

    await bea.ask("join", { room });
    await eventually(async () => {
      await screen.page.clock.fastForward(10_000);
      assert.equal(await screen.page.locator(".wall .small-board").count(), 1);
    });
    await organiser.ask("tournament_result", { ...about, round: 1, board: 1, result: "1-0" });
    await player.page.locator(".bracket .beaten").waitFor();
  });

  scenario(
    "a list too long for one request is entered, and a table too long for one reply is whole",
    async (server, visitor) => {
      const { organiser, id } = await holdTournament(server, { system: "swiss", over_the_board: true });
      const names = Array.from({ length: 500 }, (_, index) => `${"棋".repeat(36)}#${index}`);
      const org = await visitor();
      await org.page.goto(`/t/${id}#ticket=${(await organiser.ask("ticket")).ticket}`);
      await org.pressByKey("Add players");
      await paste(org.page.getByLabel("Entrants"), names.map((name) => `${name}\t1500`).join("\n"));
      await org.press("Add");
      await dialogCloses(org);
      await org.page.reload();
      await org.sees("1 / 17");
      await org.page.locator(".standings").getByLabel("Find a player").fill("#499");
      await seesColumn(org, ".standings", ".who bdi", [names[499]]);
    },
  );
});
