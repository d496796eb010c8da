// The game in words, as client/core/view/phrases.cpp has it. A value from a later server is shown by its name.

/** @import { Color, Expect, RatingChange, Result, Sitter, Terms, TimeControl, Variant } from "../core/protocol.js" */
import { colorOfMove, isPoint, opponent } from "../core/points.js";
import { decimalText, language, tr, trCount } from "./translate.js";

/** @param {Record<string, string>} phrases @param {string} key */
export const lookUp = (phrases, key, otherwise = key) => (Object.hasOwn(phrases, key) ? phrases[key] : otherwise);

/** @param {Color} color */
export const colorTitle = (color) => (color === "black" ? tr("Black") : tr("White"));

/** @param {Color} turn */
export const toPlayText = (turn) => (turn === "black" ? tr("Black to play") : tr("White to play"));

export const ruleTitles = () => ({
  freestyle: tr("Freestyle"),
  standard: tr("Standard"),
  renju: tr("Renju"),
  caro: tr("Caro"),
});

export const ruleNotes = () => ({
  freestyle: tr("Five or more in a row win."),
  standard: tr("Exactly five in a row win. Six or more do not count."),
  renju: tr("Black may not make a double three, a double four, or six or more in a row."),
  caro: tr("Exactly five in a row win, unless the opponent has blocked both ends."),
});

export const openingTitles = () => ({
  none: tr("Free"),
  pro: tr("Pro"),
  long_pro: tr("Long Pro"),
  swap: tr("Swap"),
  swap1: tr("Swap1"),
  swap2: tr("Swap2"),
  rif: tr("RIF"),
  yamaguchi: tr("Yamaguchi"),
  soosorv8: tr("Soosõrv-8"),
  taraguchi10: tr("Taraguchi-10"),
});

export const openingNotes = () => ({
  none: tr("Play anywhere from the first stone. This favours Black."),
  pro: tr("Black starts on the centre, and next plays outside the central 5×5."),
  long_pro: tr("Black starts on the centre, and next plays outside the central 7×7."),
  swap: tr("One player places three stones, and the other picks a colour."),
  swap1: tr("One player places the first stone, and the other picks a colour."),
  swap2: tr("After three stones the other player picks a colour, or adds two and lets you pick."),
  rif: tr("Three central stones and a swap. Then Black proposes two fifth stones."),
  yamaguchi: tr("As RIF, but the opener names how many fifth stones Black proposes."),
  soosorv8: tr("As RIF, but White names up to eight fifth stones, and a second swap follows."),
  taraguchi10: tr("A swap after each of five stones, or else Black proposes ten fifth stones."),
});

export const optionTitles = () => ({
  black: tr("Take Black"),
  white: tr("Take White"),
  add_stones: tr("Add two stones"),
  propose: tr("Propose fifth stones"),
});

/** @param {string} status */
export const statusTitle = (status) =>
  lookUp({ waiting: tr("Waiting"), playing: tr("Playing"), finished: tr("Finished") }, status);

/** @param {TimeControl} clock */
const clockTitle = ({ initial_ms, increment_ms = 0 }) =>
  decimalText(`${Number((initial_ms / 60_000).toPrecision(3))}+${increment_ms / 1000}`);

