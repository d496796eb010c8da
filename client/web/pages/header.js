/** @import { Session } from "../core/session.js" */
/** @import { Tables } from "../core/tables.js" */
import { signIn } from "../forms/account.js";
import { tr } from "../text/translate.js";
import { button, h } from "../ui/dom.js";
import { answerPress } from "../ui/lazy.js";
import { canGoBack, playerLink } from "../ui/navigation.js";

/** @param {string} href */
const leadingTo = (href) => ({ href, "aria-current": location.pathname === href && "page" });

/** @param {Session} session */
function moderatorsLink({ toModerate: { reports, names } }) {
  const waiting = reports + names;
  const label = waiting > 0 ? tr("Moderate: {} waiting", waiting) : tr("Moderate");
  return h(
    "a",
    { class: "moderate", ...leadingTo("/moderate"), "aria-label": label },
    h("span", { class: "extra" }, tr("Moderate")),
    waiting > 0 && h("span", { class: "count" }, waiting),
  );
}

/** @param {Session} session @param {() => void} applySettings */
export function headerItems(session, applySettings) {
  return [
    button("", () => history.back(), { class: "quiet back", "aria-label": tr("Back"), hidden: !canGoBack() }),
    h("a", { class: "brand", href: "/" }, tr("Gobang")),
    h(
      "a",
      { class: "cup", ...leadingTo("/tournaments"), "aria-label": tr("Tournaments") },
      h("span", { class: "extra" }, tr("Tournaments")),
    ),
    h("a", leadingTo("/leaderboard"), tr("Leaderboard")),
    session.me?.moderator && moderatorsLink(session),
    button(
      tr("Settings"),
      () => answerPress(import("../forms/settings.js"), (code) => code.editSettings(applySettings)),
      { class: "quiet" },
    ),
    session.me
      ? playerLink(session.me.name)
      : button(tr("Sign in"), () => signIn(session), { class: "quiet", disabled: session.status !== "online" }),
  ];
}

/** Null while the connection is sound. @param {Session} session @param {Tables} tables */
export function outageText({ status, stalled }, { running }) {
  if (status !== "offline" && !stalled) return null;
  const trouble = status === "offline" ? tr("Offline. Reconnecting…") : tr("The server is not answering…");
  return running.some(({ state }) => state?.clock?.running) ? `${trouble} ${tr("The clock keeps running.")}` : trouble;
}
