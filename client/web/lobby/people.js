/** @import { Present } from "../core/protocol.js" */
/** @import { Visit } from "../pages/page.js" */
import { invitation } from "../room/invitation.js";
import { tr, trCount } from "../text/translate.js";
import { button, h, placeholder, update } from "../ui/dom.js";
import { nameButton } from "../ui/name_button.js";
import { roomPath } from "../ui/navigation.js";
import { SteadyList } from "../ui/steady_list.js";
import { withSetup } from "./starters.js";

/** @param {Visit} visit @param {Present} who */
function personItem(visit, who) {
  const isOther = who.player !== visit.session.me?.player;
  const facts = [!isOther && tr("You"), who.bot && tr("Bot"), who.playing && tr("Playing")].filter(Boolean);
  const name = nameButton(visit, who);
  const challenge = { class: "button", "aria-label": tr("Challenge {}", who.name) };
  return h(
    "div",
    { class: "person" },
    h("span", { class: who.playing ? "dot busy" : "dot" }),
    name,
    h("span", { class: "note" }, facts.join(" · ")),
    h("span", {}, isOther && who.room && h("a", { class: "button", href: roomPath(who.room) }, tr("Watch"))),
    isOther && button(tr("Challenge"), () => withSetup((code) => code.openChallenge(visit, who)), challenge),
  );
}

/** Who is here. @param {Visit} visit */
export function peoplePanel(visit) {
  /** @type {SteadyList<Present>} */
  const list = new SteadyList(
    "rows",
    ({ player }) => player,
    (who) => personItem(visit, who),
  );
  const count = h("h2", {}, tr("Loading…"));
  const remark = h("div");
  const invite = button(tr("Invite"), () => invitation("/", visit.session.addresses).enlarge(), { class: "small" });
  return {
    element: h(
      "section",
      { class: "panel people" },
      h("div", { class: "spread" }, count, invite),
      list.element,
      remark,
    ),
    /** @param {number} total @param {Present[]} [players] If they have changed. */
    show(total, players) {
      update(count, total > 0 ? trCount("{} player is here", "{} players are here", total) : tr("Who is here"));
      update(remark, total === 0 && placeholder(tr("Nobody is here yet. Be the first.")));
      if (players) list.show(players);
    },
  };
}
