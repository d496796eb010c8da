/** @import { Visitor } from "./browser.js" */
import assert from "node:assert/strict";
import { phone, scenario, suite } from "./browser.js";
import { eventually, playWholeGame } from "./server.js";

const rudeName = "<img src=x>{}&amp;";
const rudeText = `<script>alert(1)</script>{0} ${"W".repeat(120)}`;

/** @param {Visitor} visitor @param {string} title */
async function take(visitor, title, reason = rudeText) {
  await visitor.press(title);
  await visitor.enter("Reason", reason);
}

/** @param {Visitor} visitor */
const dialogCloses = ({ page }) => page.locator("dialog").waitFor({ state: "detached" });

suite("moderating", () => {
  scenario("a report comes with its lines, and its measures go into the log", async (server, visitor) => {
    const [mod, ada, rude] = [await server.moderator(), await server.player("ada"), await server.player(rudeName)];
    const game = await playWholeGame(ada, rude);
    await rude.ask("chat", { text: `said ${rudeText}` });
    const me = await visitor({ ...phone, viewport: { width: 320, height: 560 } });
    await me.arriveAs(mod.token, "/leaderboard");
    await me.isSignedInAs("mod");
    await ada.ask("report", { player: rudeName, reason: `why ${rudeText}` });
    await me.follow("Moderate: 1 waiting");
    await me.sees(`said ${rudeText}`);
    await me.sees(`why ${rudeText}`);
    await me.fitsTheScreen();

    await take(me, "Mute", " ");
    await me.sees("Give a reason.");
    await me.enter("Reason", rudeText);
    await me.sees("Muted");
    await assert.rejects(rude.ask("chat", { text: "more" }), /muted/);
    await take(me, "Annul");
    await dialogCloses(me);
    assert.ok((await ada.ask("game", { game })).record.annulled);
    await me.press("Close the report");
    await me.press("Close the report");
    await me.sees("Closed · Reported by ada");
    await me.page.getByRole("link", { name: "Moderate", exact: true }).waitFor();

    await me.follow("Log");
    await me.sees("The operator");
    assert.deepEqual(await me.page.locator(".deed > :not(.note)").allTextContents(), [
      `Closed a report of ${rudeName}`,
      "Annulled a game",
      rudeText,
      `Muted ${rudeName}`,
      rudeText,
      "Made mod a moderator",
    ]);
    await me.fitsTheScreen();
  });

  scenario("a member is found, renamed once despite a lost reply, reset and banned", async (server, visitor) => {
    const mod = await server.moderator();
    await server.player(rudeName);
    const me = await visitor();
    let replyToLose = false;
    await me.page.routeWebSocket("/ws", (page) => {
      const wire = page.connectToServer();
      page.onMessage((message) => {
        replyToLose = String(message).includes('"rename"');
        wire.send(message);
      });
      wire.onMessage((message) =>
        replyToLose && String(message).includes('"ok"') ? page.close() : page.send(message),
      );
    });
    await me.arriveAs(mod.token, `/player?name=${encodeURIComponent(rudeName)}`);
    await me.click(me.page.getByRole("main").getByRole("link", { name: "Moderate" }));
    await take(me, "Rename");
    await dialogCloses(me);
    const { entries } = await mod.ask("moderation_log");
    assert.deepEqual(
      entries.map(({ action }) => action),
      ["rename", "role"],
    );
    const name = String(entries[0].name);

    await me.enter("Part of a name", "nobody");
    await me.sees("No member matches.");
    await me.enter("Part of a name", "player");
    await take(me, "Reset password");
    const password = await me.page.getByRole("textbox", { name: "New password" }).inputValue();
    await me.press("Copy");
    await me.sees("Copied");
    await me.press("Close");
    await me.press("Ban");
    await me.page.getByLabel("Reason").press("ControlOrMeta+v");
    assert.equal(await me.page.getByLabel("Reason").inputValue(), password);
    const credentials = { name, password };
    await server.player(credentials);
    await me.enter("Reason", "again");
    await me.page.getByRole("button", { name: "Unban" }).waitFor();
    await assert.rejects(server.player(credentials), /banned/);
  });

  scenario("the club's texts are never dropped, and new names wait", async (server, visitor) => {
    const mod = await server.moderator();
    const me = await visitor(phone);
    me.page.on("dialog", (question) => question.accept());
    await me.arriveAs(mod.token, "/moderate?tab=club");
    const welcome = `${rudeText}\n欢迎`;
    await me.page.getByLabel("Welcome text").fill(welcome);
    await me.click(me.page.getByLabel("New names wait for approval"));
    await me.follow("Log");
    await me.follow("Club");
    await me.page.reload();
    await me.sees("There are unsaved changes.");
    await mod.ask("set_about", { name: "Another's", welcome: "Another's" });
    await eventually(async () => assert.equal(await me.page.getByLabel("The club's name").inputValue(), "Another's"));
    await me.enter("Announcement", "x".repeat(301));
    await me.sees("Announcement · That is too long. The limit is 300 characters.");
    await me.enter("Announcement", "At eight");
    await me.sees(/^Saved$/);
    const { about } = await mod.ask("club", { follow: false });
    assert.deepEqual(about, { name: "Another's", welcome, announcement: "At eight", approves_names: true });
    assert.ok(await me.page.getByText("There are unsaved changes.").isHidden());

    await me.follow("Names");
    await me.sees("No name waits for approval.");
    await server.player(rudeName);
    await take(me, "Turn away");
    await me.sees("No name waits for approval.");
    const ada = await server.player("ada");
    await me.press("Approve");
    await me.press("Approve");
    await me.sees("No name waits for approval.");
    await ada.ask("create");
    await assert.rejects(ada.ask("profile", { player: rudeName }), /no_such_player/);
  });

  scenario("a replay offers to annul, and losing the role closes everything at once", async (server, visitor) => {
    const mod = await server.moderator();
    const game = await playWholeGame(await server.player("ada"), await server.player("cy"));
    const me = await visitor();
    await me.arriveAs(mod.token, `/g/${game}`);
    await take(me, "Annul");
    await me.sees("The game does not count");

    await me.page.goto("/moderate?tab=members&search=ada");
    await me.press("Ban");
    server.admin("role", "mod", "member");
    await me.sees("This page is for moderators.");
    await dialogCloses(me);
    assert.equal(await me.page.getByRole("link", { name: "Moderate" }).count(), 0);
  });

  scenario(
    "a ticket opens a locked server once, also when its reply is lost",
    async (server, visitor) => {
      const mod = await server.player("mod", "sesame");
      server.admin("role", "mod", "moderator");
      const link = `/moderate#ticket=${(await mod.ask("ticket")).ticket}`;
      const me = await visitor();
      await me.losesNextReplyWith('"token"');
      await me.page.goto(link);
      await me.sees("The connection broke");
      assert.equal(new URL(me.page.url()).hash, "");
      await me.press("Try again");
      await me.sees("Nobody has been reported.");

      const token = await me.token();
      await me.page.goto(`/moderate#ticket=${(await mod.ask("ticket")).ticket}`);
      await me.page.waitForFunction(() => JSON.parse(localStorage["gobang.account"]).to_revoke);
      await me.sees("Nobody has been reported.");
      assert.equal(await me.token(), token);

      const other = await visitor();
      await other.page.goto(link);
      await other.sees("This sign-in link has been used, or has expired.");
      await other.press("Continue");
      await other.sees("This server asks for its password.");
    },
    { flags: ["--password", "sesame"] },
  );

  scenario("a ticket asks before it sets a name aside, and that name returns", async (server, visitor) => {
    const [mod, bea] = [await server.moderator(), await server.player("bea")];
    const me = await visitor();
    const link = async () => `/moderate#ticket=${(await mod.ask("ticket")).ticket}`;
    await me.arriveAs(bea.token, await link());
    await me.sees("Sign in as mod?");
    await me.press("Cancel");
    await me.sees("This page is for moderators.");
    assert.equal(await me.token(), bea.token);

    await me.page.goto(await link());
    await me.sees("Sign in as mod?");
    await me.page.reload();
    await me.click(me.page.getByRole("main").getByRole("button", { name: "Sign in" }));
    await me.sees("Nobody has been reported.");
    await me.page.reload();
    await me.follow("mod");
    await me.sees("Moderator ·");
    await me.press("Sign out");
    await me.press("Sign out");
    await me.isSignedInAs("bea");
  });
});
