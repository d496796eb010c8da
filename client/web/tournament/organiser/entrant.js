// What an organiser can do about one entrant.

/** @import { EntrantStanding } from "../../core/protocol.js" */
/** @import { Feed } from "../feed.js" */
import { choiceField, note, showDialog } from "../../forms/fields.js";
import { playerName } from "../../text/phrases.js";
import { language, tr, trIn } from "../../text/translate.js";
import { h } from "../../ui/dom.js";
import { bookBye, withdraw } from "../changes.js";
import { entrantNumbered } from "../facts.js";
import { byeTitles } from "../words.js";
import { Menu } from "./menu.js";

/**
 * A choice among entrants, by name. Its value is a number.
 * @param {string} caption @param {EntrantStanding[]} entrants @param {number} [chosen]
 */
export function entrantField(caption, entrants, chosen) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const byName = [...entrants].sort((a, b) => compare(a.name, b.name));
  const field = choiceField(caption, {}, "");
  field.input.append(
    ...byName.map(({ number, name }) => h("option", { value: number, selected: number === chosen }, playerName(name))),
  );
  return field;
}

/** @param {Feed} feed @param {EntrantStanding} entrant @param {EntrantStanding[]} others */
function keepApart(feed, { number, name }, others) {
  const another = entrantField(trIn("tournament", "Player"), others);
  const hint = note(tr("{} is not paired with this player.", playerName(name)));
  const submit = () => feed.change("tournament_apart", { one: number, another: Number(another.input.value) });
  return showDialog(tr("Keep apart"), { rows: [another.row, hint], action: tr("Keep apart"), submit });
}

/** @param {Feed} feed @param {Menu} menu @param {EntrantStanding} entrant */
function apartRows(feed, menu, entrant) {
  const { number, apart = [] } = entrant;
  const { standings } = feed.tournament;
  const others = standings.filter((other) => other.number !== number && !apart.includes(other.number));
  const allow = (/** @type {EntrantStanding} */ other) =>
    menu.doing(tr("Stop keeping apart from {}", playerName(other.name)), () =>
      feed.change("tournament_apart", { one: number, another: other.number, apart: false }),
    );
  return [
    others.length > 0 && menu.leadingTo(tr("Keep apart"), () => keepApart(feed, entrant, others)),
    ...standings.filter((other) => apart.includes(other.number)).map(allow),
  ];
}

/** @param {Feed} feed @param {number} number */
export function openEntrant(feed, number) {
  const entrant = entrantNumbered(feed.tournament, number);
  if (!entrant) return;
  const { system } = feed.tournament;
  const name = playerName(entrant.name);
  /** @type {Record<string, string>} */
  const titles = byeTitles();
  const booked =
    entrant.byes?.map(({ round, bye }) => note(tr("{}: {}", tr("Round {}", round), titles[bye] ?? bye))) ?? [];
  const menu = new Menu(name);
  menu.fill(
    ...booked,
    system === "swiss" && menu.leadingTo(tr("Sit out a round"), () => bookBye(feed, entrant, true)),
    ...(system === "swiss" || system === "arena" ? apartRows(feed, menu, entrant) : []),
    entrant.withdrawn
      ? menu.doing(tr("Bring back"), () => feed.change("tournament_join", { entrant: number }))
      : menu.leadingTo(tr("Withdraw {}", name), () => withdraw(feed, entrant, tr("Withdraw {}", name))),
  );
}
