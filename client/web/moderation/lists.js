// The moderators' lists: reports, members and the log.

/** @import { Complaint, LobbyLine, LogEntry, Member } from "../core/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Loader } from "../ui/listing.js" */
/** @import { Visit } from "../pages/page.js" */
import { dateText, lookUp, playerName } from "../text/phrases.js";
import { language, tr } from "../text/translate.js";
import { button, form, h, placeholder } from "../ui/dom.js";
import { paged } from "../ui/listing.js";
import { gamePath, go, playerLink, roomPath } from "../ui/navigation.js";
import { addressWith, tabs } from "../ui/tabs.js";
import { annul, closeReport, measureButtons } from "./measures.js";

/** @param {number} atMs */
const timeText = (atMs) => new Date(atMs).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** A quiet line of facts. @param {Child[]} parts */
const facts = (...parts) =>
  h(
    "p",
    { class: "note" },
    ...parts
      .filter(Boolean)
      .flatMap((part) => [" · ", part])
      .slice(1),
  );

/** @param {string} text */
const quotation = (text) => text && h("blockquote", { dir: "auto" }, text);

/**
 * A list of cards, which is read again whenever the server counts what waits: after each report and each measure.
 * @template Row
 * @param {Visit} visit
 * @param {{card: (row: Row, refresh: () => void) => Child, ifEmpty: string, pageSize?: number, load: Loader<Row>}} source
 */
function cards({ session, signal }, { card, ifEmpty, pageSize = 20, load }) {
  /** @param {Row[]} rows @returns {Child[]} */
  const draw = (rows) => (rows.length > 0 ? rows.map((row) => card(row, refresh)) : [placeholder(ifEmpty)]);
  const { element, refresh } = paged(session, signal, { draw, pageSize, load });
  session.rightsChanged.listen(refresh, signal);
  return element;
}

/** @param {Member} member */
function memberHeading({ name, moderator, pending, muted, banned }) {
  const marks = [
    moderator && tr("Moderator"),
    pending && tr("Awaits approval"),
    muted && tr("Muted"),
    banned && tr("Banned"),
  ];
  return h("h2", {}, playerLink(name), ...marks.map((mark) => mark && h("span", { class: "mark" }, mark)));
}

/** @param {LobbyLine[]} lines @param {Member} accused */
function transcript(lines, accused) {
  if (lines.length === 0) return facts(tr("No lines came with this report."));
  const said = lines.map(({ player, from, text, at_ms }) =>
    h(
      "p",
      { class: player === accused.player && "accused", title: timeText(at_ms) },
      h("b", {}, h("bdi", {}, playerName(from))),
      " ",
      h("bdi", {}, text),
    ),
  );
  return h("div", { class: "transcript", tabindex: 0 }, h("div", {}, ...said));
}

/** @param {Visit} visit */
export function reportList(visit) {
  const { session } = visit;

  /** A game has a record only once it is over. @param {Complaint} complaint */
  const withEvidence = async (complaint) => {
    const { report, game } = complaint;
    const [{ lines }, found] = await Promise.all([
      session.ask("report_lines", { report }),
      game ? session.ask("game", { game }).catch(() => null) : null,
    ]);
    return { ...complaint, lines, record: found?.record };
  };

  /** @param {Awaited<ReturnType<typeof withEvidence>>} complaint @param {() => void} refresh */
  function card(complaint, refresh) {
    const { report, at_ms, from, accused, reason, room, open, lines, record } = complaint;
    const inRoom = room && h("a", { href: record ? gamePath(record.game) : roomPath(room) }, tr("Room {}", room));
    const actions = [
      ...measureButtons(session, accused, refresh),
      record && !record.annulled && button(tr("Annul"), () => annul(session, record.game).then(refresh)),
      accused.player === session.me?.player
        ? facts(tr("Another moderator has to close a report of you."))
        : button(tr("Close the report"), () => closeReport(session, complaint).then(refresh), { class: "primary" }),
    ];
    return h(
      "article",
      { class: open ? "case" : "case closed", "data-report": report },
      memberHeading(accused),
      facts(!open && tr("Closed"), tr("Reported by {}", playerName(from)), inRoom || tr("Lobby"), timeText(at_ms)),
      quotation(reason),
      transcript(lines, accused),
      open && h("div", { class: "buttons" }, ...actions),
    );
  }

  return cards(visit, {
    card,
    ifEmpty: tr("Nobody has been reported."),
    pageSize: 10,
    load: async (page) => Promise.all((await session.ask("reports", page)).reports.map(withEvidence)),
  });
}

