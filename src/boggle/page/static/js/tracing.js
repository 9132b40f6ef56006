// Makes a path from a swipe or from taps. It only draws: the server gives every verdict.
import { listen } from "./lifetime.js";

/** @typedef {import("./board.js").BoardWidget} BoardWidget */

// A diagonal passes 0.71 dice from the centres beside it, so it can stray by 0.3 before it catches one.
const REACH = 0.41;
const SAMPLES_A_DIE = 12;

export class Tracer {
  /** @type {number[]} */
  path = [];
  /** @type {{pointer: number, start: number, at: Point, swiping: boolean} | null} */
  #press = null;

  /**
   * @param {BoardWidget} board
   * @param {{onChange: () => void, onWord: () => void, signal: AbortSignal}} hooks
   */
  constructor(board, { onChange, onWord, signal }) {
    this.board = board;
    this.onChange = onChange;
    this.onWord = onWord;
    board.tray.classList.add("traceable");
    listen(board.grid, "pointerdown", (event) => this.#down(event), signal);
    listen(board.grid, "pointermove", (event) => this.#move(event), signal);
    listen(board.grid, "pointerup", (event) => this.#up(event), signal);
    listen(board.grid, "pointercancel", () => this.#release(), signal);
    // The entry field keeps the focus, so that a mouse and the keyboard can be mixed.
    listen(board.grid, "mousedown", (event) => event.preventDefault(), signal);
    // A click with no pointer behind it comes from the keyboard or a screen reader.
    board.onClick((cell, event) => event.detail === 0 && this.#tap(cell), signal);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const at = this.board.pointOf(event);
    const start = this.board.cellNear(at, 1);
    if (start === null || event.button !== 0 || this.#press) return;
    this.board.grid.setPointerCapture(event.pointerId);
    this.#press = { pointer: event.pointerId, start, at, swiping: false };
    if (!this.path.length) this.board.showPath([start]);
  }

  /** A fast swipe reports few points, so the line between each two is walked. @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    for (const report of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [from, to] = [press.at, this.board.pointOf(report)];
      const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * SAMPLES_A_DIE);
      for (let sample = 1; sample <= samples; sample += 1) {
        const part = sample / samples;
        const cell = this.board.cellNear(
          { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part },
          REACH,
        );
        if (cell === null || (cell === press.start && !press.swiping)) continue;
        if (!press.swiping) this.path = [press.start];
        press.swiping = true;
        this.#swipeOver(cell);
      }
      press.at = to;
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#move(event);
    const press = this.#press;
    if (press?.pointer !== event.pointerId) return;
    this.#release();
    if (!press.swiping) this.#tap(press.start);
    else if (this.path.length > 1) this.onWord();
    else this.#set([]);
  }

  #release() {
    this.#press = null;
  }

  /** @param {number} cell */
  #swipeOver(cell) {
    const last = this.path[this.path.length - 1];
    if (cell === this.path[this.path.length - 2]) this.#set(this.path.slice(0, -1));
    else if (!this.path.includes(cell)) this.#set([...this.path, ...this.#stepsBetween(last, cell)]);
  }

  /** The dice up to `to`, if it touches or lies in a straight line: a swipe along a row may graze past one.
   * @param {number} from @param {number} to */
  #stepsBetween(from, to) {
    if (this.board.touches(from, to)) return [to];
    const [a, b] = [this.board.centreOf(from), this.board.centreOf(to)];
    const count = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    const steps = Array.from({ length: count }, (_, step) => {
      const part = (step + 1) / count;
      return this.board.cellNear({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part }, 0.01);
    });
    const open = steps.filter((cell) => cell !== null).filter((cell) => !this.path.includes(cell));
    return open.length === count && this.board.touches(from, open[0]) ? open : [];
  }

  /** Tapping the last die again enters the word; an earlier one goes back to it. @param {number} cell */
  #tap(cell) {
    const place = this.path.indexOf(cell);
    const last = this.path.length - 1;
    if (place < 0) this.#set(last >= 0 && this.board.touches(this.path[last], cell) ? [...this.path, cell] : [cell]);
    else if (place < last) this.#set(this.path.slice(0, place + 1));
    else if (last > 0) this.onWord();
    else this.#set([]);
  }

  /** @param {number[]} path */
  #set(path) {
    this.path = path;
    this.onChange();
  }
}
