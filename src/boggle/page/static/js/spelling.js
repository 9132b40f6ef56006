// Goes from typed letters to dice, and from dice to letters, without waiting for the server. A test holds it to Python's.

/** @typedef {import("./board.js").BoardWidget} BoardWidget */

export const BLANK = "?";
const MOST_TYPING_STEPS = 20_000;

/** A path for text that may stop part-way through a face, or [] if there is none.
 * @param {BoardWidget} board @param {string} text */
export function pathOfText(board, text) {
  const options = board.tiles.map((tile) =>
    tile.options.map((each) => ({ ...each, letters: board.fold(each.letters) })),
  );
  const isBlank = (/** @type {number} */ cell) => Number(options[cell][0]?.letters === BLANK);
  const blanksLast = (/** @type {number[]} */ cells) => [...cells].sort((a, b) => isBlank(a) - isBlank(b));
  let steps = 0;

  /** @param {number[]} path @param {string} rest @returns {number[] | null} */
  function extend(path, rest) {
    if (!rest) return path;
    const withinReach = path.length ? board.tiles[path[path.length - 1]].touches : [...options.keys()];
    for (const cell of blanksLast(withinReach).filter((each) => !path.includes(each))) {
      for (const option of options[cell]) {
        const left = leftAfter(option, rest, path.length === 0);
        if (left === null) continue;
        steps += 1;
        const whole = steps < MOST_TYPING_STEPS && extend([...path, cell], left);
        if (whole) return whole;
      }
    }
    return null;
  }
  return extend([], board.fold(text)) ?? [];
}

/** What is left of the text once a face has been used in this way, or null if it cannot be.
 * @param {Tile["options"][number]} option @param {string} text @param {boolean} isFirst */
function leftAfter({ letters, at_start, at_end }, text, isFirst) {
  if (letters === BLANK) return /^\p{L}/u.test(text) ? text.replace(/^./u, "") : null;
  const fits = text.startsWith(letters) || letters.startsWith(text);
  const left = text.slice(letters.length);
  const isMisplaced = (at_start && !isFirst) || (at_end && left !== "");
  return fits && !isMisplaced ? left : null;
}

/** For each die of a path, the letters that it may stand for there. A die that is out of place keeps its own.
 * @param {BoardWidget} board @param {number[]} path */
export function choicesAlong(board, path) {
  return path.map((cell, place) => {
    const { options } = board.tiles[cell];
    const isFirst = place === 0;
    const isLast = place === path.length - 1;
    const usable = options.filter(({ at_start, at_end }) => (isFirst || !at_start) && (isLast || !at_end));
    return [...new Set((usable.length ? usable : options).map(({ letters }) => letters))];
  });
}

/** The letters, with a question mark for each die that the player has yet to decide. @param {string[][]} choices */
export const spelt = (choices) => choices.map((each) => (each.length === 1 ? each[0] : BLANK)).join("");

/** The letters that a board's dice can spell, sorted. A blank adds the alphabet. @param {BoardWidget} board */
export function lettersOn(board) {
  const runs = board.tiles.flatMap(({ options }) => options.map(({ letters }) => letters));
  const letters = board.fold(runs.join("").replaceAll(BLANK, "abcdefghijklmnopqrstuvwxyz"));
  return [...new Set(letters)].sort(new Intl.Collator(board.language).compare);
}
