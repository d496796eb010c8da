/** @import { Visitor } from "./browser.js" */
/** @import { TcpPlayer } from "./server.js" */
import assert from "node:assert/strict";
import { phone, scenario, suite } from "./browser.js";
import { eventually, playWholeGame } from "./server.js";

const dayMs = 86_400_000;
const narrowPhone = { ...phone, viewport: { width: 320, height: 568 } };

/** A slow game in which `me` is to move, and is not in the room. @param {TcpPlayer} me @param {TcpPlayer} rival */
async function slowGame(me, rival, days = 1) {
  await rival.ask("create", { turn_ms: days * dayMs, color: "white" });
  await me.ask("join", { room: rival.room });
  await me.ask("leave");
}

/** @param {Visitor} visitor @param {RegExp} title */
const hasTitle = ({ page }, title) => eventually(async () => assert.match(await page.title(), title));

/** Stands in for the system's notifications, which a test cannot see, in a window that lacks the focus. */
function recordNotifications() {
  document.hasFocus = () => false;
  const log = (/** @type {string} */ line) => (sessionStorage.told = `${sessionStorage.told ?? ""}${line};`);
  class Notification {
    static permission = "default";
    static requestPermission() {
      Notification.permission = "granted";
      log("asked");
    }
    /** @param {string} text */
    constructor(text) {
      log(text);
    }
  }
  Object.assign(window, { Notification });
}

suite("the front page", () => {
  scenario("an empty lobby invites, and one press finds a game", async (server, visitor) => {
    const bea = await visitor(narrowPhone);
    await bea.page.goto("/");
    assert.equal(await bea.page.getByLabel("The club's link").inputValue(), bea.page.url());
    const code = bea.page.getByRole("img", { name: "QR code" });
    assert.equal(await code.getAttribute("src"), `/qr.svg?text=${encodeURIComponent(bea.page.url())}`);
    await code.evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
    await bea.sees("Warm up against the computer");
    await bea.fitsTheScreen();

    const ada = await server.player("ada");
    await ada.ask("quick_match", { clock: { initial_ms: 300_000, increment_ms: 3000 } });
    await bea.press("5+3 Play now");
    await bea.enter("Your name", "bea");
    await bea.page.waitForURL(`/r/${ada.room}`);
    await bea.sees(/, you/);
  });

  scenario("two presses while a dialog's code is on its way open one dialog", async (_server, visitor) => {
    const bea = await visitor();
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(null)));
    await bea.page.route("**/forms/setup.js", (route) => released.then(() => route.fallback()));
    await bea.page.goto("/");
    for (const name of ["Quick match", "Create a room"]) await bea.press(name);
    release();
    await bea.enter("Your name", "bea");
    await bea.page.getByRole("dialog", { name: "Create a room" }).waitFor();
    assert.equal(await bea.page.getByRole("dialog").count(), 1);
  });

  scenario("it has the club's words, its best players and its boards, live", async (server, visitor) => {
    const [mod, ada] = [await server.moderator(), await server.player("W".repeat(20))];
    await playWholeGame(mod, ada);
    const bea = await visitor(narrowPhone);
    await bea.page.goto("/");
    await bea.page.locator(".leader", { hasText: "1mod" }).waitFor();
    await mod.ask("set_about", { name: "<b>Riverside</b>", welcome: "We meet on Thursdays." });
    await bea.page.getByRole("heading", { name: "<b>Riverside</b>" }).waitFor();
    await bea.sees("We meet on Thursdays.");
    await hasTitle(bea, /Riverside/);

    await mod.ask("create");
    await ada.ask("join", { room: mod.room });
    await mod.ask("move", { at: "a15" });
    await bea.page.locator('.featured .blacks[d="M0 0h0"]').waitFor({ state: "attached" });
    await bea.page.locator(".person", { hasText: "modPlayingWatch" }).waitFor();
    await bea.fitsTheScreen();
    await bea.follow(/^Watch the best game/);
    await bea.seesOnBoard("a15");
  });

  scenario("a row stays under the mouse, and keeps the focus, while others come and go", async (server, visitor) => {
    const [ada, cy] = [await server.player("ada"), await server.player("cy")];
    for (const host of [ada, cy]) await host.ask("create");
    const { page } = await visitor();
    await page.goto("/");
    const row = page.locator("a.room", { hasText: "ada" });
    await row.hover();
    await row.focus();
    const place = await row.boundingBox();
    await cy.ask("leave");
    await page.locator(".room.gone", { hasText: "cy" }).waitFor();
    for (const name of ["dan", "eve"]) await (await server.player(name)).ask("create");
    await page.locator("a.room", { hasText: "eve" }).waitFor();
    assert.deepEqual(await row.boundingBox(), place);
    assert.ok(await row.evaluate((link) => link === document.activeElement));
    await row.blur();
    await page.mouse.move(0, 0);
    await page.locator(".room.gone").waitFor({ state: "detached" });
  });

  scenario("the chat keeps its lines, a name leads to a report, and a mute shows", async (server, visitor) => {
    const [mod, ada] = [await server.moderator(), await server.player("ada")];
    await ada.ask("lobby_chat", { text: "<i>rude</i>" });
    const bea = await visitor();
    await bea.page.goto("/");
    await bea.sees("ada <i>rude</i>");
    await bea.enter("Say hello to the club", "你好");
    await bea.enter("Your name", "bea");
    await eventually(async () => assert.equal((await ada.ask("club")).chat.at(-1)?.text, "你好"));

    await bea.click(bea.page.getByRole("log").getByRole("button", { name: "ada" }));
    await bea.press("Report");
    await bea.enter("Reason", "rude");
    await bea.sees("Your report has gone");
    assert.equal((await mod.ask("reports")).reports[0].accused.name, "ada");
    await mod.ask("moderate", { action: "ban", player: "ada", reason: "rude" });
    await bea.page.getByText("<i>rude</i>").waitFor({ state: "detached" });
    await mod.ask("moderate", { action: "mute", player: "bea", reason: "loud" });
    await bea.sees("A moderator has muted you.");
    assert.ok(await bea.page.getByLabel("Say hello to the club").isDisabled());
  });

  scenario("an announcement and a pending name show on every page", async (server, visitor) => {
    const mod = await server.moderator();
    await mod.ask("set_about", { announcement: "The cup starts at two. ".repeat(12), approves_names: true });
    await mod.ask("create");
    const bea = await visitor(phone);
    await bea.page.goto(`/r/${mod.room}`);
    await bea.sees("Announcement: The cup");
    await bea.signIn("bea");
    await bea.sees("Your name is waiting for a moderator's approval.");
    await bea.seesTheWholeTable();
    await mod.ask("moderate", { action: "approve", player: "bea" });
    await bea.sees("A moderator has approved your name.");
    await bea.seesTheWholeTableOnAnyScreen();
    await bea.press("Dismiss");
    await bea.page.locator(".notices").waitFor({ state: "hidden" });
    await mod.ask("set_about", { announcement: "It has begun." });
    await bea.sees("Announcement: It has begun.");
  });
});

