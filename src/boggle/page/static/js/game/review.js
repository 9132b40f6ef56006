// One person's game, once it is over.
import { button, ProblemLine } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { bestFirst, Explorer } from "../explorer.js";
import { addressOf } from "../host.js";
import { houseButton } from "../house.js";
import { betterPaths, scorecard } from "../scorecards.js";
import { saved, startGame } from "../settings.js";
import { showShare } from "../share.js";
import { drawScore, rulesText, wordPanel } from "../table.js";
import { offerChallenge } from "./challenge.js";
import { isAgainstComputer, isAgainstFriend } from "./rival.js";

/**
 * @param {Stage} stage
 * @param {Game} game
 * @param {import("../board.js").BoardWidget} board
 * @param {{notes?: string[], verdicts?: Child}} news `verdicts` are for words that were judged as the game ended
 */
export function showReview(stage, game, board, { notes = [], verdicts }) {
  const review = /** @type {Review} */ (game.review);
  const [you, rival] = game.players;
  const explorer = new Explorer(board, stage.signal);
  explorer.offer = (word) => houseButton(word, board.language, "ban");
  const problem = new ProblemLine();
  const { goal } = game;
  const isDrill = goal?.mode === "drill";
  const next = goal ? { ...saved(), mode: goal.mode } : saved();
  const { comparison } = game;
  const tools = h(
    "div",
    { class: "tools" },
    button(isDrill ? "Next drill" : "New game", () => problem.attempt(() => startGame(next, stage.signal)), "primary"),
    comparison && h("a", { class: "button", href: addressOf(game.link) }, "Same board"),
    !goal &&
      !comparison &&
      button(isAgainstFriend(game) ? "Send back" : "Challenge", () => offerChallenge(game, stage.signal)),
    !isDrill && button("Share", () => showShare(game.link, stage.signal)),
    h("a", { class: "button", href: isDrill ? "#/coach" : "#/" }, isDrill ? "Coach" : "Settings"),
  );
  const heading = h("h1", { tabindex: -1 }, game.clock.remaining === 0 && "Time! ", review.outcome);
  const panels = goal ? goalPanels(you, review, explorer) : wordPanels(game, review, explorer);
  if (comparison) panels[0].prepend(comparisonPart(comparison, explorer));
  stage.show(
    h(
      "div",
      { class: "table reviewing" },
      drawScore(h("div", { class: "score mine" }), you),
      h(
        "div",
        { class: "status" },
        heading,
        h("p", { class: "soft" }, rulesText(game)),
        notesList([...notes, ...(comparison?.notes ?? [])]),
        verdicts,
      ),
      rival && drawScore(h("div", { class: "score theirs" }), rival),
      explorer.exhibit,
      h("div", { class: "actions stack" }, tools, problem.element),
      ...panels,
    ),
  );
  // The heading, and not a button, so that an Enter meant for a last word starts nothing.
  heading.focus();
}

/** The words that a student's player was wrong about. The first is shown on the board.
 * @param {Schemas["Comparison"]} comparison @param {Explorer} explorer */
function comparisonPart({ headings, differences }, explorer) {
  const under = (/** @type {string} */ title) => differences.filter(({ heading }) => heading === title);
  const groups = headings.map((title) => explorer.group(title, under(title)));
  const part = h("div", { class: "stack comparison", hidden: !differences.length }, ...groups);
  explorer.chooseFirst(part);
  return part;
}

/** The panels to the left and the right of the board. @param {Game} game @param {Review} review @param {Explorer} explorer */
function wordPanels(game, review, explorer) {
  const [you, rival] = game.players;
  const sharedWords = h("p", { class: "soft" }, game.shared_words);
  const missed = missedGroups(review, explorer);
  const missedPanel = () => replace(wordPanel("their-words", "The words that you missed"), ...missed);
  if (isAgainstFriend(game)) {
    const lists = h("div", { class: "versus" }, scorecard(you, explorer), scorecard(rival, explorer));
    const parts = [lists, sharedWords, shareMeter(review), claimsGroup(review, explorer)];
    return [replace(wordPanel("my-words", "Both lists"), ...parts), missedPanel()];
  }
  const mine = [
    shareMeter(review),
    explorer.group("Your words", bestFirst(you.words)),
    betterPaths(you.words, explorer),
    claimsGroup(review, explorer),
    explorer.group("Struck out", bestFirst(you.struck), { struck: true }),
  ];
  if (!isAgainstComputer(game)) return [replace(wordPanel("my-words", "Your words"), ...mine), missedPanel()];
  const theirs = [
    sharedWords,
    explorer.group(`The ${game.opponent} computer's words`, bestFirst(rival.words)),
    explorer.group("Lost to you", bestFirst(rival.struck), { struck: true }),
  ];
  return [
    replace(wordPanel("my-words", "Your words, and those you missed"), ...mine, ...missed),
    replace(wordPanel("their-words", "The computer's words"), ...theirs),
  ];
}

/** The same for a game with a mode, in which `common` marks the words that it required.
 * @param {Player} you @param {Review} review @param {Explorer} explorer */
function goalPanels(you, review, explorer) {
  const required = (/** @type {Word[]} */ words) => bestFirst(words.filter((word) => word.common));
  const bonus = (/** @type {Word[]} */ words) => bestFirst(words.filter((word) => !word.common));
  const mine = [
    explorer.group("Required words that you missed", required(review.missed)),
    explorer.group("Required words that you found", required(you.words)),
    betterPaths(you.words, explorer),
  ];
  const others = [
    explorer.group("Your bonus words", bonus(you.words)),
    claimsGroup(review, explorer),
    explorer.group("Other bonus words", bonus(review.missed)),
    h("p", { class: "soft" }, "A bonus word scores, but is not required."),
  ];
  return [
    replace(wordPanel("my-words", "The required words"), ...mine),
    replace(wordPanel("their-words", "The bonus words"), ...others),
  ];
}

/** @param {Review} review */
function shareMeter({ common_found, common_total }) {
  const percent = Math.round((100 * common_found) / (common_total || 1));
  const share = `You found ${common_found} of ${common_total} everyday words (${percent}%)`;
  return h("label", {}, share, h("meter", { value: common_found, max: common_total || 1 }));
}

/** @param {Review} review @param {Explorer} explorer */
function claimsGroup({ unlisted }, explorer) {
  const claims = unlisted.map((word) => h("li", {}, houseButton(word, explorer.board.language, "add")));
  const heading = h("h3", {}, "Not in the list: add for later games?");
  return claims.length > 0 && h("div", { class: "word-group" }, heading, h("ul", { class: "chips" }, ...claims));
}

/** @param {Review} review @param {Explorer} explorer */
function missedGroups({ missed }, explorer) {
  const everyday = missed.filter((word) => word.common);
  const rare = missed.filter((word) => !word.common);
  const near = everyday.filter((word) => word.near_miss);
  return [
    explorer.group("Near misses", near, { notes: true }),
    explorer.group("Missed", everyday),
    explorer.group("Rare words, a bonus", rare, { folded: true }),
  ];
}
