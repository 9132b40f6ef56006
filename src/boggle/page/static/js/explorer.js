// Lists of words tied to a board: choosing a word shows its path and meaning, and choosing a die filters the lists.
import { get } from "./api.js";
import { h, replace } from "./dom.js";
import { plural, sentence } from "./text.js";

// More buttons than this at once make a phone stutter.
const PAGE_SIZE = 400;

/** @param {{word: string, points: number}} word */
export const chipContent = ({ word, points }) => [
  word,
  h("small", {}, h("span", { class: "unseen" }, ", points: "), points),
];

/** A word of the board, or one that a student's player was wrong about. @typedef {Word | Schemas["DifferenceView"]} Listed */

export class Explorer {
  /** @type {number | null} */
  #cell = null;
  /** @type {(() => void)[]} */
  #redraws = [];
  /** @type {HTMLElement | null} */
  #chosen = null;
  /** What may be done with a chosen word. @type {(word: string) => Child} */
  offer = () => null;
  /** A mark for a word to carry in the lists. @type {(word: string) => string | null} */
  tag = () => null;
  definition = h("div", { class: "card definition", role: "status", tabindex: 0 });

  /** @param {import("./board.js").BoardWidget} board @param {AbortSignal} [signal] */
  constructor(board, signal) {
    this.board = board;
    /** The board and the meaning together. On a phone, it stays in sight while the lists scroll. */
    this.exhibit = h("div", { class: "exhibit" }, board.element, this.definition);
    board.onClick((cell) => this.#filter(cell === this.#cell ? null : cell), signal);
    this.#filter(null);
  }

  /**
   * @param {string} title
   * @param {Listed[]} words
   * @param {{folded?: boolean, struck?: boolean, notes?: boolean}} [look]
   */
  group(title, words, { folded = false, struck = false, notes = false } = {}) {
    const heading = h(folded ? "summary" : "h3");
    const list = h("ul", { class: struck ? "chips struck" : "chips", onkeydown: moveAlongChips });
    const element = h(folded ? "details" : "div", { class: folded ? null : "word-group" }, heading, list);
    const redraw = (limit = PAGE_SIZE) => {
      const shown = words.filter((word) => this.#cell === null || word.path.includes(this.#cell));
      const more = h("button", { type: "button", class: "chip", onclick: () => redraw(limit * 4) }, "Show more…");
      const chips = shown.slice(0, limit).map((word, place) => this.#chip(word, place, notes));
      element.hidden = shown.length === 0;
      replace(heading, title, " ", h("span", { class: "soft" }, shown.length));
      replace(list, ...[...chips, ...(shown.length > limit ? [more] : [])].map((chip) => h("li", {}, chip)));
    };
    this.#redraws.push(redraw);
    redraw();
    return element;
  }

  /** Shows a word as if it had been chosen. @param {HTMLElement} group */
  chooseFirst(group) {
    group.querySelector("button")?.click();
  }

  /** @param {Listed} word @param {number} place @param {boolean} withNote */
  #chip(word, place, withNote) {
    const content =
      "text" in word ? [word.word] : withNote ? [word.word, h("small", {}, word.near_miss)] : chipContent(word);
    const attributes = { type: "button", class: "chip", "aria-pressed": "false", tabindex: place ? -1 : 0 };
    const tag = this.tag(word.word);
    const mark = tag && h("small", { class: "tag" }, " ", tag);
    const chip = h("button", { ...attributes, "data-word": word.word }, ...content, mark);
    chip.addEventListener("click", () => this.#choose(word, chip));
    return chip;
  }

  /** @param {number | null} cell */
  #filter(cell) {
    this.#cell = cell;
    this.#chosen = null;
    this.board.mark(cell);
    this.board.showPath([]);
    for (const redraw of this.#redraws) redraw();
    const advice =
      cell === null
        ? "Choose a word to see its path and meaning, or a die to see only the words that pass through it."
        : `Showing words whose path uses this ${this.board.labels[cell]}. Choose it again to see them all.`;
    replace(this.definition, h("p", { class: "soft" }, advice));
  }

  /** @param {Listed} word @param {HTMLElement} chip */
  async #choose(word, chip) {
    this.#chosen?.setAttribute("aria-pressed", "false");
    this.#chosen = chip;
    chip.setAttribute("aria-pressed", "true");
    this.board.showPath(word.path, "text" in word ? "refused" : "");
    if ("text" in word)
      return replace(this.definition, h("p", {}, h("strong", {}, word.word), " ", sentence(word.text)));
    const lines = await (this.board.language === "en"
      ? get("/api/definitions/{word}", { word: word.word })
      : Promise.resolve([])
    ).then(
      (senses) => senses.map((sense) => senseLine(sense, this.board.fold(word.word))),
      (error) => [h("p", { class: "bad" }, sentence(error))],
    );
    if (this.#chosen !== chip) return;
    const title = h(
      "p",
      {},
      h("strong", {}, word.word),
      " ",
      h("span", { class: "soft" }, plural(word.points, "point")),
      " ",
      this.offer(word.word),
    );
    const none = h("p", { class: "soft" }, "The offline dictionary has no definition of this word.");
    replace(this.definition, title, ...(lines.length ? lines : [none]));
  }
}

/** @param {Sense} sense @param {string} word */
function senseLine({ headword, part_of_speech, meaning, model_written }, word) {
  return h(
    "p",
    {},
    h("i", { class: "soft" }, headword === word ? part_of_speech : `${part_of_speech}, from ${headword}`),
    " ",
    meaning,
    " ",
    model_written && h("small", { class: "soft source" }, "model-written"),
  );
}

/** A list is one tab stop, and the arrow keys move along it. @param {KeyboardEvent} event */
function moveAlongChips(event) {
  const item = /** @type {HTMLElement} */ (event.target).parentElement;
  const forwards = event.key === "ArrowRight" || event.key === "ArrowDown";
  if (!forwards && event.key !== "ArrowLeft" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const next = (forwards ? item?.nextElementSibling : item?.previousElementSibling)?.querySelector("button");
  next?.focus();
  if (next?.dataset.word) next.click();
}

/** The longest first. @param {Word[]} words */
export const bestFirst = (words) =>
  [...words].sort((a, b) => b.points - a.points || b.word.length - a.word.length || a.word.localeCompare(b.word));
