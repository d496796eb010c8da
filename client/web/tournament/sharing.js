// What takes a tournament off its page: the invitation, the projector and the files.

/** @import { Feed } from "./feed.js" */
import { invitation } from "../room/invitation.js";
import { tr } from "../text/translate.js";
import { h, update } from "../ui/dom.js";
import { downloadLink } from "../ui/download.js";
import { tournamentPath } from "../ui/navigation.js";
import { addressWith } from "../ui/tabs.js";
import { latestBegun } from "./facts.js";

export const projectorLink = () =>
  h("a", { class: "button", href: addressWith({ view: "projector" }) }, tr("Projector"));

/** @param {Feed} feed */
function exportLinks({ session, tournament }) {
  const { id, over_the_board } = tournament;
  const titles = {
    csv: tr("Standings as CSV"),
    trf: tr("Results as TRF"),
    sgf: !over_the_board && tr("Games as SGF"),
  };
  return Object.entries(titles).map(
    ([format, title]) => title && downloadLink(session, title, `/api/tournaments/${id}.${format}`, `${id}.${format}`),
  );
}

/** @param {Feed} feed */
export function sharingPanel(feed) {
  const [invite, files] = [h("div", { class: "tournament-invite" }), h("div", { class: "buttons" })];
  const heading = h("h2", {}, tr("Share"));
  let shownLink = "";
  feed.watch((tournament) => {
    const { link, text, field, copy, picture } = invitation(tournamentPath(tournament.id), feed.session.addresses);
    // The button belongs to its field, so the two are replaced together.
    if (link !== shownLink)
      invite.replaceChildren(picture(), h("p", { class: "note" }, text), h("div", { class: "inline" }, field, copy));
    shownLink = link;
    update(files, projectorLink(), ...(latestBegun(tournament) ? exportLinks(feed) : []));
  });
  return h("section", { class: "panel stack" }, heading, invite, files);
}
