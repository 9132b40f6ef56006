// The line that announces verdicts, and trouble with the connection.
import { h, replace } from "./dom.js";
import { host } from "./host.js";
import { listen, onAbort } from "./lifetime.js";
import { plural, sentence } from "./text.js";

const MOST_NAMED = 6; // of accepted words, which are in the list anyway

export class MessageLine {
  element = h("p", { class: "message", role: "status" });
  /** @type {Child[]} */
  #said = [];
  /** @type {string | null} */
  #warning = null;
  /** The verdicts on words that waited together. @type {Judged[]} */
  #run = [];

  /** @param {string} text @param {"" | "good" | "bad"} [mood] */
  say(text, mood = "") {
    this.#said = text ? [h("span", { class: mood }, text)] : [];
    this.#draw();
  }

  get isBlank() {
    return this.#said.length === 0;
  }

  /** A message that grew would move the board, so it keeps its height while a finger is there.
   * @param {HTMLElement} dice @param {AbortSignal} signal */
  holdStillOver(dice, signal) {
    const { style } = this.element;
    const release = () => style.removeProperty("height");
    listen(dice, "pointerdown", () => style.setProperty("height", getComputedStyle(this.element).height), signal);
    listen(dice, "pointerup", release, signal);
    listen(dice, "pointercancel", release, signal);
    onAbort(signal, release);
  }

  /** @param {unknown} error */
  complain(error) {
    this.say(sentence(error), "bad");
  }

  /** A warning stands until null takes it down. It clears what was said before. @param {string | null} warning */
  warn(warning) {
    if (warning === this.#warning) return;
    if (!this.#warning) this.#said = [];
    this.#warning = warning;
    this.#draw();
  }

  /** Shows a verdict with those of the words that waited with it, so that none goes by unseen.
   * @param {Judged} judged @param {{language?: string, moreToCome: boolean}} context */
  showVerdict(judged, { language, moreToCome }) {
    this.#run.push({ ...judged, word: judged.word.replaceAll("ß", "ẞ").toLocaleUpperCase(language) });
    this.#said = describe(this.#run);
    if (!moreToCome) this.#run = [];
    this.#draw();
  }

  #draw() {
    const warning = this.#warning ? [h("span", { class: "bad" }, this.#warning), " "] : [];
    replace(this.element, ...warning, ...this.#said);
  }
}

/** The accepted words with their points, and then the others by reason. @param {Judged[]} run */
function describe(run) {
  const accepted = run.filter(({ verdict }) => verdict === "accepted");
  // An accepted word has a reason if a student's player was wrong about it.
  const explained = run.filter(({ verdict, reason }) => verdict !== "accepted" || reason);
  const part = (/** @type {Judged[]} */ group, /** @type {string} */ mood, /** @type {string} */ result) =>
    h("span", { class: mood }, `${group.map(({ word }) => word).join(", ")}: ${result}`);
  const points = accepted.reduce((sum, judged) => sum + judged.points, 0);
  const summary = h("span", { class: "good" }, `${plural(accepted.length, "word")}: ${plural(points, "point")}`);
  const parts = accepted.length > MOST_NAMED ? [summary] : [];
  const bonus = accepted.every(({ isBonus }) => isBonus) ? ", a bonus" : "";
  if (accepted.length && !parts.length) parts.push(part(accepted, "good", plural(points, "point") + bonus));
  for (const reason of new Set(explained.map((judged) => judged.reason))) {
    const group = explained.filter((judged) => judged.reason === reason);
    parts.push(part(group, "bad", reason));
  }
  return parts.flatMap((span, place) => (place ? [" ", span] : [span]));
}

/** A word that the server would not judge, as if that were its verdict. @param {string} word @param {Error} refusal
 * @returns {Judged} */
export const unjudged = (word, refusal) => ({ word, verdict: null, reason: refusal.message, points: 0, path: null });

/** What to tell a player while their words cannot get through.
 * @param {Error} cause @param {{isKept: boolean}} outbox */
export function troubleText(cause, { isKept }, hasEnded = false) {
  if (!isKept)
    return `${sentence(cause)} This browser's storage is full, so keep this page open until your words are ${host.fateOfWords}.`;
  return `${sentence(cause)} ${hasEnded ? "The game has ended, and" : "Keep playing:"} your words will be ${host.fateOfWords}.`;
}
