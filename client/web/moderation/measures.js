// What a moderator can do. Each is confirmed with a reason, and happens once.

/** @import { Complaint, LogEntry, Measure, Member } from "../core/protocol.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Child } from "../ui/dom.js" */
import { note, openDialog, showDialog, textField } from "../forms/fields.js";
import { reasonField } from "../forms/player_actions.js";
import { tr } from "../text/translate.js";
import { copyable } from "../ui/copying.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";

/** The longest page of the log. */
const recentEntries = 30;

/**
 * `action` is its name in the log. A `harsh` one needs a reason.
 * @typedef {{action: string, title: string, effect: string, harsh?: boolean}} Wording
 * @typedef {Wording & {subject?: string, rows?: Child[], send: (reason: string) => Promise<unknown>}} Order
 */

/** Tells whether it was done. @param {Session} session @param {Order} order */
async function confirmOrder(session, { action, title, effect, harsh = false, subject, rows = [], send }) {
  const reason = reasonField(harsh);
  const over = new AbortController();
  /** What the log will hold if the last try got through. @type {((entry: LogEntry) => boolean) | null} */
  let isLastTry = null;
  /** @param {number} limit */
  const readLog = async (limit) => (await session.ask("moderation_log", { limit })).entries;
  const gotThrough = async () => isLastTry && (await readLog(recentEntries)).some(isLastTry);

  async function submit() {
    const text = reason.input.value.trim();
    if (harsh && !text) throw new Error(tr("Give a reason. It goes into the log."));
    if (await gotThrough()) return;
    const [latest] = await readLog(1);
    // A password is lost with its reply, so that a reset has to be made again.
    if (action !== "reset") {
      isLastTry = (entry) =>
        entry.at_ms > (latest?.at_ms ?? 0) &&
        entry.by === session.me?.name &&
        entry.action === action &&
        entry.reason === text;
    }
    await send(text);
  }

  const closeIfOver = async () => {
    if (!session.me?.moderator || (await gotThrough().catch(() => false))) over.abort();
  };
  for (const change of [session.changed, session.rightsChanged]) change.listen(closeIfOver, over.signal);
  const task = {
    rows: [h("p", {}, effect), ...rows, reason.row],
    action: title,
    look: harsh ? "danger" : "primary",
    submit,
  };
  const closed = await showDialog(subject ? `${title} · ${subject}` : title, task, over.signal);
  over.abort();
  const done = closed && Boolean(session.me?.moderator);
  if (done && action !== "reset") toast(tr("Done, and noted in the log."));
  return done;
}

/** @returns {Record<Exclude<Measure, "annul">, Omit<Wording, "action">>} */
const wordings = () => ({
  approve: { title: tr("Approve"), effect: tr("They can play and chat from now on.") },
  turn_away: { title: tr("Turn away"), effect: tr("The name is deleted. This cannot be undone."), harsh: true },
  mute: { title: tr("Mute"), effect: tr("They can still play, but cannot chat."), harsh: true },
  unmute: { title: tr("Unmute"), effect: tr("They can chat again.") },
  ban: {
    title: tr("Ban"),
    effect: tr("They are disconnected, cannot sign in, and leave the leaderboard."),
    harsh: true,
  },
  unban: { title: tr("Unban"), effect: tr("They can sign in again.") },
  rename: {
    title: tr("Rename"),
    effect: tr("They keep their games and ratings. Give no name, and the server makes one up."),
    harsh: true,
  },
  reset: {
    title: tr("Reset password"),
    effect: tr("They are signed out everywhere. You get a new password to give them."),
    harsh: true,
  },
});

/** @param {string} name @param {string} password */
function showPassword(name, password) {
  // A toast would lie behind the dialog.
  const status = h("p", { class: "note", role: "status" });
  const { field, copy } = copyable(password, tr("New password"), tr("Copy"), (text) => (status.textContent = text));
  const close = button(tr("Close"), () => dialog.close());
  const advice = note(tr("Give it to {}. It is shown only this once.", name));
  const dialog = openDialog(
    tr("New password"),
    h("div", { class: "stack" }, advice, field, status, h("div", { class: "buttons" }, close, copy)),
  );
}

/** @param {Session} session @param {Member} member @param {Exclude<Measure, "annul">} action */
function takeMeasure(session, { player, name }, action) {
  const fresh = action === "rename" ? textField(tr("New name"), { autocomplete: "off", autocapitalize: "off" }) : null;
  /** @param {string} reason */
  async function send(reason) {
    const { password } = await session.ask("moderate", { action, player, reason, name: fresh?.input.value || null });
    if (password) showPassword(name, password);
  }
  return confirmOrder(session, { ...wordings()[action], action, subject: name, rows: [fresh?.row], send });
}

/** One for each measure that fits a member. @param {Session} session @param {Member} member @param {() => void} refresh */
export function measureButtons(session, member, refresh) {
  if (member.moderator) return [];
  const ban = member.banned ? "unban" : "ban";
  /** @type {Exclude<Measure, "annul">[]} */
  const actions = member.pending
    ? ["approve", "turn_away", "rename", ban]
    : [member.muted ? "unmute" : "mute", ban, "rename", "reset"];
  return actions.map((action) =>
    button(wordings()[action].title, () => takeMeasure(session, member, action).then(refresh), {
      class: action === "approve" && "primary",
    }),
  );
}

/** @param {Session} session @param {string} game */
export const annul = (session, game) =>
  confirmOrder(session, {
    action: "annul",
    title: tr("Annul"),
    effect: tr("The game leaves the lists, and the ratings are worked out without it. This cannot be undone."),
    harsh: true,
    send: (reason) => session.ask("moderate", { action: "annul", game, reason }),
  });

/** @param {Session} session @param {Complaint} complaint */
export const closeReport = (session, { report, accused }) =>
  confirmOrder(session, {
    action: "close_report",
    title: tr("Close the report"),
    effect: tr("It no longer waits for a moderator. Nothing happens to the player."),
    subject: accused.name,
    send: (reason) => session.ask("close_report", { report, reason }),
  });
