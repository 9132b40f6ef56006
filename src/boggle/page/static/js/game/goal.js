// What a game with a mode shows in place of an opponent: the words that are left.
import { h, replace } from "../dom.js";
import { wordPanel } from "../table.js";
import { plural } from "../text.js";

export class GoalSide {
  score = h("div", { class: "score theirs" });
  words = wordPanel("their-words goal", "The words that are left");
  #drawnLeft = -1;

  /** @param {Game} game */
  draw({ goal }) {
    if (!goal || goal.left === this.#drawnLeft) return;
    this.#drawnLeft = goal.left;
    replace(this.score, h("b", {}, goal.left), h("h2", {}, "Left", h("span", { class: "soft" }, `of ${goal.total}`)));
    replace(
      this.words,
      h("ul", { class: "lengths" }, ...goal.by_length.map(lengthItem)),
      h("p", { class: "soft" }, goal.about),
    );
  }
}

/** @param {Goal["by_length"][number]} words */
function lengthItem({ length, left, total }) {
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--done", `${(100 * (total - left)) / total}%`);
  const count = h("b", {}, left ? `${left} left` : "✓ all");
  return h("li", { class: !left && "done" }, h("span", {}, plural(length, "letter")), " ", count, bar);
}

/** The verdict, marked if the game does not require its word. @param {Judged} judged @param {Game} game */
export function withBonusMarked(judged, { goal, players: [you] }) {
  return { ...judged, isBonus: Boolean(goal) && you.words.some(({ word, common }) => word === judged.word && !common) };
}
