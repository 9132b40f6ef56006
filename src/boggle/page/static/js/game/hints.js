// Shows a hint on the board and in words.

export class HintMarker {
  /** @type {number | null} */
  #cell = null;

  /** @param {import("../board.js").BoardWidget} board */
  constructor(board) {
    this.board = board;
  }

  /** Rings the hint's die, if it has one, and gives its text. @param {Schemas["Hint"]} hint */
  show({ words_left, start_cell, length }) {
    this.#mark(start_cell);
    if (start_cell !== null) {
      const die = this.board.dice[start_cell].getAttribute("aria-label");
      return `A word of ${length} letters starts at the ringed ${die}.`;
    }
    const [first, ...rest] = Object.entries(words_left).map(([letters, count]) => `${count} of ${letters}`);
    return first ? `Everyday words left: ${[`${first} letters`, ...rest].join(", ")}.` : "No everyday word is left.";
  }

  /** A word from the ringed die takes the ring away. @param {Judged} judged */
  notice({ verdict, path }) {
    if (verdict === "accepted" && path?.[0] === this.#cell) this.#mark(null);
  }

  /** @param {number | null} cell */
  #mark(cell) {
    this.#cell = cell;
    this.board.mark(cell);
  }
}
