// Plays a recorded search on its board. The Learn page and `boggle trace --html` both use it.
import { BoardWidget } from "../board.js";
import { h, replace } from "../dom.js";
import { every, listen } from "../lifetime.js";
import { countRows, mistakeText, stackLines, stepText, trieLines, wordChips } from "./panels.js";
import { Playback } from "./playback.js";

const SPEEDS = [1, 2, 4, 8, 20, 60, 200, 1000, 5000]; // steps a second
const FRAME_MS = 40;
const RUN_TITLES = new Map([
  ["right", "The right search"],
  ["no-pruning", "With no pruning"],
]);

export class SearchPlayer {
  #lesson;
  #board;
  #playback;
  /** When it last took a step, if it is running. @type {number | null} */
  #steppedAt = null;
  #running = action("Run", () => this.#setRunning(this.#steppedAt === null), "primary");
  #speed = h("input", { type: "range", min: 0, max: SPEEDS.length - 1, value: 1 });
  #speedText = h("span", { class: "soft" });
  #place = h("input", { type: "range", min: 0, value: 0, "aria-label": "Step" });
  #said = h("p", { class: "said", role: "status" });
  #mistake = h("p", { class: "notes" });
  #stack = h("ul", { class: "calls" });
  #trie = h("ul", { class: "trie" });
  #counts = h("tbody");
  #words = h("ul", { class: "chips" });

  /** @param {{board: Board, lesson: Lesson}} view @param {string} runName
   * @param {(name: string) => Promise<SearchRun | undefined>} fetchRun gives nothing if it fails
   * @param {AbortSignal} signal */
  constructor({ board, lesson }, runName, fetchRun, signal) {
    this.#lesson = lesson;
    this.#board = new BoardWidget(board);
    this.#board.grid.inert = true;
    this.#playback = new Playback(lesson.runs.find(({ name }) => name === runName) ?? lesson.runs[0]);
    this.element = h(
      "div",
      { class: "lesson" },
      h("div", { class: "stage" }, this.#board.element, this.#said, ...this.#controls(fetchRun)),
      panel("The call stack", "stack-panel", this.#stack),
      panel("The trie", "trie-panel", this.#trie),
      panel("Paths and words", "counts-panel", this.#mistake, h("table", {}, this.#counts), this.#words),
    );
    this.#place.addEventListener("input", () => this.#goTo(Number(this.#place.value)));
    this.#speed.addEventListener("input", () => this.#draw());
    listen(document, "keydown", (event) => this.#onKey(event), signal);
    every(FRAME_MS, () => this.#tick(), signal);
    this.#draw();
  }

  /** @param {(name: string) => Promise<SearchRun | undefined>} fetchRun */
  #controls(fetchRun) {
    const options = this.#lesson.run_names.map((name) =>
      h(
        "option",
        { value: name, selected: name === this.#playback.run.name },
        RUN_TITLES.get(name) ?? `Mistake: ${name}`,
      ),
    );
    const menu = h("select", { "aria-label": "Search" }, ...options);
    menu.addEventListener("change", async () => {
      const name = menu.value;
      const run = await fetchRun(name);
      if (menu.value !== name) return;
      if (run) this.#playback = new Playback(run);
      menu.value = this.#playback.run.name;
      this.#draw();
    });
    const buttons = [
      action("Back", () => this.#goTo(this.#playback.taken - 1)),
      action("Step", () => this.#goTo(this.#playback.taken + 1)),
      action("Next word", () => this.#nextWord()),
      this.#running,
    ];
    return [
      h("div", { class: "row even transport" }, ...buttons),
      this.#place,
      h("div", { class: "row choices" }, menu, h("label", {}, h("span", {}, "Speed ", this.#speedText), this.#speed)),
    ];
  }

  /** A presenter's clicker sends the arrows, or Page Up and Page Down. @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    // The menu of searches keeps the focus once one is chosen. Up and Down still work it.
    const isAStep = this.element.contains(target) && target.matches("select") && /Left|Right|Page/.test(event.key);
    const isForField = target.matches("input, select, textarea") && !isAStep;
    if (isForField || event.ctrlKey || event.metaKey || event.altKey) return;
    const { taken } = this.#playback;
    if (event.key === "ArrowRight" || event.key === "PageDown") this.#goTo(taken + 1);
    else if (event.key === "ArrowLeft" || event.key === "PageUp") this.#goTo(taken - 1);
    else if (event.key === "Home") this.#goTo(0);
    else if (event.key === "w") this.#nextWord();
    else if (event.key === " " && !target.matches("button, a, summary")) this.#setRunning(this.#steppedAt === null);
    else return;
    event.preventDefault();
  }

  /** @param {number} taken */
  #goTo(taken) {
    this.#playback = Playback.at(this.#playback.run, taken);
    this.#setRunning(false);
  }

  #nextWord() {
    this.#playback.advanceToWord();
    this.#setRunning(false);
  }

  /** @param {boolean} isRunning */
  #setRunning(isRunning) {
    if (isRunning && this.#playback.isOver) this.#playback = new Playback(this.#playback.run);
    this.#steppedAt = isRunning ? performance.now() : null;
    this.#draw();
  }

  get #stepsASecond() {
    return SPEEDS[Number(this.#speed.value)];
  }

  #tick() {
    if (this.#steppedAt === null) return;
    const seconds = Math.min((performance.now() - this.#steppedAt) / 1000, 1.1); // a hidden tab does not catch up
    const due = Math.floor(seconds * this.#stepsASecond);
    if (!due) return;
    for (let step = 0; step < due && !this.#playback.isOver; step += 1) this.#playback.advance();
    this.#setRunning(!this.#playback.isOver);
  }

  #draw() {
    const playback = this.#playback;
    const { run, path, step } = playback;
    const isWrong = step?.kind === "word" && run.wrong.includes(playback.lettersOf(path));
    this.#board.showPath(path, isWrong ? "refused" : step?.kind === "word" ? "accepted" : "");
    for (const [cell, die] of this.#board.dice.entries()) {
      die.classList.toggle("pruned", step?.kind === "prune" && step.cell === cell);
      die.classList.toggle("stale", run.keeps_marks && playback.entered.has(cell) && !path.includes(cell));
    }
    // A screen reader could not keep up with a run.
    this.#said.setAttribute("aria-live", this.#steppedAt === null ? "polite" : "off");
    replace(
      this.#said,
      stepText(playback, this.#lesson.min_length, (cell) => this.#board.tiles[cell].touches),
    );
    replace(this.#running, this.#steppedAt === null ? "Run" : "Pause");
    replace(this.#speedText, `${this.#stepsASecond} a second`);
    this.#place.max = String(run.events.length);
    this.#place.value = String(playback.taken);
    replace(this.#stack, ...stackLines(playback, this.#board.cols));
    replace(this.#trie, ...trieLines(playback));
    replace(this.#mistake, mistakeText(run, this.#lesson.runs[0])).hidden = !run.meaning;
    replace(this.#counts, ...countRows(playback, this.#lesson));
    replace(this.#words, ...wordChips(playback));
  }
}

/** @param {string} text @param {() => void} onclick @param {string} [style] */
const action = (text, onclick, style = "") =>
  h("button", { type: "button", class: `repeatable ${style}`, onclick }, text);

/** @param {string} title @param {string} style @param {Child[]} content */
const panel = (title, style, ...content) =>
  h("section", { class: `card ${style}`, "aria-label": title, tabindex: 0 }, h("h2", {}, title), ...content);