suite("challenges and slow games", () => {
  scenario("a challenge reaches any page, and is declined, put off or accepted", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    await ada.ask("create", { opponent: "bea", rule: "renju", turn_ms: 3 * dayMs });
    const bea = await visitor(narrowPhone);
    await bea.arriveAs(me.token, "/leaderboard");
    await bea.sees("15×15 · Renju · 3 days a move · Rated");
    await bea.sees(/^You have White · Open until \w{3} \d+, /);
    await hasTitle(bea, /^\(1\) Challenge · ada/);
    await bea.press("Decline");
    await hasTitle(bea, /^Leaderboard/);

    await ada.ask("create", { opponent: "bea" });
    await bea.press("Later");
    await bea.follow("Challenge ada");
    await bea.page.getByRole("button", { name: "Accept" }).waitFor();
    await bea.press("Decline");
    await bea.page.waitForURL("/");

    await ada.ask("create", { opponent: "bea" });
    await bea.press("Accept");
    await bea.sees("White, you");
    await bea.page.locator(".bar").waitFor({ state: "hidden" });
    await bea.press("ada");
    await bea.press("Block");
    await eventually(async () => assert.equal((await me.ask("blocked")).players[0]?.name, "ada"));
  });

  scenario("a challenge goes by name or from the list, and waits without its sender", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    const bea = await visitor(phone);
    const roomOnScreen = () => bea.page.url().split("/").at(-1);
    await bea.arriveAs(me.token, "/");
    await bea.isSignedInAs("bea");
    await bea.press("Challenge a player");
    await bea.enter("Name", "nobody");
    await bea.sees("There is no such player.");
    await bea.page.getByLabel("Clock").selectOption("14 days a move");
    await bea.enter("Name", "ADA");
    await bea.sees("Waiting for ada");
    const slow = roomOnScreen();
    await bea.seesTheWholeTableOnAnyScreen();
    await bea.press("QR code");
    assert.match(String(await bea.page.getByRole("img", { name: "QR code" }).getAttribute("src")), RegExp(`${slow}$`));
    await bea.press("Close");

    await bea.follow("Gobang");
    await bea.press("Challenge ada");
    await bea.page.getByLabel("Clock").selectOption("5+3");
    await bea.press("Challenge");
    await bea.sees("Waiting for ada");
    await ada.ask("decline", { room: roomOnScreen() });
    await bea.sees("ada declined the challenge.");
    const { state } = await ada.ask("join", { room: slow });
    assert.deepEqual([state.turn_ms, state.black?.online], [14 * dayMs, false]);
    await bea.follow("Your turn ada · 14 days left");
    await bea.play("h8");
    await ada.waitFor(({ moves }) => moves.length === 1);
  });

  scenario("one turn leads to the next by deadline, and an end is told once", async (server, visitor) => {
    const me = await server.player("bea");
    const [ada, cy, dan] = [await server.player("ada"), await server.player("cy"), await server.player("dan")];
    await slowGame(me, ada, 5);
    await slowGame(me, cy, 2);
    await slowGame(me, dan);
    await me.ask("move", { room: dan.room, at: "h8" });
    await dan.ask("move", { at: "h9" });
    await dan.ask("resign");
    await server.kill();
    await server.start();

    const bea = await visitor(phone);
    await bea.arriveAs(me.token, "/");
    await hasTitle(bea, /^\(2\) Your turn · cy/);
    await bea.page.locator(".slow-game", { hasText: "You won against dan" }).waitFor();
    const { state } = await (await server.player("eve")).ask("watch", { room: ada.room });
    assert.equal(state.black?.online, false);
    await bea.click(bea.page.locator(".slow-game a").first());
    await bea.page.waitForURL(`/r/${cy.room}`);
    await bea.play("h8");
    await bea.follow("Next game");
    await bea.page.waitForURL(`/r/${ada.room}`);
    await bea.play("h8");
    await hasTitle(bea, /^White to play/);

    await bea.follow("Gobang");
    await bea.press("Dismiss");
    await bea.page.locator(".bar summary").waitFor({ state: "hidden" });
    await bea.page.reload();
    await eventually(async () => assert.equal(await bea.page.locator(".slow-game").count(), 2));
  });
});

