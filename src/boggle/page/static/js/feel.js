// Sound and vibration, which the player can turn off, and a screen that stays awake.
import { h } from "./dom.js";
import { listen, onAbort } from "./lifetime.js";
import { remember } from "./memory.js";

const PREFIX = "boggle.feel.";
const NOTE_SECONDS = 0.09;
const DRAWING_MS = 30;
const LOUDNESS = 0.07;
// In semitones above middle C. These rise with a word's length, and sound well in any order.
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** @type {AudioContext | undefined} */
let audio;

/** @param {"sound" | "vibration"} sense */
const isOn = (sense) => localStorage.getItem(PREFIX + sense) !== "off";

/** Whether the page has been touched or typed in. Before that, a browser allows neither sound nor vibration. */
const mayBeFelt = () => navigator.userActivation?.hasBeenActive ?? true;

/** @param {number[]} semitones one after another @param {number} loudness */
function play(semitones, loudness) {
  if (!isOn("sound") || !("AudioContext" in window)) return;
  if (!audio) {
    // Opening the speaker can take a tenth of a second, so what it announces is drawn first.
    requestAnimationFrame(() =>
      setTimeout(() => {
        audio ??= new AudioContext();
        play(semitones, loudness);
      }, DRAWING_MS),
    );
    return;
  }
  audio.resume(); // a phone suspends it whenever the page is hidden
  for (const [place, semitone] of semitones.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (semitone / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(loudness / 100, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** @param {number[]} semitones @param {number[]} pulses milliseconds on and off */
function feel(semitones, pulses, loudness = LOUDNESS) {
  if (!mayBeFelt()) return;
  play(semitones, loudness);
  if (isOn("vibration")) navigator.vibrate?.(pulses);
}

/** @param {number} dice in the path so far */
export const feelDie = (dice) => feel([PENTATONIC[Math.min(dice, PENTATONIC.length) - 1]], [8]);

/** A longer word gets a longer flourish. @param {Judged} judged */
export function feelVerdict({ verdict, word }) {
  if (verdict === "accepted") feel([12, 16, 19, 24, 28].slice(0, Math.max(2, word.length - 3)), [25]);
  else if (verdict === "already-entered") feel([4, 4], [15, 60, 15]);
  else feel([-5, -8], [40, 50, 40]);
}

export const feelTimeUp = () => feel([19, 16, 12, 7], [200]);

export const feelStart = () => feel([12, 19], [25]);

/** For people round a table, who are not looking at the phone. */
export const feelAlarm = () => feel(Array(6).fill([31, 24, 31, 24]).flat(), [400, 150, 400, 150, 400], 0.6);

/** A checkbox for each of the two that this device has. */
export function feelSwitches() {
  /** @param {"sound" | "vibration"} sense @param {string} name */
  function checkbox(sense, name) {
    const box = h("input", { type: "checkbox", checked: isOn(sense) });
    box.addEventListener("change", () => remember(PREFIX + sense, box.checked ? "on" : "off"));
    return h("label", { class: "row" }, box, name);
  }
  const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;
  return h(
    "div",
    { class: "row switches" },
    checkbox("sound", "Sound"),
    canVibrate && checkbox("vibration", "Vibration"),
  );
}

/** Keeps the screen on until the signal fires, where the browser allows that. @param {AbortSignal} signal */
export function keepAwake(signal) {
  async function hold() {
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    onAbort(signal, () => lock?.release());
  }
  // A browser lets go of the lock when the page is hidden.
  listen(document, "visibilitychange", () => document.hidden || hold(), signal);
  hold();
}
