// A board as it was read, beside its picture. The chosen die takes the letter that is tapped or typed.
import { BoardWidget } from "../board.js";
import { isTypedLetter } from "../dialog.js";
import { h, notesList, replace } from "../dom.js";
import { keypad } from "../keypad.js";
import { listen } from "../lifetime.js";
import { BoardPicture } from "./picture.js";

const BLOCKED = ".";
const FACES = [..."abcdefghijklmnopq", "qu", ..."rstuvwxyz", "an", "er", "he", "in", "th"];

/** @param {string} face */
const labelOf = (face) => face.charAt(0).toUpperCase() + face.slice(1);

export class Proofreading {
  /** @type {number | null} */
  #chosen = null;
  #advice = h("p", { role: "status" });

  /** @param {Scan} scan @param {ImageBitmap} picture @param {HTMLElement} keyboard where keys are pressed
   * @param {AbortSignal} signal */
  constructor(scan, picture, keyboard, signal) {
    this.rows = scan.board.map((row) => [...row]);
    this.doubtful = new Set(scan.doubtful);
    this.picture = new BoardPicture(picture, scan);
    const labels = this.rows.map((row) => row.map(labelOf));
    this.board = new BoardWidget({ faces: this.rows, labels, language: "en", folds: {} });
    for (const die of this.board.dice) die.disabled = false; // a blocked cell may be a misreading too
    this.board.onClick((cell) => this.#choose(cell), signal);

    const keys = FACES.map((value) => ({ value, label: labelOf(value) }));
    const pad = keypad("Faces", [...keys, { value: BLOCKED, label: "■", spoken: "Blocked" }], (face) =>
      this.#set(face),
    );
    listen(keyboard, "keydown", (event) => this.#onKey(event), signal);
    const sideBySide = h("div", { class: "side-by-side" }, this.picture.element, this.board.element);
    this.element = h("div", { class: "stack proofreading" }, sideBySide, notesList(scan.notes), this.#advice, pad);
    this.#choose(this.#nextDoubt);
  }

  /** The board as text. In that, a lone Q would stand for Qu. */
  get text() {
    return this.rows.map((row) => row.map((face) => (face === "q" ? "Q_" : labelOf(face))).join(" ")).join("\n");
  }

  get #nextDoubt() {
    return [...this.doubtful][0] ?? null;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const face = event.key.toLowerCase();
    if (isTypedLetter(event) || face === BLOCKED) this.#set(face === "q" ? "qu" : face);
  }

  /** @param {string} face */
  #set(face) {
    const cell = this.#chosen;
    if (cell === null) return;
    const { cols } = this.board;
    this.rows[Math.floor(cell / cols)][cell % cols] = face;
    this.board.setFace(cell, face, labelOf(face));
    this.doubtful.delete(cell);
    this.#choose(this.#nextDoubt);
  }

  /** @param {number | null} cell */
  #choose(cell) {
    this.#chosen = cell;
    this.board.mark(cell);
    this.picture.ring(cell);
    for (const [place, die] of this.board.dice.entries()) die.classList.toggle("doubtful", this.doubtful.has(place));
    this.element.classList.toggle("idle", cell === null);
    replace(this.#advice, this.#adviceFor(cell));
  }

  /** @param {number | null} cell */
  #adviceFor(cell) {
    if (cell === null) return "If a die is wrong, tap it and then its letter.";
    const die = this.board.dice[cell].getAttribute("aria-label");
    if (!this.doubtful.has(cell)) return `Tap the letter for the ringed die (${die}).`;
    const count = this.doubtful.size > 1 ? `${this.doubtful.size} dice are doubtful` : "One die is doubtful";
    return `${count}. Tap the letter that the ringed one shows (${die}).`;
  }
}
