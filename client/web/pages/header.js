/** @import { Session } from "../core/session.js" */
import { signIn } from "../forms/account.js";
import { editSettings } from "../forms/settings.js";
import { tr } from "../text/translate.js";
import { button, h } from "../ui/dom.js";
import { playerLink } from "../ui/navigation.js";

/** @param {Session} session @param {() => void} applySettings */
export function headerItems(session, applySettings) {
  const current = location.pathname === "/leaderboard" && "page";
  return [
    h("a", { class: "brand", href: "/" }, tr("Gobang")),
    h("a", { href: "/leaderboard", "aria-current": current }, tr("Leaderboard")),
    button(tr("Settings"), () => editSettings(applySettings), { class: "quiet" }),
    session.me
      ? playerLink(session.me.name)
      : button(tr("Sign in"), () => signIn(session), { class: "quiet", disabled: session.status !== "online" }),
  ];
}