/** Such as "3 days", "2 d 23 h" or "5 min". @param {number} lengthMs */
export function durationText(lengthMs) {
  const seconds = Math.ceil(Math.max(lengthMs, 0) / 1000);
  if (seconds < 60) return tr("{} s", seconds);
  const minutes = Math.ceil(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return tr("{} min", minutes);
  if (hours < 24) return minutes % 60 === 0 ? tr("{} h", hours) : tr("{} h {} min", hours, minutes % 60);
  const days = Math.floor(hours / 24);
  return hours % 24 === 0 ? trCount("{} day", "{} days", days) : tr("{} d {} h", days, hours % 24);
}

/** Such as "5+3" or "3 days a move", and empty with no clock. @param {{time_control?: TimeControl | null, turn_ms?: number}} terms */
export function describePace({ time_control, turn_ms }) {
  if (turn_ms) return tr("{} a move", durationText(turn_ms));
  return time_control ? clockTitle(time_control) : "";
}

/** Why a room is gone. @param {string} [reason] Of its `closed` event. @param {string} [invited] Whoever it was kept for. */
export function describeClosing(reason, invited) {
  if (invited && reason === "declined") return tr("{} declined the challenge.", invited);
  if (reason !== "expired") return tr("This room has closed.");
  return invited ? tr("{} did not answer the challenge in time.", invited) : tr("Nobody took the seat in time.");
}

/** @param {{round: number, board: number}} place */
export const describeBoard = ({ round, board }) => tr("Round {}, board {}", round, board);

/** Time enough to pair a round. One that is later still waits for players. */
const overdueMs = 5000;

/** How long until a round begins by itself, or nothing. @param {number | undefined} atMs @param {number} nowMs */
export const timeUntilRound = (atMs, nowMs) => (atMs && atMs + overdueMs > nowMs ? durationText(atMs - nowMs) : "");

export const forfeitWarning = () => tr("Unless you are back at the board in time, you lose by forfeit.");

/** @param {Variant} variant */
export function describeVariant({ size, rule, opening }) {
  const text = `${size}×${size} · ${lookUp(ruleTitles(), rule)}`;
  return opening === "none" ? text : `${text} · ${lookUp(openingTitles(), opening)}`;
}

/** @param {boolean} rated */
export function describeStakes(rated, annulled = false) {
  if (annulled) return tr("Annulled");
  return rated ? tr("Rated") : tr("Casual");
}

/** Whether a server shows that name in place of a deleted player's. @param {string} name */
export const isDeleted = (name) => name === "(deleted)";

/** A server names its computer and its deleted players in English. @param {string} name */
export function playerName(name) {
  if (isDeleted(name)) return tr("(deleted)");
  const level = /^Computer ([1-8])$/.exec(name)?.[1];
  return level ? tr("Computer {}", level) : name;
}

/** @param {Sitter | null} sitter */
export function sitterName(sitter) {
  if (!sitter) return tr("Free seat");
  return sitter.computer ? tr("Computer {}", sitter.computer) : playerName(sitter.name);
}

/** @param {Terms & {turn_ms?: number, annulled?: boolean}} terms */
export function describeTerms(terms) {
  const parts = [describeVariant(terms), describePace(terms), describeStakes(terms.rated, terms.annulled)];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Result} result */
export function verdict({ winner, reason }) {
  if (winner) return winner === "black" ? tr("Black wins") : tr("White wins");
  return reason === "aborted" ? tr("Aborted") : tr("Drawn");
}

/** @param {Result} result */
export function reasonFor({ winner, reason }) {
  const loser = colorTitle(opponent(winner ?? "black"));
  const reasons = {
    five: tr("Five in a row"),
    resign: tr("{} resigned", loser),
    timeout: tr("{} ran out of time", loser),
    abandon: tr("{} left the game", loser),
    agreement: tr("By agreement"),
    full_board: tr("The board is full"),
    passes: tr("Both players passed"),
    aborted: tr("The game does not count"),
  };
  return lookUp(reasons, reason);
}

/** @param {Expect} expect */
function placingGuidance({ color, min, max }) {
  const task = color === "white" ? tr("Place a white stone.") : tr("Place a black stone.");
  if (max === 0) return tr("{} It goes on the centre.", task);
  if (max) return tr("{0} It goes inside the central {1}×{1} square.", task, 2 * max + 1);
  if (min) return tr("{0} It goes outside the central {1}×{1} square.", task, 2 * min - 1);
  return task;
}

/** @param {Expect} expect */
export function guidance(expect) {
  const steps = {
    place: placingGuidance(expect),
    choose: tr("Look at the position and choose how to go on."),
    count: tr("Name how many fifth stones Black must propose."),
    propose: trCount(
      "Mark {} point for the fifth stone.",
      "Mark {} points for the fifth stone. No two may mirror each other.",
      expect.max ?? 1,
    ),
    keep: tr("Pick the proposed stone that stays."),
  };
  return lookUp(steps, expect.step, tr("This step of the opening needs a later version of Gobang."));
}

/** @param {string} kind @param {string} asker */
export function describeOffer(kind, asker) {
  const offers = {
    undo: tr("{} asks to take back a move.", asker),
    draw: tr("{} offers a draw.", asker),
    restart: tr("{} asks to start again.", asker),
    rematch: tr("{} wants a rematch.", asker),
  };
  return lookUp(offers, kind, tr("{} offers: {}.", asker, kind));
}

/** @param {string} move */
export const moveTitle = (move) => (isPoint(move) ? move : tr("Pass"));

/** @param {string[]} moves */
export function describeLastMove(moves) {
  const last = moves.length - 1;
  if (last < 0) return tr("No moves yet");
  return tr("Move {}: {}", moves.length, `${colorTitle(colorOfMove(last))} ${moveTitle(moves[last])}`);
}

/** @param {RatingChange} change */
export function describeRatingChange({ before, after }) {
  const gain = Math.round(after) - Math.round(before);
  return tr("Rating {} ({})", Math.round(after), gain < 0 ? `−${-gain}` : `+${gain}`);
}

/** @param {number} leftMs */
export function clockText(leftMs) {
  const seconds = Math.floor(leftMs / 1000);
  const twoDigits = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  if (seconds < 10) return decimalText(`0:0${seconds}.${Math.floor(leftMs / 100) % 10}`);
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** @param {number} atMs */
export const dateText = (atMs) => new Date(atMs).toLocaleDateString(language(), { dateStyle: "medium" });
