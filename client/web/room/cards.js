/** @import { Color, State } from "../core/protocol.js" */
/** @import { Table } from "../core/table.js" */
import { opponent } from "../core/points.js";
import { clockText, colorTitle, describeRatingChange } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { h } from "../ui/dom.js";
import { playerLink } from "../ui/navigation.js";

/** Under an eighth of the starting time, held between 10 and 60 seconds. @param {Table} table @param {Color} color */
export function isShortOfTime(table, color) {
  const eighthMs = (table.state?.time_control?.initial_ms ?? 0) / 8;
  return (table.timeLeftMs(color) ?? Infinity) < Math.min(Math.max(eighthMs, 10_000), 60_000);
}

/** @param {Table} table @param {State} state @param {Color} color */
function noteOn(table, state, color) {
  const change = table.record?.[`${color}_rating`];
  if (change) return describeRatingChange(change);
  if (state[color]?.online === false) return h("span", { class: "bad" }, tr("Away"));
  const { score } = state;
  const parts = [table.seat === color ? tr("{}, you", colorTitle(color)) : colorTitle(color)];
  if (state[color]?.bot) parts.push(tr("Bot"));
  if (score.black + score.white + score.draws === 0) return parts.join(" · ");
  const tally = tr("+{} −{} ={}", score[color], score[opponent(color)], score.draws);
  return h("span", {}, `${parts.join(" · ")} · `, h("span", { class: "score" }, tally));
}

/** @param {State[Color]} sitter */
function nameOf(sitter) {
  if (!sitter) return h("span", { class: "muted" }, tr("Free seat"));
  return sitter.computer ? tr("Computer {}", sitter.computer) : playerLink(sitter.name);
}

/** What a `PlayerCard` shows of a seat. @param {Table} table @param {State} state @param {Color} color */
export function cardOf(table, state, color) {
  const leftMs = table.timeLeftMs(color);
  return {
    name: nameOf(state[color]),
    note: noteOn(table, state, color),
    toAct: state.turn === color,
    clock: leftMs === null ? "" : clockText(leftMs),
    shortOfTime: isShortOfTime(table, color),
  };
}
