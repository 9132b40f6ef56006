// A game against the computer, once it is over.
import { button, ProblemLine } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { bestFirst, Explorer } from "../explorer.js";
import { houseButton } from "../house.js";
import { saved, startGame } from "../settings.js";
import { showShare } from "../share.js";
import { drawScore, rulesText, wordPanel } from "../table.js";

/**
 * @param {Stage} stage
 * @param {Game} game
 * @param {import("../board.js").BoardWidget} board
 * @param {{notes?: string[], verdicts?: Child}} news `verdicts` are for words that were judged as the game ended
 */
export function showReview(stage, game, board, { notes = [], verdicts }) {
  const review = /** @type {Review} */ (game.review);
  const [you, computer] = game.players;
  const explorer = new Explorer(board, stage.signal);
  explorer.offer = (word) => houseButton(word, board.language, "ban");
  const problem = new ProblemLine();
  const tools = h(
    "div",
    { class: "tools" },
    button("New game", () => problem.attempt(() => startGame(saved())), "primary"),
    button("Share", () => showShare(game.link, stage.signal)),
    h("a", { class: "button", href: "#/" }, "Settings"),
  );
  const heading = h("h1", { tabindex: -1 }, game.clock.remaining === 0 && "Time! ", review.outcome);
  stage.show(
    h(
      "div",
      { class: "table reviewing" },
      drawScore(h("div", { class: "score mine" }), you),
      h("div", { class: "status" }, heading, h("p", { class: "soft" }, rulesText(game)), notesList(notes), verdicts),
      drawScore(h("div", { class: "score theirs" }), computer),
      explorer.exhibit,
      h("div", { class: "actions stack" }, tools, problem.element),
      myWords(you, review, explorer),
      theirWords(game, explorer),
    ),
  );
  // The heading, and not a button, so that an Enter meant for a last word starts nothing.
  heading.focus();
}

/** @param {Player} you @param {Review} review @param {Explorer} explorer */
function myWords(you, { missed, unlisted, common_found, common_total }, explorer) {
  const percent = Math.round((100 * common_found) / (common_total || 1));
  const share = `You found ${common_found} of ${common_total} common words (${percent}%)`;
  const claims = unlisted.map((word) => h("li", {}, houseButton(word, explorer.board.language, "add")));
  const common = missed.filter((word) => word.common);
  const rare = missed.filter((word) => !word.common);
  const near = common.filter((word) => word.near_miss);
  return replace(
    wordPanel("my-words", "Your words, and those you missed"),
    h("label", {}, share, h("meter", { value: common_found, max: common_total || 1 })),
    explorer.group("Your words", bestFirst(you.words)),
    claims.length > 0 &&
      h(
        "div",
        { class: "word-group" },
        h("h3", {}, "Not in the list: add for later games?"),
        h("ul", { class: "chips" }, ...claims),
      ),
    explorer.group("Struck out", bestFirst(you.struck), { struck: true }),
    explorer.group("Near misses", near, { notes: true }),
    explorer.group("Missed", common),
    explorer.group("Rare words, a bonus", rare, { folded: true }),
  );
}

/** @param {Game} game @param {Explorer} explorer */
function theirWords({ players: [, computer], opponent, shared_words }, explorer) {
  return replace(
    wordPanel("their-words", "The computer's words"),
    h("p", { class: "soft" }, shared_words),
    explorer.group(`The ${opponent} computer's words`, bestFirst(computer.words)),
    explorer.group("Lost to you", bestFirst(computer.struck), { struck: true }),
  );
}
