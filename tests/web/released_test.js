// What browsers stored under each release, which every later version has to read as it is.

/** @import { Visitor } from "./browser.js" */
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { it } from "node:test";
import { scenario, suite } from "./browser.js";
import { eventually } from "./server.js";

const folder = new URL("released/", import.meta.url);

/** @param {string} path */
const sample = (path) => JSON.parse(readFileSync(new URL(path, folder), "utf8"));

/** Runs in the page. @param {{version: number, drafts: object, files: Record<string, string>}} studies */
const storeStudies = ({ version, drafts, files }) =>
  new Promise((resolve) => {
    const request = indexedDB.open("gobang.studies", version);
    request.onupgradeneeded = () => {
      const [draftStore, fileStore] = ["drafts", "files"].map((name) => request.result.createObjectStore(name));
      for (const [id, draft] of Object.entries(drafts)) draftStore.put(draft, id);
      for (const [id, text] of Object.entries(files)) fileStore.put(new TextEncoder().encode(text).buffer, id);
    };
    request.onsuccess = () => resolve(request.result.close());
  });

/** A page of the site's origin that runs none of its scripts. @param {Visitor} visitor */
async function goToBarePage({ page }) {
  await page.route("/bare", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }),
  );
  await page.goto("/bare");
}

suite("the third release's storage", () => {
  it("has every key of today's, in today's version", () => {
    const source = readFileSync(new URL("../../client/web/core/stored.js", import.meta.url), "utf8");
    const today = [...source.matchAll(/new Stored\("(.+?)", (\d+)/g)].map(([, key, version]) => `${key} ${version}`);
    const recorded = readdirSync(folder)
      .flatMap((release) => Object.entries(sample(`${release}/local-storage.json`)))
      .map(([key, text]) => `${key} ${JSON.parse(text).version}`);
    assert.notEqual(today.length, 0);
    for (const each of today) assert.ok(recorded.includes(each), `tests/web/released lacks ${each}`);
  });

  scenario("keeps the name, the progress and the choices", async (server, visitor) => {
    const stored = sample("3/local-storage.json");
    await server.player({ name: "ada", new_token: JSON.parse(stored["gobang.account"]).token });
    const ada = await visitor();
    await goToBarePage(ada);
    await ada.page.evaluate((items) => void Object.assign(localStorage, items), stored);
    await ada.page.goto("/learn");
    await ada.isSignedInAs("ada");
    await ada.sees("Puzzle rating 646 · 0 of 1 solved");
    await ada.sees(/^1 of \d+ done/);
    assert.equal(await ada.page.getByLabel("Rule").inputValue(), "renju");

    await ada.page.goto("/");
    await ada.press("Play the computer");
    assert.equal(await ada.page.getByLabel("Level").inputValue(), "2");
    await ada.press("Start");
    await eventually(async () => assert.ok(await ada.page.getByLabel("Show threats").isChecked()));
  });

  scenario("brings the name back from the cookie alone", async (server, visitor) => {
    const [cookie] = sample("3/cookies.json");
    await server.player({ name: "ada", new_token: cookie.value });
    const ada = await visitor();
    await ada.page.context().addCookies([{ ...cookie, path: cookie.path.replace(/\d+$/, server.port), expires: -1 }]);
    await ada.page.goto("/");
    await ada.isSignedInAs("ada");
  });

  scenario("opens the unsaved study at its tab, with its edits and its other game", async (_server, visitor) => {
    const ada = await visitor();
    const { page } = ada;
    await goToBarePage(ada);
    await page.evaluate(storeStudies, sample("3/studies.json"));
    await page.evaluate((items) => void Object.assign(sessionStorage, items), sample("3/session-storage.json"));
    await page.goto("/study");
    await page.getByLabel("Comment", { exact: true }).waitFor();
    await ada.pressByKey("File");
    await ada.follow(/^club\.sgf/);
    await ada.sees("Move 3: j10");
    await page.keyboard.press("Control+s");
    const [file] = await Promise.all([page.waitForEvent("download"), ada.pressByKey("Save")]);
    const saved = readFileSync(await file.path(), "utf8");
    assert.match(saved, /PB\[Ada\][^]*;B\[hh\];W\[hg\];B\[jf\]LB\[cm:A\]C\[sharp\]\)[^]*PB\[Bob\][^]*;B\[cc\]\)/);
  });
});
