// The moderators' page: who may see it, and its tabs.

/** @import { Session } from "../core/session.js" */
/** @import { Visit } from "../pages/page.js" */
import { signIn } from "../forms/account.js";
import { tr } from "../text/translate.js";
import { button, h, update } from "../ui/dom.js";
import { setTitle } from "../ui/navigation.js";
import { tabs } from "../ui/tabs.js";
import { clubForm } from "./club.js";
import { logList, memberList, reportList, waitingNames } from "./lists.js";

/** @param {Visit} visit @param {URLSearchParams} query */
function desk(visit, query) {
  const { session, signal } = visit;
  const counts = { reports: h("span", { class: "count" }), names: h("span", { class: "count" }) };
  const showCounts = () => {
    update(counts.reports, session.toModerate.reports || null);
    update(counts.names, session.toModerate.names || null);
  };
  session.rightsChanged.listen(showCounts, signal);
  showCounts();

  const titles = {
    "": h("span", {}, tr("Reports"), counts.reports),
    names: h("span", {}, tr("Names"), counts.names),
    members: tr("Members"),
    log: tr("Log"),
    club: tr("Club"),
  };
  /** @type {Record<string, (visit: Visit, query: URLSearchParams) => HTMLElement>} */
  const contents = { "": reportList, names: waitingNames, members: memberList, log: logList, club: clubForm };
  const { chosen, row } = tabs("tab", titles, { group: "", search: "" });
  return h(
    "section",
    { class: "panel column stack desk" },
    h("h1", {}, tr("Moderate")),
    h("div", {}, row),
    contents[chosen](visit, query),
  );
}

/** @param {Session} session */
const closedDoor = (session) =>
  h(
    "section",
    { class: "panel narrow stack" },
    h("h1", {}, tr("This page is for moderators.")),
    h(
      "p",
      {},
      tr("The server's operator names them. To tell them of a problem, report the player from their profile."),
    ),
    !session.me && button(tr("Sign in"), () => signIn(session), { class: "primary" }),
    h("a", { class: "button", href: "/" }, tr("Go to the lobby")),
  );

/** @param {Visit} visit @param {URLSearchParams} query */
export function moderatePage(visit, query) {
  const { session, root, signal } = visit;
  let stay = new AbortController();
  /** Who the page was last drawn for. */
  let drawnFor = "";

  function draw() {
    const viewer = `${session.me?.player} ${Boolean(session.me?.moderator)}`;
    if (viewer === drawnFor || (!drawnFor && session.status !== "online")) return;
    drawnFor = viewer;
    stay.abort();
    stay = new AbortController();
    root.replaceChildren(session.me?.moderator ? desk({ ...visit, signal: stay.signal }, query) : closedDoor(session));
  }

  setTitle(tr("Moderate"));
  signal.addEventListener("abort", () => stay.abort());
  for (const change of [session.changed, session.rightsChanged]) change.listen(draw, signal);
  draw();
}
