// Every sound is computed, so there is none to download.

import { preferences } from "../core/stored.js";

/** Pitches in hertz, played one after another. */
const tunes = {
  start: [392, 587],
  offer: [659, 784],
  win: [523, 659, 784, 1047],
  loss: [440, 392, 294],
  draw: [523, 523],
  low_time: [880, 880, 880],
};

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page sound only after a gesture, and a phone takes that back when it sleeps. */
export function allowSound() {
  const wake = () => {
    if (!preferences.read().sounds || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  addEventListener("click", wake);
  addEventListener("keydown", wake);
}

/** @param {number} hertz @param {number} volume @param {number} seconds @param {number} delaySeconds */
function strike(hertz, volume, seconds, delaySeconds = 0) {
  if (audio?.state !== "running") return;
  const start = audio.currentTime + delaySeconds;
  const tone = new OscillatorNode(audio, { frequency: hertz });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.001);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(envelope).connect(audio.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {"stone" | keyof typeof tunes} effect */
export function play(effect) {
  if (!preferences.read().sounds) return;
  if (effect === "stone") {
    // The knock of the wood under the click of the stone, never quite the same twice.
    const pitch = 0.92 + Math.random() * 0.16;
    strike(310 * pitch, 0.3, 0.11);
    strike(1150 * pitch, 0.25, 0.05);
    strike(2900 * pitch, 0.18, 0.025);
  } else {
    tunes[effect].forEach((hertz, index) => strike(hertz, 0.16, 0.7, 0.1 + index * 0.13));
  }
}
