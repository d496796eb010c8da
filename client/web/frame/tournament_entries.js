// Our tournaments, as the bar lists them.

/** @import { Affairs } from "../core/affairs.js" */
/** @import { YourTournament } from "../core/protocol.js" */
/** @import { Entry } from "../ui/bar.js" */
import { describeBoard, playerName, timeUntilRound } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { roomPath, tournamentPath } from "../ui/navigation.js";

/** @param {Affairs} affairs */
const stillIn = ({ tournaments }) =>
  [...tournaments.values()].filter(({ status, withdrawn, out }) => status !== "finished" && !withdrawn && !out);

/** @param {YourTournament} yours @returns {Entry} */
function entryOf({ tournament, name, round, board, opponent = "", room, next_round_at_ms: nextMs, rank, entrants }) {
  if (room)
    return { path: roomPath(room), status: tr("Your board is ready"), subject: playerName(opponent), urgent: true };
  const path = tournamentPath(tournament);
  if (board) return { path, status: describeBoard({ round, board }), subject: playerName(opponent), urgent: false };
  const wait = timeUntilRound(nextMs, Date.now());
  const status = wait ? tr("Round {} in {}", round + 1, wait) : tr("Tournament");
  return { path, status, subject: name, detail: rank ? `${rank} / ${entrants}` : "", urgent: false };
}

/** @param {Affairs} affairs */
export const tournamentEntries = (affairs) => stillIn(affairs).map(entryOf);

/** @param {Affairs} affairs */
export const isCountingDown = (affairs) => stillIn(affairs).some(({ next_round_at_ms }) => next_round_at_ms);
