// Where a recorded search stands after any number of its steps.

export const KINDS = /** @type {const} */ (["enter", "word", "prune", "back"]);

export class Playback {
  /** How many steps have been taken. */
  taken = 0;
  /** The cells of the calls that are under way. @type {number[]} */
  path = [];
  /** The last step. @type {{kind: (typeof KINDS)[number], cell: number} | null} */
  step = null;
  counts = { enter: 0, word: 0, prune: 0, back: 0 };
  /** @type {string[]} */
  words = [];
  /** The cells that have been entered since this path's first. @type {Set<number>} */
  entered = new Set();

  /** For each call under way, the cells that it has tried next. @type {number[][]} */
  #tried = [];
  /** Those of the call that last returned. @type {number[]} */
  lastTried = [];

  /** @param {SearchRun} run */
  constructor(run) {
    this.run = run;
  }

  /** A new one, at that step. @param {SearchRun} run @param {number} taken */
  static at(run, taken) {
    const playback = new Playback(run);
    while (playback.taken < taken && !playback.isOver) playback.advance();
    return playback;
  }

  get isOver() {
    return this.taken === this.run.events.length;
  }

  /** @param {number[]} path */
  lettersOf(path) {
    return path.map((cell) => this.run.faces[cell]).join("");
  }

  advance() {
    const event = this.run.events[this.taken];
    const kind = KINDS[event % KINDS.length];
    const cell = Math.floor(event / KINDS.length);
    this.taken += 1;
    this.step = { kind, cell };
    this.counts[kind] += 1;
    if (kind === "enter" || kind === "prune") this.#tried[this.path.length - 1]?.push(cell);
    if (kind === "enter") {
      this.#tried.push([]);
      this.path.push(cell);
      this.entered.add(cell);
    } else if (kind === "word") this.words.push(this.lettersOf(this.path));
    else if (kind === "back") {
      this.path.pop();
      this.lastTried = this.#tried.pop() ?? [];
    }
    if (this.path.length === 0) this.entered.clear();
  }

  advanceToWord() {
    while (!this.isOver) {
      this.advance();
      if (this.step?.kind === "word") return;
    }
  }
}
