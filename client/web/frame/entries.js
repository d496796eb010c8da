// Our games and challenges, as the bar and the lobby list them.

/** @import { Challenge, Color, SlowGame, State } from "../core/protocol.js" */
/** @import { Visit } from "../pages/page.js" */
/** @import { Entry } from "../ui/bar.js" */
import { opponent as otherColor } from "../core/points.js";
import { describePace, describeVariant, durationText, lookUp, playerName, sitterName } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { roomPath } from "../ui/navigation.js";
import { tournamentEntries } from "./tournament_entries.js";

/** @param {string} room @param {string} name @param {boolean} ourTurn @param {string | false} [offer] @returns {Entry} */
function runningEntry(room, name, ourTurn, offer) {
  const path = roomPath(room);
  const turn = ourTurn ? tr("Your turn") : tr("Their turn");
  if (!offer) return { path, status: turn, subject: name, urgent: ourTurn };
  const offers = { undo: tr("Undo asked"), draw: tr("Draw offered"), restart: tr("Restart asked") };
  return { path, status: lookUp(offers, offer, tr("An offer")), subject: `${turn} · ${name}`, urgent: true };
}

/** @param {State} state @param {Color} seat @returns {Entry} */
function liveEntry(state, seat) {
  const { room, offer, [otherColor(seat)]: rival } = state;
  if (rival && state.status === "waiting") {
    return { path: roomPath(room), status: tr("Waiting"), subject: sitterName(rival), urgent: false };
  }
  if (rival) return runningEntry(room, sitterName(rival), state.turn === seat, offer?.by !== seat && offer?.kind);
  const status = state.seeking ? tr("Searching") : tr("Waiting");
  return { path: roomPath(room), status, subject: state.invited ?? describeVariant(state), urgent: false };
}

/** @param {SlowGame} game */
export function describeFate({ fate, reason, opponent = "" }) {
  const name = playerName(opponent);
  const onTime = reason === "timeout";
  if (fate === "won") return onTime ? tr("You won on time against {}", name) : tr("You won against {}", name);
  if (fate === "lost") return onTime ? tr("You lost on time against {}", name) : tr("You lost against {}", name);
  return fate === "drawn" ? tr("You drew against {}", name) : tr("Your game against {} was aborted", name);
}

/** @param {SlowGame} game @returns {Entry} */
export function slowEntry(game) {
  const { room, opponent, offer, deadline_at_ms: deadlineMs } = game;
  const path = roomPath(room);
  if (game.fate) {
    return { path, status: offer ? tr("An offer") : tr("Finished"), subject: describeFate(game), urgent: !!offer };
  }
  const detail = deadlineMs ? tr("{} left", durationText(deadlineMs - Date.now())) : "";
  if (game.status !== "waiting") {
    return { ...runningEntry(room, playerName(opponent ?? ""), game.your_turn, offer), detail };
  }
  return { path, status: tr("Waiting"), subject: opponent ?? describePace(game), detail, urgent: false };
}

/** @param {Challenge} challenge @returns {Entry} */
const challengeEntry = ({ room, from }) => ({
  path: roomPath(room),
  status: tr("Challenge"),
  subject: from,
  urgent: true,
});

/** The most pressing first. @param {Pick<Visit, "session" | "tables">} page */
export function entriesOf({ session: { affairs }, tables }) {
  const games = [
    ...tables.unfinished.flatMap(({ state, seat }) =>
      state && seat && !state.turn_ms ? [liveEntry(state, seat)] : [],
    ),
    ...[...affairs.challenges.values()].map(challengeEntry),
    ...affairs.slowGames.map(slowEntry),
  ];
  // A board's game speaks for its tournament.
  return [...games, ...tournamentEntries(affairs).filter(({ path }) => !games.some((game) => game.path === path))];
}
