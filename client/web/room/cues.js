// Sounds and words for what has just happened, found by comparing two states.

/** @import { Color, State } from "../core/protocol.js" */
import { describeLastMove } from "../text/phrases.js";
import { tr } from "../text/translate.js";
import { announce } from "../ui/messages.js";
import { play } from "../ui/sound.js";

/** @param {State} before @param {State} now @param {Color | null} seat */
export function cueChanges(before, now, seat) {
  if (now.status === "playing" && now.game !== before.game) {
    play("start");
  } else if (now.moves.length > before.moves.length) {
    play("stone");
    announce(describeLastMove(now.moves));
  } else if (now.moves.length < before.moves.length) {
    announce(tr("Taken back. {}", describeLastMove(now.moves)));
  }
  if (now.result && !before.result) {
    const { winner } = now.result;
    if (winner) play(seat && seat !== winner ? "loss" : "win");
    else play("draw");
  }
  if (seat && now.offer && now.offer.id !== before.offer?.id && now.offer.by !== seat) play("offer");
}
