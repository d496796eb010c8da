/** @import { Addresses } from "../core/protocol.js" */
import { openDialog } from "../forms/fields.js";
import { lookUp } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { copyable } from "../ui/copying.js";
import { button, h } from "../ui/dom.js";

/** @param {string} site */
const isLoopback = (site) => /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(new URL(site).hostname);

/** What a link that is meant for others begins with. @param {Addresses} addresses */
export const siteFor = ({ public_url, lan_url }) =>
  public_url ?? (isLoopback(location.origin) ? lan_url : null) ?? location.origin;

/** @param {string} path */
const labelOf = (path) =>
  lookUp({ r: tr("The room's link"), t: tr("The tournament's link") }, path.split("/")[1], tr("The club's link"));

/**
 * A page's link, what to do with it, the button that copies it, and its QR code.
 * @param {string} path @param {Addresses} addresses
 */
export function invitation(path, addresses) {
  const site = siteFor(addresses);
  const text = isLoopback(site)
    ? tr("This link opens only on this computer. For a friend, open this page by the server's network address.")
    : tr("Send this link to a friend. It opens in any browser.");
  const value = site + path;
  const { field, copy } = copyable(value, labelOf(path), tr("Copy the link"));
  const picture = () => h("img", { class: "qr", src: `/qr.svg?text=${encodeURIComponent(value)}`, alt: tr("QR code") });
  const enlarge = () => {
    const own = invitation(path, addresses);
    const close = button(tr("Close"), () => dialog.close(), { autofocus: true });
    const rows = [picture(), h("p", {}, text), own.field, h("div", { class: "buttons" }, close, own.copy)];
    const dialog = openDialog(tr("Invite a friend"), h("div", { class: "stack" }, ...rows));
  };
  return { link: value, isLocal: isLoopback(site), text, field, copy, picture, enlarge };
}
