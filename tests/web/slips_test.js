// A double tap, a late tap or a wrong move costs nothing that cannot be had back.

import assert from "node:assert/strict";
import { phone, scenario, smallPhone, suite, viewports } from "./browser.js";
import { Finger } from "./finger.js";
import { playWholeGame } from "./server.js";

suite("forgiving a slip", () => {
  scenario("double taps on Rematch, Withdraw, Decline and Accept each do one thing", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    await playWholeGame(ada, me);
    const bea = await visitor(smallPhone);
    await bea.arriveAs(me.token, `/r/${ada.room}`);
    const finger = await Finger.of(bea);
    const named = (/** @type {string} */ name) => bea.page.getByRole("button", { name, exact: true, disabled: false });
    /** @param {string} name @param {string} next */
    async function doubleTap(name, next) {
      const { seq } = await ada.waitFor(() => true);
      await finger.doubleTap(named(name), () => named(next).waitFor());
      return (await ada.waitFor(() => true)).seq - seq;
    }
    assert.equal(await doubleTap("Rematch", "Withdraw"), 1);
    assert.equal(await doubleTap("Withdraw", "Rematch"), 1);
    await ada.ask("offer", { kind: "rematch" });
    await doubleTap("Accept", "Draw");
    await ada.ask("offer", { kind: "draw" });
    assert.equal(await doubleTap("Decline", "Draw"), 1);
  });

  scenario("a button that appears under a falling finger ignores it", async (server, visitor) => {
    const ada = await server.player("ada");
    await ada.ask("create");
    const bea = await visitor(smallPhone);
    await bea.sitDown(ada.room);
    const fellAt = Date.now();
    await ada.ask("offer", { kind: "draw" });
    await (await Finger.of(bea)).tapAt(bea.page.getByRole("button", { name: "Accept" }), fellAt);
    await bea.press("Decline");
    await ada.waitFor(({ offer, status }) => !offer && status === "playing");
  });

  scenario("a preview, a foul and an offer move neither the board nor a button", async (server, visitor) => {
    const [ada, me] = [await server.player("ada"), await server.player("bea")];
    const bea = await visitor(phone);
    const places = () =>
      bea.page
        .locator(".board, .actions button")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const viewport of viewports) {
      await ada.ask("create", { rule: "renju", color: "white", start: "h8 a1 i8 a3 j9 a5 j10 a7".split(" ") });
      await me.ask("join", { room: ada.room });
      await bea.page.setViewportSize(viewport);
      await bea.arriveAs(me.token, `/r/${ada.room}`);
      await bea.sees("Your turn");
      const before = await places();
      await bea.tap("c3");
      await bea.sees("Tap c3 again");
      assert.deepEqual(await places(), before);
      await bea.tap("j8");
      await bea.sees("two open threes");
      await bea.seesTheWholeTable();
      assert.deepEqual(await places(), before);
      await ada.ask("offer", { kind: "draw" });
      await bea.sees("ada offers a draw.");
      assert.deepEqual(await places(), before);
      await me.ask("resign");
    }
  });

  scenario(
    "against the computer a restart asks, an undo is granted, and a win offers a level more",
    async (server, visitor) => {
      const me = await server.player("bea");
      await me.ask("create", { computer: 1, color: "black", start: "h8 a1 i8 a3 j8 a5 k8 a7".split(" ") });
      const bea = await visitor();
      await bea.arriveAs(me.token, `/r/${me.room}`);
      await bea.press("Restart");
      await bea.sees("Start again?");
      await bea.press("No");
      await bea.press("Draw");
      await bea.sees("Your offer was declined.");
      await bea.play("l8");
      await bea.sees("You win");
      await bea.press("Undo");
      await bea.play("g8");
      await bea.press("Try level 2");
      await bea.sees("Computer 2");
      await bea.follow("Gobang");
      await bea.press("Play the computer");
      assert.equal(await bea.page.getByLabel("Level").inputValue(), "2");
    },
  );

  scenario("against the computer the losing move is taken back", async (server, visitor) => {
    const me = await server.player("bea");
    await me.ask("create", { computer: 5, color: "black", start: "h8 a1 j8 a2 l8 a3 n8 a4".split(" ") });
    const bea = await visitor();
    await bea.arriveAs(me.token, `/r/${me.room}`);
    await bea.play("o15");
    await bea.sees("You lose");
    await bea.press("Undo");
    await bea.play("a5");
    await me.waitFor(({ moves, result }) => moves[8] === "a5" && !result);
  });

  scenario("a first game is at level 1, with any clock", async (_server, visitor) => {
    const bea = await visitor(smallPhone);
    await bea.page.goto("/");
    await bea.press("Play the computer");
    await bea.enter("Your name", "bea");
    await bea.page.getByLabel("Clock").selectOption("other");
    await bea.enter("Minutes", "500");
    await bea.page.getByRole("alert").getByText("A clock starts with 1 second to 3 hours").waitFor();
    await bea.enter("Minutes", "15");
    await bea.sees("15+5");
    await bea.sees("Computer 1");
  });
});
