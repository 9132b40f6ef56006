// Asks which letter a blank or a split die stands for, in a word that was swiped or tapped.
import { button } from "./controls.js";
import { isTypedLetter, openDialog } from "./dialog.js";
import { keypad } from "./keypad.js";
import { BLANK, lettersOn, spelt } from "./spelling.js";

/** The word, once the player has decided each die that has a choice, or null if they give up.
 * @param {import("./board.js").BoardWidget} board @param {string[][]} choices @param {AbortSignal} signal */
export async function decidedWord(board, choices, signal) {
  const decided = [...choices];
  for (const [place, choice] of choices.entries()) {
    if (spelt([choice]) !== BLANK) continue;
    const letters = await ask(board, spelt(decided), choice, signal);
    if (!letters) return null;
    decided[place] = [letters];
  }
  return spelt(decided);
}

/** @param {import("./board.js").BoardWidget} board @param {string} soFar @param {string[]} choice
 * @param {AbortSignal} signal @returns {Promise<string>} the letters that were picked, or none */
function ask(board, soFar, choice, signal) {
  const isBlank = choice[0] === BLANK;
  const capitals = (/** @type {string} */ text) => text.toLocaleUpperCase(board.language);
  const keys = (isBlank ? lettersOn(board) : choice).map((value) => ({ value, label: capitals(value) }));
  const pad = keypad("Letters", keys, (value) => dialog.close(value));
  const cancel = button("Cancel", () => dialog.close());
  const dialog = openDialog(signal, `${capitals(soFar)}: which letter?`, pad, cancel);
  dialog.classList.add("deciding");
  dialog.addEventListener("keydown", (event) => {
    if (!isTypedLetter(event)) return;
    event.preventDefault();
    event.stopPropagation(); // or it would start the next word too
    const letter = board.fold(event.key);
    const picked = isBlank ? letter : choice.find((letters) => board.fold(letters).startsWith(letter));
    if (picked) dialog.close(picked);
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}