suite("being told", () => {
  scenario("leave to notify is asked once a wait begins, and then used", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    const bea = await visitor();
    /** @param {RegExp} all */
    const wasTold = (all) =>
      eventually(async () => assert.match(await bea.page.evaluate(() => sessionStorage.told ?? ""), all));
    await bea.page.addInitScript(recordNotifications);
    await bea.arriveAs(me.token, "/");
    await bea.isSignedInAs("bea");
    await wasTold(/^$/);
    await bea.press("Create a room");
    await bea.page.getByLabel("Colour").selectOption("white");
    await bea.press("Start");
    await bea.sees("Waiting for an opponent");
    await wasTold(/^asked;$/);
    await ada.ask("join", { room: bea.page.url().split("/").at(-1) });
    await wasTold(/has begun\.;$/);
    await ada.ask("move", { at: "h8" });
    await wasTold(/begun\.;Your turn · ada;$/);
    await (await server.player("cy")).ask("create", { opponent: "bea" });
    await wasTold(/ada;Challenge · cy;$/);
  });

  scenario(
    "a game that ended while the page was offline is told",
    async (server, visitor) => {
      const [ada, me] = [await server.player("ada"), await server.player("bea")];
      await ada.ask("create");
      await me.ask("join", { room: ada.room });
      const bea = await visitor();
      await bea.arriveAs(me.token, "/leaderboard");
      await bea.sees("Their turn");
      await bea.page.context().setOffline(true);
      await bea.sees("Offline.");
      await ada.ask("resign");
      await bea.page.context().setOffline(false);
      await bea.sees(`Your game in room ${ada.room} has ended.`);
      await bea.page.locator(".bar").waitFor({ state: "hidden" });
    },
    { expectedError: /ERR_INTERNET_DISCONNECTED/ },
  );
});
