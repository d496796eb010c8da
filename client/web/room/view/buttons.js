/** @import { Action, Expect } from "../../core/protocol.js" */
/** @import { Scene } from "./scene.js" */
import { opponent } from "../../core/points.js";
import { optionTitles } from "../../text/phrases.js";
import { tr } from "../../text/translate.js";

/**
 * @typedef {object} Button
 * @property {string} id
 * @property {"answers" | "step" | "actions"} row
 * @property {number} slot
 * @property {string} label
 * @property {{type: Action, fields?: object} | null} command The request to send, or null where the page acts itself.
 * @property {boolean} enabled
 * @property {"plain" | "primary"} look
 * @property {string} question Unless it is empty, it is asked first.
 */

/** A later server's opening could ask for any range. */
const maxCountButtons = 24;

/** @param {Button["row"]} row */
function inRow(row) {
  /** @param {string} id @param {number} slot @param {string} label @param {Partial<Button>} more @returns {Button} */
  return (id, slot, label, more = {}) => {
    return { id, row, slot, label, command: null, enabled: true, look: "plain", question: "", ...more };
  };
}
const [answer, step, action] = [inRow("answers"), inRow("step"), inRow("actions")];

/** @param {string} kind @returns {Button["command"]} */
const ask = (kind) => ({ type: "offer", fields: { kind } });
/** @param {object} fields @returns {Button["command"]} */
const choose = (fields) => ({ type: "choose", fields });

/** @param {Scene} scene @param {number | null} nextLevel @returns {Button[]} */
export function buttonsOf(scene, nextLevel) {
  const { result } = scene.state;
  const replay = result && result.reason !== "aborted" ? [action("replay", 3, tr("Replay"))] : [];
  const commands = scene.viewer.reach === "gone" ? [] : commandButtons(scene, nextLevel);
  const usable = commands.map((button) => ({ ...button, enabled: button.enabled && scene.live }));
  return [...usable, ...waysOut(scene), ...replay];
}

/** @param {Scene} scene */
function waysOut({ state, viewer, seated, inTournament }) {
  const gone = viewer.reach === "gone";
  if (!inTournament) return gone ? [answer("lobby", 2, tr("Go to the lobby"))] : [];
  const over = gone || state.result;
  // A player who is needed at the board is not led away from it.
  return over || !seated ? [answer("tournament", 1, tr("Tournament"), { look: over ? "primary" : "plain" })] : [];
}

/** @param {Scene} scene @param {number | null} nextLevel */
function commandButtons(scene, nextLevel) {
  const { status, expect } = scene.state;
  if (status === "waiting") return scene.inTournament ? [] : waiting(scene);
  if (!scene.seated) return [];
  return [...answers(scene, nextLevel), ...(scene.myTurn && expect ? steps(scene, expect) : []), ...actions(scene)];
}

/** @param {Scene} scene */
function waiting({ state, seated, maySit, isChallenged }) {
  if (!seated) {
    const label = isChallenged ? tr("Accept") : tr("Take the free seat");
    return maySit ? [answer("take_seat", 0, label, { look: "primary" })] : [];
  }
  const label = state.seeking ? tr("Stop searching") : tr("Close the room");
  return [answer("close_room", 2, state.invited ? tr("Withdraw the challenge") : label)];
}

/** @param {Scene} scene @param {number | null} nextLevel */
function answers(scene, nextLevel) {
  const { state, seat, shownOffer: offer } = scene;
  const buttons = [];
  if (nextLevel) buttons.push(answer("next_level", 0, tr("Try level {}", nextLevel), { look: "primary" }));
  if (offer) {
    /** @param {boolean} accept @returns {Partial<Button>} */
    const saying = (accept) => ({ command: { type: "answer", fields: { offer: offer.id, accept } } });
    if (seat === offer.by) {
      buttons.push(answer("withdraw", 1, tr("Withdraw"), saying(false)));
    } else {
      buttons.push(answer("accept", 0, tr("Accept"), { ...saying(true), look: "primary" }));
      buttons.push(answer("decline", 1, tr("Decline"), saying(false)));
    }
  }
  if (state.result && scene.allows("rematch")) {
    const enabled = !state.offer && !(seat && scene.isAway(opponent(seat)));
    const look = nextLevel || state.offer ? "plain" : "primary";
    buttons.push(answer("rematch", 2, tr("Rematch"), { command: ask("rematch"), enabled, look }));
  } else if (scene.claimableInMs === 0) {
    buttons.push(answer("claim", 2, tr("Claim the win"), { command: { type: "claim" }, look: "primary" }));
  }
  return buttons;
}

/** @param {Scene} scene @param {Expect} expect */
function steps({ viewer: { marked = [] } }, { step: kind, options = [], min = 1, max = 1 }) {
  if (kind === "count") {
    const counts = Array.from({ length: Math.min(max, maxCountButtons) }, (_, slot) => slot + 1);
    return counts
      .filter((count) => count >= min)
      .map((count) => step(`count_${count}`, count - 1, String(count), { command: choose({ count }) }));
  }
  if (kind === "propose") {
    const label = tr("Propose ({} of {})", marked.length, max);
    const command = choose({ points: [...marked] });
    return [step("propose_points", 0, label, { command, enabled: marked.length === max, look: "primary" })];
  }
  return Object.entries(optionTitles()).flatMap(([option, label], index) =>
    options.includes(option) ? step(option, Math.min(index, 2), label, { command: choose({ option }) }) : [],
  );
}

/** @param {Scene} scene */
function offers({ state, seat, playing, isPractice }) {
  const enabled = !state.offer;
  const undo = action("undo", 0, tr("Undo"), { command: ask("undo"), enabled: enabled && state.moves.length > 0 });
  if (!playing) return isPractice ? [undo] : [];
  return [
    undo,
    // Where nobody is asked to agree, a slip of the hand would end the game.
    action("draw", 1, tr("Draw"), { command: ask("draw"), enabled, question: seat ? "" : tr("Agree to a draw?") }),
    action("restart", 2, tr("Restart"), {
      command: ask("restart"),
      enabled,
      question: isPractice ? tr("Start again?") : "",
    }),
  ];
}

/** @param {Scene} scene */
function actions(scene) {
  const { state, viewer, playing, myTurn, justPassed, inTournament } = scene;
  const buttons = offers(scene).filter(({ id }) => scene.allows(id));
  if (!playing) return buttons;
  const question = inTournament ? tr("Resign? It counts as a loss in the tournament.") : tr("Resign this game?");
  buttons.push(action("resign", 3, tr("Resign"), { command: { type: "resign" }, question }));
  if (state.rule === "renju") {
    buttons.push(
      action("pass", 4, tr("Pass"), {
        command: { type: "move", fields: { at: "pass" } },
        enabled: myTurn && !state.expect,
        question: justPassed ? tr("Pass too, and draw the game?") : tr("Pass, and place no stone?"),
      }),
    );
  }
  if (viewer.hasHints && !state.rated && !inTournament)
    buttons.push(action("hint", 5, tr("Hint"), { enabled: myTurn }));
  return buttons;
}
