// Each player's result, as a room's reveal and the referee both show it.
import { h } from "./dom.js";
import { bestFirst } from "./explorer.js";
import { plural } from "./text.js";

/** @param {Player} player @param {import("./explorer.js").Explorer} explorer @param {Child[]} more */
export function scorecard({ name, score, words, struck }, explorer, ...more) {
  const heading = h("h2", { class: "row" }, h("span", {}, name), " ", h("span", {}, plural(score ?? 0, "point")));
  const groups = [
    explorer.group("Struck out", bestFirst(struck), { struck: true }),
    explorer.group("Scored", bestFirst(words)),
    betterPaths(words, explorer),
  ];
  return h("section", { class: "card stack scorecard" }, heading, ...groups, ...more);
}

/** The words that were traced along a poorer path than their best. Choosing one shows the best.
 * @param {Word[]} words @param {import("./explorer.js").Explorer} explorer */
export function betterPaths(words, explorer) {
  const atTheirBest = words.flatMap((word) =>
    word.better ? [{ ...word, ...word.better, near_miss: `${word.points}, could be ${word.better.points}` }] : [],
  );
  return atTheirBest.length > 0 && explorer.group("A better path was there", bestFirst(atTheirBest), { notes: true });
}

/** @param {string[]} names @param {string} [prize] */
export function winnersText(names, prize = "") {
  const who = new Intl.ListFormat("en").format(names);
  if (names.length > 1) return prize ? `${who} tie for ${prize}` : `${who} tie`;
  return prize ? `${who} wins ${prize}` : `${who} wins`;
}

/** The board and a word's meaning on one side, and the cards on the other.
 * @param {import("./explorer.js").Explorer} explorer @param {Child[]} cards */
export const resultsLayout = (explorer, ...cards) =>
  h("div", { class: "scoresheet" }, explorer.exhibit, h("div", { class: "cards" }, ...cards));
