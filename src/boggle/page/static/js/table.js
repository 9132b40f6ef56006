// The parts of the playing table that every kind of game shares.
import { addressOf } from "./api.js";
import { button, clockText, h, plural, replace } from "./dom.js";
import { chipContent } from "./explorer.js";
import { every } from "./lifetime.js";

const HURRY_SECONDS = 10;

/** Counts down between the server's reports. */
export class Countdown {
  element = h("p", { class: "clock", role: "timer" });
  /** @type {Clock} */
  #clock = { limit: null, remaining: null, paused: true };
  #heardAt = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    every(100, () => this.#draw(), signal);
  }

  /** @param {Clock} clock */
  set(clock) {
    this.#clock = clock;
    this.#heardAt = performance.now();
    this.#draw();
  }

  get remaining() {
    const { remaining, paused } = this.#clock;
    return remaining === null
      ? null
      : Math.max(0, remaining - (paused ? 0 : (performance.now() - this.#heardAt) / 1000));
  }

  #draw() {
    const { remaining } = this;
    const text = remaining === null ? "No clock" : clockText(remaining);
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.classList.toggle("hurry", remaining !== null && remaining <= HURRY_SECONDS);
  }
}

/** @param {HTMLElement} element @param {Player} player @param {string} [note] in place of the word count */
export function drawScore(element, { name, score, word_count }, note) {
  const caption = h("span", { class: "soft" }, note ?? plural(word_count, "word"));
  return replace(element, h("b", {}, score ?? "?"), h("h2", {}, name, caption));
}

/** A player's words during a round, the newest first. @param {HTMLElement} panel @param {Word[]} words */
export function drawWordsSoFar(panel, words) {
  const before = panel.querySelectorAll("li").length;
  if (before === words.length && panel.firstChild) return;
  const items = [...words]
    .reverse()
    .map((word) =>
      h("li", { class: before < words.length && "fresh" }, h("span", { class: "chip" }, ...chipContent(word))),
    );
  replace(
    panel,
    words.length ? h("ul", { class: "chips" }, ...items) : h("p", { class: "soft" }, "Your words will appear here."),
  );
}

/** @param {string} side @param {string} label */
export const wordPanel = (side, label) =>
  h("section", { class: `card stack ${side}`, "aria-label": label, tabindex: 0 });

/** Copies a link. Where the clipboard is closed, as it is over plain HTTP, it shows the link instead.
 * @param {string} path @param {(link: string, copied: boolean) => void} report */
export function shareButton(path, report) {
  return button("Share", async () => {
    const link = addressOf(path);
    try {
      await navigator.clipboard.writeText(link);
      report(link, true);
    } catch {
      report(link, false);
    }
  });
}
