// Makes a booklet, a request for each puzzle. What has been made is kept, so trying again goes on from there.
import { post } from "../api.js";

const LAYOUT_TIMEOUT_MS = 120_000;

/** @typedef {Omit<Schemas["RowRequest"], "row">} Order */
/** @typedef {Pick<Schemas["BookRequest"], "paper" | "per_page" | "large_print" | "app">} Layout */
/** @typedef {(done: number, text: string) => void} Progress `done` is from 0 to 1 */

export class BookMaker {
  /** By the request that made it. @type {Map<string, Schemas["RowView"]>} */
  made = new Map();

  /**
   * The PDF, unless no puzzle could be made, and what to tell the editor. It is undefined if the signal stops it.
   * @param {Schemas["ThemesView"]} table @param {Order} order @param {Layout} layout
   * @param {Progress} progress @param {AbortSignal} signal
   */
  async make({ title, rows }, order, layout, progress, signal) {
    const puzzles = [];
    /** @type {string[]} */
    const notes = [];
    /** @type {string[]} */
    const unmet = [];
    for (const [place, row] of rows.entries()) {
      progress(place / (rows.length + 1), `Making puzzle ${place + 1} of ${rows.length}`);
      const { board, notes: told } = await this.puzzle({ ...order, row });
      if (signal.aborted) return undefined;
      (board ? notes : unmet).push(...told);
      if (board) puzzles.push({ title: row.title, words: row.words, board });
    }
    if (!puzzles.length) return { pdf: null, count: 0, notes, unmet };
    progress(rows.length / (rows.length + 1), "Laying out the pages");
    const body = { rules: order.rules, words: order.words, ...layout, title, puzzles };
    const book = await post("/api/book", { body, timeout: LAYOUT_TIMEOUT_MS });
    if (signal.aborted) return undefined;
    const bytes = Uint8Array.from(atob(book.pdf), (character) => character.charCodeAt(0));
    const pdf = new Blob([bytes], { type: "application/pdf" });
    return { pdf, count: puzzles.length, notes: [...notes, ...book.notes], unmet };
  }

  /** @param {Schemas["RowRequest"]} body */
  async puzzle(body) {
    const key = JSON.stringify(body);
    const made = this.made.get(key) ?? (await post("/api/book/puzzle", { body }));
    if (made.board) this.made.set(key, made);
    return made;
  }
}
