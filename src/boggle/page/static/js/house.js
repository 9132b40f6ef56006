// House words: one click adds or bans a word for later games, and another undoes it.
import { get, post } from "./api.js";
import { button } from "./controls.js";
import { sentence } from "./text.js";

/** @param {string} word @param {string} language @param {Ruling} ruling */
export function houseButton(word, language, ruling) {
  const [offer, done] =
    ruling === "add" ? [`Add ${word}`, `Added ${word}. Undo`] : [`Ban ${word}`, `Banned ${word}. Undo`];
  /** @param {HouseWord[]} words */
  const draw = (words) => {
    const holds = words.some((house) => house.word === word && house.language === language && house.ruling === ruling);
    element.textContent = holds ? done : offer;
  };
  /** @param {unknown} error */
  const complain = (error) => {
    element.textContent = sentence(error);
  };
  const toggle = () => {
    const undoing = element.textContent === done;
    return post("/api/house-words", { body: { word, language, ruling: undoing ? null : ruling } });
  };
  /** @type {HTMLButtonElement} */
  const element = button(offer, () => known.then(toggle).then(draw, complain), "chip claim");
  const known = get("/api/house-words").then(draw, complain);
  return element;
}
