/** @import { Session } from "../core/session.js" */
/** @import { Tables } from "../core/tables.js" */
import { Bar } from "../ui/bar.js";
import { h, update } from "../ui/dom.js";
import { roomPath } from "../ui/navigation.js";
import { keepAwake } from "../ui/wake_lock.js";
import { challengeCard } from "./challenge_card.js";
import { entriesOf } from "./entries.js";
import { Herald } from "./herald.js";
import { isCountingDown } from "./tournament_entries.js";

/** The times that are left count down in minutes. */
const deadlineTickMs = 30_000;
/** But a tournament's next round in seconds. */
const countdownTickMs = 1000;

/** Shows on every page what awaits a player. @param {Session} session @param {Tables} tables @param {HTMLElement} header */
export function keepAgenda(session, tables, header) {
  const bar = new Bar();
  const herald = new Herald(session, tables);
  const challenge = h("aside", { role: "status" });
  header.append(bar.element);
  header.after(challenge);

  function show() {
    const entries = entriesOf({ session, tables });
    const elsewhere = entries.filter(({ path }) => ![roomPath(tables.shown ?? ""), location.pathname].includes(path));
    bar.show(elsewhere);
    herald.show(entries, elsewhere);
    // In a room the card would cover the board, so there the bar leads to a challenge.
    update(challenge, !tables.shown && challengeCard(session));
    const playsLive = tables.running.some(({ state }) => !state?.turn_ms);
    keepAwake("game", playsLive);
  }
  for (const change of [session.affairs.changed, tables.changed]) change.listen(show);
  setInterval(() => isCountingDown(session.affairs) && show(), countdownTickMs);
  setInterval(() => session.affairs.changed.emit(), deadlineTickMs);
  show();
  return herald;
}
