// The tray of dice, with a path drawn over it. Cells keep the server's numbers however the tray is turned.
import { h, replace, svg } from "./dom.js";
import { listen } from "./lifetime.js";

const BLOCKED = ".";
/** @type {Record<string, string>} */
const BONUS_NAMES = { "2l": "double letter", "3l": "triple letter", "2w": "double word", "3w": "triple word" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class BoardWidget {
  /** The cells as they lie on the screen, by rows. @type {number[][]} */
  #layout;
  /** @type {number[]} */
  #path = [];
  /** @type {number[]} */
  #faded = [];
  #trail = svg("svg", { class: "trail", "aria-hidden": "true" });

  /** @param {Board | BoardToLookAt} board */
  constructor(board) {
    /** What each die spells and is worth, and which others it touches. */
    this.tiles = "dice" in board ? board.dice : [];
    this.faces = board.faces.flat();
    this.labels = board.labels.flat();
    this.language = board.language;
    this.folds = board.folds;
    this.cols = this.faces.length / board.faces.length;
    this.#layout = board.faces.map((row, r) => row.map((_, c) => r * this.cols + c));
    this.dice = this.labels.map((label, cell) => this.#makeDie(label, cell));
    this.grid = h("div", { class: "dice", role: "group", "aria-label": "Board" });
    this.grid.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.tray = h("div", { class: "tray" }, this.grid);
    this.element = h("div", { class: "board-space" }, this.tray);
    this.dice.find((die) => !die.disabled)?.setAttribute("tabindex", "0");
    this.#arrange();
    new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect)).observe(this.element);
  }

  /** Tells the styles how much room the tray has. @param {DOMRectReadOnly} space */
  #fit({ width, height }) {
    this.tray.style.setProperty("--width", `${width}px`);
    this.tray.style.setProperty("--height", `${height}px`);
  }

  /** @param {string} label @param {number} cell */
  #makeDie(label, cell) {
    const attributes = { type: "button", class: "die", disabled: label === BLOCKED, tabindex: -1 };
    const die = h("button", { ...attributes, "data-cell": cell });
    die.style.setProperty("--order", String(cell / this.faces.length));
    showOn(die, label, this.tiles[cell]);
    return die;
  }

  /** @param {number} cell @param {string} face @param {string} label */
  setFace(cell, face, label) {
    this.faces[cell] = face;
    this.labels[cell] = label;
    showOn(this.dice[cell], label);
    this.#nameDice();
  }

  #arrange() {
    const rows = this.#layout.length;
    const cols = this.faces.length / rows;
    this.tray.style.setProperty("--rows", String(rows));
    this.tray.style.setProperty("--cols", String(cols));
    this.#trail.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    replace(this.grid, ...this.#layout.flat().map((cell) => this.dice[cell]), this.#trail);
    this.#nameDice();
    this.#drawTrail();
  }

  #nameDice() {
    const cols = this.#layout[0].length;
    this.#layout.flat().forEach((cell, place) => {
      const name = this.faces[cell] === BLOCKED ? "blocked" : spokenName(this.labels[cell], this.tiles[cell]);
      const where = `row ${Math.floor(place / cols) + 1}, column ${(place % cols) + 1}`;
      const state = this.#faded.includes(cell) ? ", no longer needed" : "";
      this.dice[cell].setAttribute("aria-label", `${name}, ${where}${state}`);
    });
  }

  /** Text as the server matches it. @param {string} text */
  fold(text) {
    const letters = [...text.normalize().toLocaleLowerCase(this.language).replaceAll("ς", "σ")];
    return letters.map((letter) => this.folds[letter] ?? letter).join("");
  }

  /** A quarter turn clockwise. The letters stay upright. */
  rotate() {
    this.#layout = this.#layout[0].map((_, col) => this.#layout.map((row) => row[col]).reverse());
    this.tray.classList.remove("settled");
    this.#arrange();
  }

  /** @param {number[]} path @param {"" | "accepted" | "refused"} [mood] */
  showPath(path, mood = "") {
    this.#path = path;
    this.tray.classList.remove("accepted", "refused");
    this.tray.classList.add("settled", ...(mood ? [mood] : []));
    this.dice.forEach((die, cell) => {
      die.classList.toggle("lit", path.includes(cell));
      die.classList.toggle("first", cell === path[0]);
    });
    this.#drawTrail();
  }

  /** Rings one die, or none. @param {number | null} marked */
  mark(marked) {
    for (const [cell, die] of this.dice.entries()) die.classList.toggle("marked", cell === marked);
  }

  /** Fades the dice that no word needs. They can still be used. @param {number[]} cells */
  fade(cells) {
    if (cells.join() === this.#faded.join()) return;
    this.#faded = cells;
    for (const [cell, die] of this.dice.entries()) die.classList.toggle("spent", cells.includes(cell));
    this.#nameDice();
  }

  /** Hides the letters behind a notice, or with null shows them again. @param {HTMLElement | null} notice */
  cover(notice) {
    this.tray.classList.toggle("covered", notice !== null);
    this.grid.inert = notice !== null;
    this.tray.querySelector(".cover")?.remove();
    if (notice) this.tray.append(h("div", { class: "cover" }, notice));
  }

  /** @param {number} a @param {number} b */
  touches(a, b) {
    return this.tiles[a].touches.includes(b);
  }

  /** The die whose centre is within `reach` of a point on the screen; both are measured in dice.
   * @param {{x: number, y: number}} point @param {number} reach */
  cellNear({ x, y }, reach) {
    const cell = this.#layout[Math.floor(y)]?.[Math.floor(x)];
    const near = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= reach;
    return near && cell !== undefined && this.faces[cell] !== BLOCKED ? cell : null;
  }

  /** @param {MouseEvent} event */
  pointOf(event) {
    const box = this.grid.getBoundingClientRect();
    const pitch = box.height / this.#layout.length;
    return { x: (event.clientX - box.left) / pitch, y: (event.clientY - box.top) / pitch };
  }

  /** @param {number} cell */
  centreOf(cell) {
    const row = this.#layout.findIndex((cells) => cells.includes(cell));
    return { x: this.#layout[row].indexOf(cell) + 0.5, y: row + 0.5 };
  }

  /** @param {(cell: number, event: MouseEvent) => void} listener @param {AbortSignal} [signal] */
  onClick(listener, signal) {
    for (const [cell, die] of this.dice.entries()) listen(die, "click", (event) => listener(cell, event), signal);
  }

  #drawTrail() {
    const centres = this.#path.map((cell) => this.centreOf(cell));
    const strokes = centres.slice(1).flatMap((to, step) => strokesBetween(centres[step], to));
    replace(this.#trail, ...strokes);
  }

  /** The board is one tab stop, and the arrow keys move within it. @param {KeyboardEvent} event */
  #moveFocus(event) {
    const from = this.dice.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (!(event.key in ARROWS) || from < 0) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const { x, y } = this.centreOf(from);
    for (let step = 1; step <= this.faces.length; step += 1) {
      const to = this.cellNear({ x: x + across * step, y: y + down * step }, 1);
      if (to === null) continue;
      this.dice[from].tabIndex = -1;
      this.dice[to].tabIndex = 0;
      this.dice[to].focus();
      return;
    }
  }
}

