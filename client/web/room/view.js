// All that the page shows beside a board, as plain data. It is the twin of client/core/view/table_view.hpp, which
// documents each field, the rows and their slots. Both pass the fixtures in tests/view.

/** @import { Color, RatingChange, State } from "../core/protocol.js" */
/** @import { Button } from "./view/buttons.js" */
/** @import { Prompt } from "./view/prompt.js" */
import { opponent } from "../core/points.js";
import * as phrases from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { buttonsOf } from "./view/buttons.js";
import { promptOf } from "./view/prompt.js";
import { Scene } from "./view/scene.js";

/**
 * @typedef {object} Viewer
 * @property {Color[]} plays Empty for a spectator.
 * @property {"local" | "online" | "offline" | "gone"} reach
 * @property {string} [trouble] A sentence on why the table is offline or gone.
 * @property {string[]} [marked] The points marked so far for a proposal.
 * @property {boolean} [hasHints]
 * @property {Partial<Record<Color, RatingChange>>} [ratings] From the record of the game that has ended.
 * @property {boolean} [annulled]
 * @property {string} [name] None for a visitor. It tells whether a challenge is for the viewer.
 */
/**
 * @typedef {{clockMs: number, seatsMs: number, nowMs: number}} Age How long ago the state's clock and seats were read,
 *   and the date by which its deadlines are judged.
 */
/** @typedef {"plain" | "good" | "bad" | "gold"} Tone */
/** @typedef {ReturnType<typeof cardOf>} Card */
/**
 * @typedef {object} TableView
 * @property {string} heading
 * @property {Prompt} prompt
 * @property {Record<Color, Card>} cards
 * @property {Button[]} buttons
 * @property {number | null} nextLevel
 * @property {string} leaveWarning
 * @property {string} chatNote
 */

const topLevel = 8;

/** @param {State} state @param {Viewer} viewer @param {Age} age @returns {TableView} */
export function viewOf(state, viewer, age) {
  const scene = new Scene(state, viewer, age);
  const nextLevel = nextLevelOf(scene);
  return {
    heading: headingOf(scene),
    prompt: promptOf(scene),
    cards: { black: cardOf(scene, "black"), white: cardOf(scene, "white") },
    buttons: buttonsOf(scene, nextLevel),
    nextLevel,
    leaveWarning: leaveWarningOf(scene),
    chatNote: scene.playing && !scene.seated ? tr("While the game runs, only spectators see your lines.") : "",
  };
}

/** @param {Scene} scene */
function headingOf({ state, viewer, hasComputer }) {
  const parts = [phrases.describeVariant(state)];
  if (state.time_control || state.turn_ms) parts.push(phrases.describePace(state));
  if (hasComputer) parts.push(tr("Practice"));
  else if (viewer.reach !== "local") parts.push(phrases.describeStakes(state.rated, viewer.annulled));
  if (viewer.reach === "local") return parts.join(" · ");
  if (state.tournament) parts.unshift(phrases.describeBoard(state.tournament));
  else if (state.private) parts.push(tr("Private"));
  else if (state.status === "waiting" && !state.seeking && !state.invited) parts.push(tr("Public"));
  return [state.room, ...parts].join(" · ");
}

/** @param {Scene} scene @param {Color} color */
function noteOn({ state, seat }, color) {
  const { score } = state;
  const parts = [seat === color ? tr("{}, you", phrases.colorTitle(color)) : phrases.colorTitle(color)];
  if (state[color]?.bot) parts.push(tr("Bot"));
  if (score.black + score.white + score.draws > 0) {
    parts.push(tr("+{} −{} ={}", score[color], score[opponent(color)], score.draws));
  }
  return parts.join(" · ");
}

/** @param {Scene} scene @param {Color} color */
function cardOf(scene, color) {
  const { state, viewer } = scene;
  const sitter = state[color];
  const change = state.result && !viewer.annulled ? viewer.ratings?.[color] : undefined;
  /** @type {Tone} */
  let ratingTone = "plain";
  if (change) ratingTone = Math.round(change.after) < Math.round(change.before) ? "bad" : "good";
  return {
    name: scene.name(color),
    hasProfile: !!sitter && viewer.reach !== "local" && !sitter.computer && !phrases.isDeleted(sitter.name),
    note: noteOn(scene, color),
    away: scene.isAway(color) ? tr("Away") : "",
    rating: change ? phrases.describeRatingChange(change) : "",
    ratingTone,
    toAct: state.turn === color,
    ...timeOf(scene, color),
  };
}

/** @param {Scene} scene @param {Color} color */
function timeOf({ state, age, playing }, color) {
  const { clock, turn_ms: turnMs, deadline_at_ms: deadlineMs } = state;
  if (clock) {
    const usedMs = clock.running === color ? Math.max(age.clockMs, 0) : 0;
    const leftMs = Math.max(clock[`${color}_ms`] - usedMs, 0);
    const eighthMs = (state.time_control?.initial_ms ?? 0) / 8;
    return { clock: phrases.clockText(leftMs), shortOfTime: leftMs < Math.min(Math.max(eighthMs, 10_000), 60_000) };
  }
  if (!turnMs || !playing) return { clock: "", shortOfTime: false };
  const leftMs = state.turn === color && deadlineMs ? deadlineMs - age.nowMs : turnMs;
  // This device's calendar may be behind the server's.
  return { clock: phrases.durationText(Math.min(leftMs, turnMs)), shortOfTime: leftMs < turnMs / 8 };
}

/** @param {Scene} scene */
function nextLevelOf({ state, seat }) {
  const level = seat && state.result?.winner === seat && state[opponent(seat)]?.computer;
  return level && level < topLevel ? level + 1 : null;
}

/** @param {Scene} scene */
function leaveWarningOf({ state, viewer, seat, playing, slow, hasComputer, inTournament, risksForfeit }) {
  if (!seat || slow || viewer.reach === "local" || viewer.reach === "gone") return "";
  if (risksForfeit) return phrases.forfeitWarning();
  if (!playing) return "";
  if (inTournament) {
    return tr("The game goes on without you and counts in the tournament. Unless you return soon, you lose it.");
  }
  if (!hasComputer) return tr("The game goes on without you. Unless you return soon, your opponent can claim the win.");
  return state.clock
    ? tr("Your clock keeps running. No rating is at stake.")
    : tr("The computer waits for a while. No rating is at stake.");
}
