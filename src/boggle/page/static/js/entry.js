// The entry field under the board.
import { AS_TYPED, button } from "./controls.js";
import { decidedWord } from "./deciding.js";
import { isTypedLetter } from "./dialog.js";
import { h } from "./dom.js";
import { feelDie, feelVerdict } from "./feel.js";
import { listen } from "./lifetime.js";
import { BLANK, choicesAlong, pathOfText, spelt } from "./spelling.js";
import { splitWords } from "./text.js";
import { Tracer } from "./tracing.js";

const GLOW_MS = 900;
const HAS_KEYBOARD = matchMedia("(pointer: fine)").matches;

export class WordEntry {
  #glow = 0;
  /** Whether the page finds a path for a word as it is typed. */
  tracesTyping = true;
  /** Whether the field's letters all come from the dice that are lit, and so were not typed. */
  #isTraced = false;
  #send = button("Enter", () => this.submit(), "primary");
  input = h("input", {
    "aria-label": "Word",
    placeholder: "Type, swipe or tap a word",
    ...AS_TYPED,
    enterkeyhint: "send",
    maxlength: 200,
  });

  /**
   * @param {import("./board.js").BoardWidget} board
   * @param {{onWord: (word: string, path?: number[]) => void, onList?: (text: string) => boolean, onEmpty?: () => void,
   *   signal: AbortSignal}} hooks `onList` is given any text that is more than one word, and says whether it took it
   */
  constructor(board, { onWord, onList, onEmpty, signal }) {
    this.board = board;
    this.onWord = onWord;
    this.onList = onList;
    this.signal = signal;
    if (onList) this.#takeLists(onList);
    this.input.lang = board.language;
    this.tracer = new Tracer(board, { onChange: () => this.#spellPath(), onWord: () => this.submit(), signal });
    this.element = h("div", { class: "entry" }, this.input, this.#send);
    this.input.addEventListener("input", () => this.#traceText());
    this.input.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#clear();
      if (event.key !== "Enter" || event.repeat || event.isComposing) return;
      event.preventDefault(); // or the same key would answer a question that it opens
      if (this.input.value.trim()) this.submit();
      else onEmpty?.();
    });
    listen(document, "keydown", (event) => this.#catchStrayLetter(event), signal);
  }

  /** On a touch screen the keyboard would cover the board, so there the field waits to be tapped. */
  focus() {
    if (HAS_KEYBOARD) this.input.focus();
  }

  /** While it is closed, what has been typed stays but cannot be entered. @param {boolean} closed */
  close(closed) {
    this.input.disabled = closed;
    this.#send.disabled = closed;
  }

  submit() {
    if (this.input.disabled) return;
    const text = this.input.value.trim();
    if (this.onList && !this.#isTraced && !/^[\p{L}\p{M}]{0,200}$/u.test(text)) {
      if (this.onList(text)) this.#clear();
      return;
    }
    const words = splitWords(text);
    const traced = this.#isTraced ? this.tracer.path : [];
    this.#clear();
    if (traced.length) this.#submitTraced(traced);
    else for (const word of words) this.onWord(word);
  }

  /** The field would run a list's lines together, so such a paste is entered at once. @param {(text: string) => boolean} onList */
  #takeLists(onList) {
    this.input.removeAttribute("maxlength");
    this.input.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain").trim() ?? "";
      if (!text.includes("\n")) return;
      event.preventDefault();
      onList(text);
    });
  }

  /** A word with nothing to decide is entered before this returns. @param {number[]} path */
  async #submitTraced(path) {
    const choices = choicesAlong(this.board, path);
    let word = spelt(choices);
    if (word.includes(BLANK)) {
      this.#light(path);
      word = (await decidedWord(this.board, choices, this.signal)) ?? "";
      this.#light([]);
    }
    if (word) this.onWord(word, path);
  }

  /** Sounds the verdict, and lights the word's path for a moment. @param {Judged} judged */
  showVerdict(judged) {
    const { verdict, path } = judged;
    feelVerdict(judged);
    if (this.input.value) return;
    this.#light(path ?? [], verdict === "accepted" ? "accepted" : "refused");
    this.#glow = setTimeout(() => this.board.showPath([]), GLOW_MS);
  }

  /** Lights a path that stays until the next word. @param {number[]} path */
  showFault(path) {
    if (!this.input.value) this.#light(path, "refused");
  }

  /** Leaves the board free for a review. */
  retire() {
    this.#clear();
    this.board.tray.classList.remove("traceable");
  }

  /** @param {number[]} path @param {"" | "accepted" | "refused"} [mood] */
  #light(path, mood) {
    clearTimeout(this.#glow);
    this.board.showPath(path, mood);
  }

  #clear() {
    this.input.value = "";
    this.#traceText();
  }

  #spellPath() {
    if (this.tracer.path.length) feelDie(this.tracer.path.length);
    this.#isTraced = true;
    this.input.value = spelt(choicesAlong(this.board, this.tracer.path));
    this.#light(this.tracer.path);
  }

  #traceText() {
    this.#isTraced = false;
    const typed = this.tracesTyping ? this.input.value.split(/[\s,;]/).pop() : "";
    this.tracer.path = pathOfText(this.board, typed ?? "");
    this.#light(this.tracer.path);
  }

  /** A letter typed while a button has the focus still goes to the word. @param {KeyboardEvent} event */
  #catchStrayLetter(event) {
    if (isTypedLetter(event) && !(event.target instanceof HTMLInputElement)) this.input.focus();
  }
}
