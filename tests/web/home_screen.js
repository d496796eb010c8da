// The site as an app on a phone's home screen. pages_test.js runs these.

/** @import { Page } from "playwright-core" */
/** @import { Server } from "./server.js" */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { Visitor, launchOptions, noteClicks, phone, scenario } from "./browser.js";
import { eventually } from "./server.js";

/** An address that a browser trusts as it does HTTPS. @param {Server} server */
const trusted = (server) => `http://127.0.0.1:${server.port}`;

/** @param {Server} server */
const manifestOf = async (server) => (await fetch(`${trusted(server)}/manifest.webmanifest`)).json();

/** Runs in the page, and shows there how many of the browser's own locks it holds. */
function countWakeLocks() {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  /** @param {number} change */
  const count = (change) => {
    const { dataset } = document.documentElement;
    dataset.locks = String(Number(dataset.locks ?? 0) + change);
  };
  navigator.wakeLock.request = async (type) => {
    const lock = await request(type);
    count(1);
    lock.addEventListener("release", () => count(-1));
    return lock;
  };
}

/** @param {Page} page @param {number} count */
const holdsLocks = (page, count) =>
  eventually(async () => assert.equal(Number(await page.locator("html").getAttribute("data-locks")), count));

/** @param {Page} page @param {boolean} value */
const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

export function homeScreenScenarios() {
  scenario(
    "Chromium would install the site under the club's name, and the app has its own Back",
    async (server) => {
      // Chromium installs nothing from the private windows in which the other tests run.
      const options = launchOptions([`--app=${trusted(server)}/`]);
      const profile = await chromium.launchPersistentContext("", { ...options, ignoreDefaultArgs: ["about:blank"] });
      try {
        const app = new Visitor(profile.pages()[0]);
        await noteClicks(profile);
        await app.page.goto(trusted(server));
        const tools = await profile.newCDPSession(app.page);
        assert.deepEqual(await tools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
        const { errors, data = "" } = await tools.send("Page.getAppManifest");
        const { name, icons } = JSON.parse(data);
        assert.deepEqual([errors, name], [[], 'The "Five" 棋社']);

        const apple = await app.page.locator("link[rel=apple-touch-icon]").getAttribute("href");
        for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
          const response = await fetch(trusted(server) + src);
          const png = Buffer.from(await response.arrayBuffer());
          const served = [response.headers.get("content-type"), `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`];
          assert.deepEqual(served, ["image/png", sizes]);
        }

        await app.follow("Leaderboard");
        await app.press("Back");
        await app.sees("No room is open.");
        assert.equal(await app.page.getByRole("button", { name: "Back" }).count(), 0);
      } finally {
        await profile.close();
      }

      const ada = await server.player("ada");
      server.admin("role", "ada", "moderator");
      await eventually(() => ada.ask("set_about", { name: "Friday club" }));
      assert.equal((await manifestOf(server)).name, "Friday club");
    },
    { flags: ["--server-name", 'The "Five" 棋社', "--public-url", "https://club.example"] },
  );

  scenario(
    "a locked club's manifest keeps its name from strangers",
    async (server) => assert.equal((await manifestOf(server)).short_name, "Gobang"),
    { flags: ["--server-name", "Secret", "--password", "sesame-open"] },
  );

  scenario("the screen stays awake for a live game's players and for the projector", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    await ada.ask("create", { turn_ms: 86_400_000 });
    await me.ask("join", { room: ada.room });
    const bea = await visitor({ baseURL: trusted(server) });
    const { page } = bea;
    await page.addInitScript(countWakeLocks);
    await bea.arriveAs(me.token, `/r/${ada.room}`);
    await ada.moveAfter(0, "h8");
    await page.waitForFunction(() => document.title.includes("Your turn") && document.querySelector(".bar"));
    await bea.play("a1");
    assert.equal(await page.locator("html").getAttribute("data-locks"), null, "a slow game takes no lock");

    await ada.ask("create");
    await page.goto(`/r/${ada.room}`);
    await bea.press("Take the free seat");
    await holdsLocks(page, 1);
    await setHidden(page, true);
    await holdsLocks(page, 0);
    await setHidden(page, false);
    await holdsLocks(page, 1);
    await ada.ask("resign");
    await holdsLocks(page, 0);

    const { tournament } = await ada.ask("tournament_create", { name: "Cup", system: "swiss", rounds: 3 });
    await page.goto(`/t/${tournament.id}?view=projector`);
    await holdsLocks(page, 1);
    await bea.follow("Close");
    await holdsLocks(page, 0);
  });

  scenario("a game keeps clear of the notch, and goes on when a wake lock is refused", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor({ ...phone, baseURL: trusted(server), permissions: [] });
    await bea.sitDown(ada.room);
    const refusal = await bea.page.evaluate(() => navigator.wakeLock.request().catch(({ name }) => name));
    assert.equal(refusal, "NotAllowedError");
    const tools = await bea.page.context().newCDPSession(bea.page);
    for (const { width, height, ...insets } of [
      { width: 375, height: 640, top: 44, right: 0, bottom: 34, left: 0 },
      { width: 740, height: 375, top: 0, right: 44, bottom: 21, left: 44 },
    ]) {
      await bea.page.setViewportSize({ width, height });
      await tools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await bea.seesTheWholeTable();
      const boxes = await bea.page
        .locator("nav, .board, .card, .prompt, .actions")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
      for (const { top, right, bottom, left } of boxes) {
        assert.ok(top >= insets.top && bottom <= height - insets.bottom, `${top} to ${bottom} of ${height}`);
        assert.ok(left >= insets.left && right <= width - insets.right, `${left} to ${right} of ${width}`);
      }
    }
  });
}