/** @param {Visit} visit @param {{group: string | null, search?: string}} which @param {string} ifEmpty */
function memberCards(visit, which, ifEmpty) {
  const { session } = visit;
  /** @param {Member} member @param {() => void} refresh */
  const card = (member, refresh) =>
    h(
      "article",
      { class: "case member", "data-player": member.player },
      h("div", {}, memberHeading(member), facts(tr("Joined {}", dateText(member.joined_at_ms)))),
      h("div", { class: "buttons" }, ...measureButtons(session, member, refresh)),
    );
  return cards(visit, {
    card,
    ifEmpty,
    load: async (page) => (await session.ask("members", { ...which, ...page })).members,
  });
}

/** @param {Visit} visit */
export const waitingNames = (visit) => memberCards(visit, { group: "pending" }, tr("No name waits for approval."));

/** @param {Visit} visit @param {URLSearchParams} query */
export function memberList(visit, query) {
  const search = query.get("search") ?? "";
  const group = tabs("group", {
    "": tr("Everyone"),
    muted: tr("Muted"),
    banned: tr("Banned"),
    moderators: tr("Moderators"),
  });
  const label = tr("Part of a name");
  const input = h("input", {
    type: "search",
    value: search,
    placeholder: label,
    "aria-label": label,
    autocapitalize: "off",
  });
  const find = () => go(addressWith({ search: input.value.trim() }));
  return h(
    "div",
    { class: "stack" },
    form({ class: "inline" }, find, input, h("button", {}, tr("Find"))),
    group.row,
    memberCards(visit, { group: group.chosen || null, search }, tr("No member matches.")),
  );
}

/** @param {LogEntry} entry */
function deedOf({ action, name = "", detail }) {
  const who = playerName(name);
  const deeds = {
    mute: tr("Muted {}", who),
    unmute: tr("Let {} chat again", who),
    ban: tr("Banned {}", who),
    unban: tr("Lifted the ban on {}", who),
    rename: tr("Renamed {}, who is now {}", detail, who),
    reset: tr("Reset the password of {}", who),
    annul: tr("Annulled a game"),
    approve: tr("Approved {}", who),
    turn_away: tr("Turned away {}", detail),
    role: detail === "moderator" ? tr("Made {} a moderator", who) : tr("Took the moderator's role from {}", who),
    delete: tr("Deleted a player"),
    close_report: tr("Closed a report of {}", who),
    set_name: tr("Named the club {}", detail),
    set_welcome: tr("Changed the welcome text"),
    announce: detail ? tr("Announced: {}", detail) : tr("Took down the announcement"),
    approval_on: tr("Made new names wait for approval"),
    approval_off: tr("Let new names in without approval"),
  };
  return lookUp(deeds, action);
}

/** @param {Visit} visit */
export function logList(visit) {
  /** @param {LogEntry} entry */
  const card = (entry) =>
    h(
      "article",
      { class: "case deed" },
      facts(entry.by ? playerLink(entry.by) : tr("The operator"), timeText(entry.at_ms)),
      entry.action === "annul" ? h("a", { href: gamePath(entry.detail) }, deedOf(entry)) : h("p", {}, deedOf(entry)),
      quotation(entry.reason),
    );
  return cards(visit, {
    card,
    ifEmpty: tr("The log is empty."),
    load: async (page) => (await visit.session.ask("moderation_log", page)).entries,
  });
}
