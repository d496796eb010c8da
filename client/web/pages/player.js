/** @import { Place, Profile, Someone } from "../core/protocol.js" */
/** @import { Column } from "../ui/listing.js" */
/** @import { Visit } from "./page.js" */
import { setPassword, signOut } from "../forms/account.js";
import { report, setBlocked } from "../forms/player_actions.js";
import { openChallenge } from "../forms/setup.js";
import { presentView } from "../room/present_view.js";
import { describeError } from "../text/errors.js";
import { dateText, lookUp, playerName, ruleTitles } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { button, h, placeholder, update } from "../ui/dom.js";
import { gamesPanel, listing, standingColumns } from "../ui/listing.js";
import { go, playerLink, playerPath, setTitle, tournamentPath } from "../ui/navigation.js";
import { ratingGraph } from "../ui/rating_graph.js";
import { showOnceLoaded } from "./missing.js";

/** Empty unless the page is our own. @param {Visit} visit @param {Profile} profile */
function accountButtons({ session, tables, signal }, profile) {
  const row = h("div", { class: "buttons" });
  const stakes = () =>
    tables.running.flatMap((table) => (table.state ? presentView(table, table.state).leaveWarning : []));
  const show = () => {
    const me = session.me?.player === profile.player ? session.me : null;
    const title = me?.has_password ? tr("Change password") : tr("Set a password");
    update(
      row,
      me && button(title, () => setPassword(session)),
      me && button(tr("Sign out"), () => signOut(session, stakes())),
    );
  };
  session.changed.listen(show, signal);
  session.secured.listen(show, signal);
  show();
  return row;
}

/** What lies between the viewer and another player. Empty on our own page. @param {Visit} visit @param {Profile} profile */
function dealings(visit, profile) {
  const { session, signal } = visit;
  const { player, name } = profile;
  const element = h("div", { class: "stack" });

  /** @param {Profile} latest */
  function show({ score, blocked = false, banned }) {
    element.hidden = player === session.me?.player;
    const toggleBlock = async () => (await setBlocked(session, profile, !blocked)) && refresh();
    const measures = `/moderate?${new URLSearchParams({ tab: "members", search: player })}`;
    const actions = [
      !banned && button(tr("Challenge"), () => openChallenge(visit, { player, name }), { class: "primary" }),
      button(blocked ? tr("Unblock") : tr("Block"), toggleBlock),
      button(tr("Report"), () => report(session, profile)),
      session.me?.moderator && h("a", { class: "button", href: measures }, tr("Moderate")),
    ];
    update(
      element,
      h("div", { class: "buttons" }, ...actions),
      score &&
        h(
          "p",
          {},
          tr("Your score against this player: {} won, {} lost, {} drawn", score.wins, score.losses, score.draws),
        ),
      blocked && h("p", { class: "note" }, tr("You have blocked this player.")),
    );
  }

  // The next connection asks again.
  const refresh = () => session.ask("profile", { player }).then(show, () => {});
  for (const change of [session.changed, session.rightsChanged]) change.listen(refresh, signal);
  show(profile);
  return element;
}

/** Shown only on our own page. @param {Visit} visit @param {Profile} profile */
function blockedPanel({ session, signal }, profile) {
  const list = h("div");
  const panel = h("section", { class: "panel", hidden: true }, h("h2", {}, tr("Blocked players")), list);
  /** @param {Someone} someone */
  const unblock = (someone) =>
    button(tr("Unblock"), async () => (await setBlocked(session, someone, false)) && refresh());
  const columns = [
    { title: tr("Name"), cell: (/** @type {Someone} */ { name }) => playerLink(name) },
    { title: "", cell: unblock, look: "figure" },
  ];
  async function refresh() {
    panel.hidden = session.me?.player !== profile.player;
    if (panel.hidden) return;
    try {
      update(list, listing(columns, (await session.ask("blocked")).players, tr("You have blocked nobody.")));
    } catch (error) {
      update(list, placeholder(describeError(error)));
    }
  }
  session.whenOnline(refresh, signal);
  return panel;
}

/** @param {Place[]} places */
function placesPanel(places) {
  /** @type {Column<Place>[]} */
  const columns = [
    { title: tr("Ended"), cell: (place) => dateText(place.ended_at_ms), look: "extra" },
    {
      title: tr("Tournament"),
      cell: (place) => h("a", { href: tournamentPath(place.tournament), dir: "auto" }, place.name),
    },
    { title: tr("Place"), cell: ({ rank, entrants }) => `${rank} / ${entrants}`, look: "figure" },
  ];
  return h("section", { class: "panel" }, h("h2", {}, tr("Tournaments")), listing(columns, places, ""));
}

/** @param {Visit} visit @param {Profile} profile */
function profileOf(visit, profile) {
  const joined = tr("Joined {}", dateText(profile.joined_at_ms));
  const mark = profile.moderator && h("span", { class: "gold" }, `${tr("Moderator")} · `);
  const facts = h("p", { class: "note" }, mark, profile.bot && `${tr("Bot")} · `, joined);
  const columns = standingColumns({
    title: tr("Rule"),
    cell: ({ rule }) => (rule ? lookUp(ruleTitles(), rule) : tr("All rules")),
  });
  const ratings = h(
    "section",
    { class: "panel stack" },
    h(
      "div",
      { class: "spread" },
      h("div", {}, h("h1", {}, playerName(profile.name)), facts),
      accountButtons(visit, profile),
    ),
    profile.banned && h("p", { class: "warning" }, tr("This player has been banned.")),
    dealings(visit, profile),
    profile.history.length > 0 && ratingGraph(profile.history),
    listing(columns, profile.ratings, tr("No rated game has been finished yet.")),
  );
  return h(
    "div",
    { class: "column stack" },
    ratings,
    profile.places?.length ? placesPanel(profile.places) : null,
    gamesPanel(visit.session, visit.signal, profile.player),
    blockedPanel(visit, profile),
  );
}

/** @param {Visit} visit @param {string} player */
export function playerPage(visit, player) {
  const { session, signal } = visit;
  showOnceLoaded(
    visit,
    () => session.ask("profile", { player }),
    (profile) => {
      const followRename = () => session.me?.player === profile.player && go(playerPath(session.me.name), "replace");
      session.renamed.listen(followRename, signal);
      setTitle(playerName(profile.name));
      visit.root.replaceChildren(profileOf(visit, profile));
    },
  );
}