/** @param {HTMLElement} die @param {string} label @param {Tile} [tile] */
function showOn(die, label, tile) {
  die.classList.toggle("blocked", label === BLOCKED);
  die.style.setProperty("--letters", String(label.normalize().length));
  if (tile?.bonus) die.dataset.bonus = tile.bonus;
  replace(
    die,
    h("span", {}, label !== BLOCKED && label),
    tile?.bonus && h("small", { class: "bonus" }, tile.bonus.toUpperCase()),
    tile?.value && h("small", { class: "value" }, tile.value),
  );
}

/** @param {string} label @param {Tile} [tile] */
function spokenName(label, tile) {
  const letters = label === "?" ? "blank" : label.replace("|", " or ");
  const value = tile?.value && `worth ${tile.value.replace("|", " or ")}`;
  return [letters, value, tile && BONUS_NAMES[tile.bonus]].filter(Boolean).join(", ");
}

/** The lines and the arrow for one step of a path. A step across opposite edges leaves by one and enters by the other.
 * @param {Point} from @param {Point} to */
function strokesBetween(from, to) {
  const shortWay = (/** @type {number} */ gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);
  const [across, down] = [shortWay(to.x - from.x), shortWay(to.y - from.y)];
  const out = { x: from.x + across / 2, y: from.y + down / 2 };
  const back = { x: to.x - across / 2, y: to.y - down / 2 };
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const arrowAt = (/** @type {Point} */ { x, y }) =>
    svg("path", { d: "M-.09 -.16L.15 0L-.09 .16z", transform: `translate(${x} ${y}) rotate(${degrees})` });
  const line = (/** @type {Point} */ a, /** @type {Point} */ b) => svg("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y });
  const wraps = out.x !== back.x || out.y !== back.y;
  return wraps ? [line(from, out), arrowAt(out), arrowAt(back), line(back, to)] : [line(from, to), arrowAt(out)];
}
