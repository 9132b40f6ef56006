// The parts of the playing table that every kind of game shares.
import { h, replace } from "./dom.js";
import { chipContent } from "./explorer.js";
import { every } from "./lifetime.js";
import { clockText, plural } from "./text.js";

const HURRY_SECONDS = 10;
const LONG_SCORE = 1000;

/** Counts down between the server's reports. */
export class Countdown {
  element = h("p", { class: "clock", role: "timer" });
  #clock;
  #heardAt = performance.now();

  /** @param {Clock} clock @param {AbortSignal} signal */
  constructor(clock, signal) {
    this.#clock = clock;
    this.#draw();
    every(100, () => this.#draw(), signal);
  }

  /** @param {Clock} clock */
  set(clock) {
    this.#clock = clock;
    this.#heardAt = performance.now();
    this.#draw();
  }

  /** @param {boolean} paused */
  setPaused(paused) {
    this.set({ limit: this.#clock.limit, remaining: this.remaining, paused });
  }

  get paused() {
    return this.#clock.paused;
  }

  /** The seconds left, or null with no clock. */
  get remaining() {
    const { remaining, paused } = this.#clock;
    if (remaining === null || paused) return remaining;
    return Math.max(0, remaining - (performance.now() - this.#heardAt) / 1000);
  }

  /** The seconds played. With no clock it is 0, since any moment is in time. */
  get played() {
    return (this.#clock.limit ?? 0) - (this.remaining ?? 0);
  }

  #draw() {
    const { remaining } = this;
    const text = remaining === null ? "No clock" : clockText(remaining);
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.classList.toggle("none", remaining === null);
    this.element.classList.toggle("hurry", remaining !== null && remaining <= HURRY_SECONDS);
  }
}

export const howToPlay = () =>
  h("p", { class: "soft" }, "Join dice that touch, at a side or a corner, using each once. Longer words score more.");

/** @param {Game} game */
export function rulesText({ daily, goal, rules_title, min_length }) {
  const rules = daily ? `Daily board of ${daily}` : `Rules: ${rules_title}`;
  return [goal?.title, rules, `${min_length}+ letters`].filter(Boolean).join(" · ");
}

/** @param {HTMLElement} element @param {Player} player @param {string} [note] in place of the word count */
export function drawScore(element, { name, score, word_count }, note) {
  const caption = h("span", { class: "soft" }, note ?? plural(word_count, "word"));
  element.classList.toggle("long", (score ?? 0) >= LONG_SCORE);
  return replace(element, h("b", {}, score ?? "?"), h("h2", {}, name, caption));
}

/** @param {string} side @param {string} label */
export const wordPanel = (side, label) =>
  h("section", { class: `card stack ${side}`, "aria-label": label, tabindex: 0 });

/** A player's words during a round, the newest first. Those that wait for a verdict come before the rest. */
export class WordsSoFar {
  element = wordPanel("my-words", "Your words");
  #drawn = { count: -1, waiting: "" };
  #marksBonuses;

  /** @param {boolean} [marksBonuses] whether words that are not required look different */
  constructor(marksBonuses = false) {
    this.#marksBonuses = marksBonuses;
  }

  /** @param {Word[]} words @param {string[]} waiting */
  draw(words, waiting) {
    const before = this.#drawn;
    this.#drawn = { count: words.length, waiting: waiting.join() };
    if (before.count === words.length && before.waiting === this.#drawn.waiting) return;
    const isNew = (/** @type {number} */ place) => before.count >= 0 && place >= before.count;
    const items = [
      ...words.map((word, place) => h("li", { class: isNew(place) && "fresh" }, this.#chip(word))),
      ...waiting.map((word) =>
        h("li", {}, h("span", { class: "chip waiting" }, word, h("span", { class: "unseen" }, ", waiting"))),
      ),
    ];
    const empty = h("p", { class: "soft" }, "Your words will appear here.");
    replace(this.element, items.length ? h("ul", { class: "chips" }, ...items.reverse()) : empty).scrollTo(0, 0);
  }

  /** @param {Word} word */
  #chip(word) {
    const mark = this.#marksBonuses && !word.common && h("small", {}, "bonus");
    return h("span", { class: "chip" }, ...chipContent(word), mark);
  }
}
