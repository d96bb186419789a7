// The sounds of play. They are made by oscillators, so there are no files to load.

/**
 * @import { Line } from "./server.js"
 * @typedef {[OscillatorType, number, number[]]} Sound A wave form, the seconds of a note, and the notes in hertz.
 */

/** @type {Record<string, Sound>} */
const SOUNDS = {
  wrong: ["sawtooth", 0.1, [196, 147]],
  right: ["sine", 0.11, [659, 880, 1319]],
  stone: ["triangle", 0.06, [520]],
  win: ["triangle", 0.14, [523, 659, 784, 1047, 784, 1047]],
  loss: ["sine", 0.2, [392, 330, 262]],
};
const VOLUME = 0.15;

/** @type {AudioContext} */
let audio;

/**
 * The tones of a game's new lines say what has happened.
 * @param {Line[]} lines
 * @param {string} winSound
 */
export function playFor(lines, winSound) {
  if (document.documentElement.dataset.sound === "off") return;
  /** @type {Record<string, string>} */
  const byTone = { miss: "wrong", move: "stone", win: winSound, loss: "loss" };
  const latest = lines.map(([first]) => byTone[first?.tone]).findLast(Boolean);
  if (latest) play(SOUNDS[latest]);
}

/** @param {Sound} sound */
function play([type, length, notes]) {
  audio ??= new AudioContext();
  audio.resume();
  notes.forEach((frequency, index) => {
    const start = audio.currentTime + index * length;
    const voice = new OscillatorNode(audio, { type, frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + 2 * length);
    voice.connect(fade).connect(audio.destination);
    voice.start(start);
    voice.stop(start + 2 * length);
  });
}
