// A game against the computer, once it is over.
import { button, h, replace, sentence } from "../dom.js";
import { bestFirst, Explorer } from "../explorer.js";
import { houseButton } from "../house.js";
import { saved, startGame } from "../settings.js";
import { drawScore, shareButton, wordPanel } from "../table.js";

/** @param {Stage} stage @param {Game} game @param {import("../board.js").BoardWidget} board */
export function showReview(stage, game, board) {
  const { outcome, missed, unlisted, common_found, common_total } = /** @type {Review} */ (game.review);
  const [you, computer] = game.players;
  const explorer = new Explorer(board, stage.signal);
  explorer.offer = (word) => houseButton(word, board.language, "ban");
  const claims = unlisted.map((word) => h("li", {}, houseButton(word, board.language, "add")));
  const tell = (/** @type {string} */ text) => replace(explorer.definition, h("p", {}, text));

  const share = `You found ${common_found} of ${common_total} common words (${Math.round((100 * common_found) / (common_total || 1))}%)`;
  const myWords = replace(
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
    explorer.group(
      "Near misses",
      missed.filter((word) => word.near_miss && word.common),
      { notes: true },
    ),
    explorer.group(
      "Missed",
      missed.filter((word) => word.common),
    ),
    explorer.group(
      "Rare words, a bonus",
      missed.filter((word) => !word.common),
      { folded: true },
    ),
  );
  const theirWords = replace(
    wordPanel("their-words", "The computer's words"),
    h("p", { class: "soft" }, game.shared_words),
    explorer.group(`The ${game.opponent} computer's words`, bestFirst(computer.words)),
    explorer.group("Lost to you", bestFirst(computer.struck), { struck: true }),
  );

  const tools = h(
    "div",
    { class: "tools" },
    button("New game", () => startGame(saved()).catch((error) => tell(sentence(error))), "primary"),
    shareButton(game.link, (link, copied) => tell(copied ? `Copied: ${link}` : link)),
    h("a", { class: "button", href: "#/" }, "Settings"),
  );
  const heading = h("h1", { tabindex: -1 }, game.clock.remaining === 0 && "Time! ", outcome);
  stage.show(
    h(
      "div",
      { class: "table reviewing" },
      drawScore(h("div", { class: "score mine" }), you),
      h("div", { class: "status" }, heading),
      drawScore(h("div", { class: "score theirs" }), computer),
      board.element,
      h("div", { class: "below" }, explorer.definition, tools),
      myWords,
      theirWords,
    ),
  );
  // The heading, and not a button, so that an Enter meant for a last word starts nothing.
  heading.focus();
}
