// Keeps the screen awake, where the browser allows it. Over plain HTTP there is no `navigator.wakeLock`, and a device
// that saves its battery may refuse. Neither is worth a word to the player.

/** @type {Set<string>} */
const reasons = new Set();
/** Held, or asked for. @type {Promise<WakeLockSentinel | null> | undefined} */
let lock;

function follow() {
  // The browser takes the lock from a hidden page, and does not give it back unasked.
  if (reasons.size > 0 && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}
document.addEventListener("visibilitychange", follow);

/** The screen stays awake while any reason holds. @param {string} reason @param {boolean} holds */
export function keepAwake(reason, holds) {
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  follow();
}
