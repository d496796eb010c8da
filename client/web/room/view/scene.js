/** @import { Color, State } from "../../core/protocol.js" */
/** @import { Age, Viewer } from "../view.js" */
import { opponent } from "../../core/points.js";
import { sitterName } from "../../text/phrases.js";

/** What the parts of a table's view are made from. */
export class Scene {
  /** @param {State} state @param {Viewer} viewer @param {Age} age */
  constructor(state, viewer, age) {
    this.state = state;
    this.viewer = viewer;
    this.age = age;
    this.seat = viewer.plays.length === 1 ? viewer.plays[0] : null;
    this.seated = viewer.plays.length > 0;
    this.playing = state.status === "playing";
    this.myTurn = state.turn !== null && viewer.plays.includes(state.turn);
    this.slow = Boolean(state.turn_ms);
    this.inTournament = Boolean(state.tournament);
    this.risksForfeit = this.inTournament && this.seat !== null && state.status === "waiting";
    this.isChallenged = Boolean(state.invited) && state.invited === viewer.name;
    /** A visitor may turn out to be the one who is challenged. */
    this.maySit = !state.invited || !viewer.name || this.isChallenged;
    /** Whether a command can be given. */
    this.live = viewer.reach === "local" || viewer.reach === "online";
    this.hasComputer = Boolean(state.black?.computer || state.white?.computer);
    /** Nobody has to agree to an undo or a restart. */
    this.isPractice = viewer.reach === "local" || this.hasComputer;
    this.justPassed = state.moves.at(-1) === "pass";
    /** The computer answers at once, so its player is shown no offer. */
    this.shownOffer = this.isPractice || viewer.reach === "gone" ? null : state.offer;
  }

  /** @param {Color} color */
  name(color) {
    return sitterName(this.state[color]);
  }

  /** @param {string} kind Of offer. */
  allows(kind) {
    return !this.state.barred?.includes(kind);
  }

  /** @param {Color} color */
  isAway(color) {
    return !this.slow && this.state[color]?.online === false;
  }

  /** While the viewer's opponent is away: how long until the game can be claimed. */
  get claimableInMs() {
    const waitMs =
      this.seat && this.playing && this.live && !this.slow && this.state[opponent(this.seat)]?.claimable_in_ms;
    return typeof waitMs === "number" ? Math.max(waitMs - this.age.seatsMs, 0) : null;
  }
}
