// Wires the session, the frame and the pages together.

import { heldTicket, takeTicket } from "./core/greeting.js";
import { Session } from "./core/session.js";
import { preferences } from "./core/stored.js";
import { Tables } from "./core/tables.js";
import { Notices } from "./frame/notices.js";
import { headerItems, outageText } from "./pages/header.js";
import { lockedPage } from "./pages/locked.js";
import { openPage } from "./pages/routes.js";
import { describeError } from "./text/errors.js";
import { setLanguage, tr } from "./text/translate.js";
import { h, placeholder, update } from "./ui/dom.js";
import { whenSignedIn } from "./ui/lazy.js";
import { clearToast, messageRegions, toast } from "./ui/messages.js";
import { followLinks, navigated, setTitle } from "./ui/navigation.js";
import { guardPresses, guardShifts } from "./ui/presses.js";
import { allowSound } from "./ui/sound.js";

const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme = preferences.read().theme || (deviceIsDark.matches ? "dark" : "light");
  // On the home screen, the device's own bar continues the menu.
  const panel = getComputedStyle(document.documentElement).getPropertyValue("--panel");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", panel);
}

async function applySettings() {
  applyTheme();
  await setLanguage(preferences.read().language);
}

takeTicket();
navigated.listen(takeTicket);
await applySettings();
const session = new Session();
const tables = new Tables(session);
const menu = h("nav");
const header = h("header", {}, menu);
const notices = new Notices();
const outage = h("div", { class: "outage", role: "status" });
const main = h("main", { tabindex: -1 });
let page = new AbortController();
let locked = false;

function showFrame() {
  update(menu, ...headerItems(session, () => applySettings().then(showPage)));
  notices.show(session);
  const trouble = outageText(session, tables);
  update(outage, trouble && h("p", {}, trouble));
}

function showPage() {
  page.abort();
  page = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setTitle();
  main.replaceChildren(placeholder(tr("Loading…")));
  (locked && !heldTicket() ? lockedPage : openPage)({ session, tables, root: main, signal: page.signal });
  // The frame is drawn anew too, as the language may be another.
  session.affairs.changed.emit();
}

session.changed.listen(() => {
  showFrame();
  if (session.status === "offline" || session.status === "connecting" || locked === (session.status === "locked"))
    return;
  locked = !locked;
  showPage();
});
session.approved.listen(() => toast(tr("A moderator has approved your name.")));
session.troubles.listen((error) => toast(describeError(error)));
for (const change of [
  session.renamed,
  session.rightsChanged,
  session.stallChanged,
  session.affairs.changed,
  tables.changed,
])
  change.listen(showFrame);
/** A pairing can come before the code that tells of it. @type {Promise<import("./frame/herald.js").Herald>} */
const herald = new Promise((resolve) =>
  whenSignedIn(
    { session },
    () => import("./frame/agenda.js"),
    ({ keepAgenda }) => resolve(keepAgenda(session, tables, header)),
  ),
);
session.paired.listen(async ({ from, room }) => (await herald).callToGame(room, from));
tables.news.listen(async (table) => (await herald).tellOfTable(table));
navigated.listen(() => {
  clearToast();
  main.focus({ preventScroll: true });
  showPage();
});

document.body.replaceChildren(header, notices.element, outage, main, ...messageRegions);
deviceIsDark.addEventListener("change", applyTheme);
guardPresses();
guardShifts([header, notices.element]);
followLinks();
allowSound();
showPage();
