// What can be read off a tournament. It draws nothing.

/** @import { Tournament, TournamentPairing, Welcome } from "../core/protocol.js" */

/** The last round that is more than a draft. @param {Tournament} tournament */
export const latestBegun = ({ rounds }) => rounds.filter(({ draft }) => !draft).at(-1);

/** @param {Tournament} tournament */
export const nextRound = (tournament) => (latestBegun(tournament)?.round ?? 0) + 1;

/** @param {Tournament} tournament @param {Welcome | null} me */
export const organises = ({ organisers }, me) =>
  Boolean(me?.moderator) || organisers.some(({ player }) => player === me?.player);

/** @param {Tournament} tournament @param {Welcome | null} me */
export const entrantOf = ({ standings }, me) => standings.find(({ player }) => me && player === me.player);

/** @param {Tournament} tournament @param {number} number */
export const entrantNumbered = ({ standings }, number) => standings.find((entrant) => entrant.number === number);

/** @param {TournamentPairing} pairing @param {number} [number] An entrant's. */
export const seats = (pairing, number) =>
  number !== undefined && (pairing.first_number === number || pairing.second_number === number);

/**
 * Whether those at a board can still change places.
 * @param {Tournament} tournament @param {number} round @param {TournamentPairing} pairing
 */
export function canChangePlaces({ status, system, rounds }, round, { second, result }) {
  const isFixed = system === "arena" || (system === "round_robin" && second === null);
  return !isFixed && status !== "finished" && round === rounds.length && result === null;
}

/** Whether it is a game that has yet to end. @param {TournamentPairing} pairing */
export const isPending = ({ second, result }) => second !== null && result === null;
