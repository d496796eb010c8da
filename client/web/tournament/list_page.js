/** @import { Visit } from "../pages/page.js" */
import { tr } from "../text/translate.js";
import { button, h, placeholder } from "../ui/dom.js";
import { paged } from "../ui/listing.js";
import { setTitle } from "../ui/navigation.js";
import { createTournament } from "./organiser/plan.js";
import { summaryLine } from "./summary.js";

/** @param {Visit} visit */
export function listPage({ session, root, signal }) {
  const none = tr("There is no tournament yet. Anyone can hold one, online or over the board.");
  const list = paged(session, signal, {
    pageSize: 20,
    load: async (page) => (await session.ask("tournaments", page)).tournaments,
    draw: (tournaments) => (tournaments.length > 0 ? tournaments.map(summaryLine) : [placeholder(none)]),
  });
  session.followTournaments(list.refresh, signal);
  const create = button(tr("Hold a tournament"), () => createTournament(session), { class: "primary" });
  const heading = h("div", { class: "spread" }, h("h1", {}, tr("Tournaments")), create);
  setTitle(tr("Tournaments"));
  root.replaceChildren(h("section", { class: "panel column stack" }, heading, list.element));
}
