import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { viewOf } from "../../client/web/room/view.js";
import { setLanguage } from "../../client/web/text/translate.js";
import { Server } from "./server.js";
import { linesOf } from "./view_lines.js";

test("the view passes the fixtures, with the phrases that a server gives a browser", async (t) => {
  const server = new Server([]);
  t.after(() => server.discard());
  await server.start();
  const fetchFrom = fetch;
  t.mock.method(globalThis, "fetch", (/** @type {string} */ path) =>
    fetchFrom(`http://127.0.0.1:${server.port}${path}`),
  );
  // All that the translations need of a browser.
  Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
  Object.defineProperty(globalThis, "document", { value: { documentElement: {} } });

  for (const language of ["en", "zh"]) {
    await setLanguage(language);
    for (const file of ["openings", "tables", "tournaments"]) {
      const { state, cases } = JSON.parse(readFileSync(new URL(`../view/${file}.json`, import.meta.url), "utf8"));
      assert.ok(cases.length > 0);
      for (const each of cases) {
        const age = { clockMs: 0, seatsMs: 0, nowMs: 0, ...each.age };
        const lines = linesOf(viewOf({ ...state, ...each.state }, { reach: "online", ...each.viewer }, age));
        const checked = Object.fromEntries(Object.keys(each[language]).map((part) => [part, lines[part]]));
        assert.deepEqual({ [each.story]: checked }, { [each.story]: each[language] });
      }
    }
  }
});
