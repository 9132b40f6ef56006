// A refereed round: each player's words, and what nobody found.
import { BoardWidget } from "../board.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { Explorer } from "../explorer.js";
import { resultsLayout, scorecard } from "../scorecards.js";
import { plural } from "../text.js";

/** Each is given a word. @typedef {{accept: (word: string) => unknown, undo: (word: string) => unknown}} Rulings */

/** @param {RefereedGame} game @param {Rulings} rulings */
export function roundResults({ board, players, missed, accepted }, { accept, undo }) {
  const explorer = new Explorer(new BoardWidget(board));
  const isAccepted = (/** @type {string} */ word) =>
    accepted.some((entry) => explorer.board.fold(entry.word) === explorer.board.fold(word));
  explorer.tag = (word) => (isAccepted(word) ? "accepted" : null);
  explorer.offer = (word) => isAccepted(word) && undoButton(word, undo);
  const cards = players.map((player) => scorecard(player, explorer, refusals(player.refused, accept)));
  return resultsLayout(explorer, ...cards, missedCard(missed, explorer));
}

/** @param {Entry[]} refused @param {Rulings["accept"]} accept */
function refusals(refused, accept) {
  const items = refused.map(({ word, verdict, reason, path }) => {
    const mayAccept = verdict === "not-in-list" && path;
    const offer = mayAccept && button(`Accept ${word}`, () => accept(word), "chip claim");
    return h("li", {}, h("b", {}, word), `: ${reason} `, offer);
  });
  const list = h("ul", { class: "refusals" }, ...items);
  return items.length > 0 && h("div", { class: "word-group" }, h("h3", {}, "Refused"), list);
}

/** @param {Word[]} missed @param {Explorer} explorer */
function missedCard(missed, explorer) {
  const points = missed.reduce((sum, word) => sum + word.points, 0);
  const heading = h("h2", { class: "row" }, h("span", {}, "Nobody found"), " ", h("span", {}, plural(points, "point")));
  const everyday = explorer.group(
    "Everyday words",
    missed.filter((word) => word.common),
  );
  const rare = missed.filter((word) => !word.common);
  explorer.chooseFirst(everyday);
  return h(
    "section",
    { class: "card stack scorecard missed" },
    heading,
    missed.length === 0 && h("p", {}, "Between you, you found every word."),
    everyday,
    explorer.group("Rare words", rare, { folded: true }),
  );
}

/** The words that the table has accepted, each with the reason if it cannot count on the board as it now is.
 * @param {string[]} words @param {Entry[]} verdicts in the same order, once there are any @param {Rulings["undo"]} undo */
export function acceptedList(words, verdicts, undo) {
  const items = words.map((word, place) => {
    const reason = verdicts[place]?.reason;
    const trouble = reason && h("span", { class: "bad" }, `does not count: ${reason} `);
    return h("li", {}, h("b", {}, word), " ", trouble, undoButton(word, undo));
  });
  const list = h("ul", { class: "refusals" }, ...items);
  return items.length > 0 && h("section", { class: "card stack accepted-words" }, h("h2", {}, "Accepted words"), list);
}

/** @param {string} word @param {Rulings["undo"]} undo */
const undoButton = (word, undo) => button("Undo", () => undo(word), "chip claim", `Undo ${word}`);
