// Enters words as they are read aloud: a few letters narrow the board's words, and a tap gives one to the reader.
import { BoardWidget } from "../board.js";
import { AS_TYPED, button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h, replace } from "../dom.js";
import { keypad } from "../keypad.js";
import { lettersOn } from "../spelling.js";
import { plural } from "../text.js";
import { nameOf } from "./notebook.js";

/** @typedef {import("./notebook.js").Paper} Paper */

const MOST_OFFERED = 60;
const BETWEEN_WORDS = /([\s,;]+)/;
const RUB_OUT = "⌫";

export class Claiming {
  #players;
  #reader;
  #onChange;
  #board;
  /** The board's words, the likeliest first. @type {{word: string, common: boolean, key: string}[]} */
  #words;
  /** The word that was claimed last, which other players may have too. */
  #latest = "";
  #readers = h("div", { class: "row readers", role: "group", "aria-label": "Who is reading" });
  #letters = h("input", { "aria-label": "The word's first letters", inputmode: "none", maxlength: 40, ...AS_TYPED });
  #offers = h("div", { class: "offers" });
  #keys;

  /** @param {Schemas["Claimable"]} claimable @param {Paper[]} players @param {Paper} reader
   * @param {() => void} onChange is called when a player's words have changed */
  constructor({ board, words }, players, reader, onChange) {
    this.#players = players;
    this.#reader = reader;
    this.#onChange = onChange;
    this.#board = new BoardWidget(board);
    this.#words = words.map(({ word, common }) => ({ word, common, key: this.#board.fold(word) }));
    this.#words.sort((a, b) => Number(b.common) - Number(a.common) || a.key.length - b.key.length);
    const keys = lettersOn(this.#board).map((value) => ({ value, label: value.toLocaleUpperCase(board.language) }));
    const rubOut = { value: RUB_OUT, label: RUB_OUT, spoken: "Delete a letter" };
    this.#keys = keypad("The board's letters", [...keys, rubOut], (key) => this.#press(key));
    this.#letters.addEventListener("input", () => this.#draw());
    this.#letters.addEventListener("keydown", ({ key }) => key === "Enter" && this.#claimTyped());
  }

  /** @param {AbortSignal} signal */
  open(signal) {
    const done = button("Done", () => dialog.close(), "primary");
    const typing = h("div", { class: "row typing" }, this.#letters, done);
    const dialog = openDialog(signal, "Tap the words in", this.#readers, this.#offers, typing, this.#keys);
    dialog.classList.add("roomy", "claiming");
    // A keyboard goes on typing after a tap.
    dialog.addEventListener("click", ({ detail }) => detail && this.#letters.focus());
    this.#draw();
    this.#letters.focus();
  }

  get #typed() {
    return this.#board.fold(this.#letters.value.replace(/\P{L}/gu, ""));
  }

  get #matches() {
    const typed = this.#typed;
    const longer = this.#words.filter(({ key }) => key !== typed && key.startsWith(typed));
    return [...this.#words.filter(({ key }) => key === typed), ...longer];
  }

  /** @param {string} key */
  #press(key) {
    const typed = [...this.#letters.value];
    this.#letters.value = (key === RUB_OUT ? typed.slice(0, -1) : [...typed, key]).join("");
    this.#draw();
  }

  /** Takes the only word that is left, or else the letters as they stand. */
  #claimTyped() {
    const [first, second] = this.#matches;
    if (this.#typed) this.#claim(first && (!second || first.key === this.#typed) ? first.word : this.#typed);
  }

  /** @param {string} word */
  #claim(word) {
    if (!this.#has(this.#reader, word)) this.#toggle(this.#reader, word);
    this.#latest = word;
    this.#letters.value = "";
    this.#draw();
  }

  /** @param {Paper} paper @param {string} word */
  #has(paper, word) {
    return wordsOf(paper).some((written) => this.#board.fold(written) === this.#board.fold(word));
  }

  /** Adds the word to the player's list, or takes it off. @param {Paper} paper @param {string} word */
  #toggle(paper, word) {
    const parts = (paper.words ?? "").split(BETWEEN_WORDS);
    const place = parts.findIndex((part) => this.#board.fold(part) === this.#board.fold(word));
    if (place < 0) parts.push(" ", word);
    else parts.splice(place, 2);
    paper.words = parts.join("").trim();
    this.#onChange();
  }

  #draw() {
    const readers = this.#players.map((paper, place) => {
      const count = h("small", {}, h("span", { class: "unseen" }, ", words: "), wordsOf(paper).length);
      return chip([nameOf(paper, place), count], paper === this.#reader, () => this.#handTo(paper));
    });
    replace(this.#readers, ...readers);
    replace(this.#offers, ...(this.#typed ? this.#matchingWords() : this.#wordsSoFar())).scrollTo(0, 0);
    const typed = this.#typed;
    const next = new Set(this.#matches.map(({ key }) => [...key.slice(typed.length)][0]));
    for (const key of this.#keys.querySelectorAll("button"))
      key.classList.toggle("idle", key.value === RUB_OUT ? !typed : !next.has(key.value));
  }

  /** @param {Paper} paper */
  #handTo(paper) {
    this.#reader = paper;
    this.#latest = "";
    this.#draw();
  }

  #matchingWords() {
    const typed = this.#typed;
    const matches = this.#matches;
    const chips = matches
      .slice(0, MOST_OFFERED)
      .map(({ word }) => chip([word], this.#has(this.#reader, word), () => this.#claim(word)));
    // It will be refused, with the reason, and the table may then accept it.
    const asItIs = button(`Enter “${typed}” anyway`, () => this.#claim(typed), "chip claim");
    const more = matches.length - MOST_OFFERED;
    return [
      chipList(matches[0]?.key === typed ? chips : [...chips, asItIs]),
      more > 0 && h("p", { class: "soft" }, `Tap another letter for ${plural(more, "more word")}.`),
    ];
  }

  /** Between words: who else has the last one, and the reader's list. */
  #wordsSoFar() {
    const word = this.#latest;
    const holders = this.#players.map((paper, place) =>
      chip([nameOf(paper, place)], this.#has(paper, word), () => {
        this.#toggle(paper, word);
        this.#draw();
      }),
    );
    const written = wordsOf(this.#reader)
      .reverse()
      .map((earlier) => button(earlier, () => this.#claim(earlier), "chip"));
    const advice = "As a word is read out, tap its first letters, and then the word.";
    return [
      h("p", { role: "status", class: !word && "soft" }, ...(word ? ["Who has ", h("b", {}, word), "?"] : [advice])),
      word && chipList(holders),
      written.length > 0 && h("p", { class: "soft" }, "So far. Tap one to change who has it."),
      chipList(written),
    ];
  }
}

/** @param {Paper} paper */
const wordsOf = ({ words = "" }) => words.split(BETWEEN_WORDS).filter((part) => /\p{L}/u.test(part));

/** @param {Child[]} content @param {boolean} isOn @param {() => void} action */
function chip(content, isOn, action) {
  const element = replace(button("", action, "chip"), ...content);
  element.setAttribute("aria-pressed", String(isOn));
  return element;
}

/** @param {HTMLElement[]} chips */
const chipList = (chips) => h("ul", { class: "chips" }, ...chips.map((each) => h("li", {}, each)));
