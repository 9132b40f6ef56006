// What a game in play shows of the other side: a computer, a friend who has had their turn, or nobody.
import { h, replace } from "../dom.js";
import { drawScore, wordPanel } from "../table.js";

/** @param {Game} game */
export const isAgainstFriend = (game) => game.opponent === "friend";

/** @param {Game} game */
export const isAgainstComputer = (game) => game.players.length > 1 && !isAgainstFriend(game);

export class RivalSide {
  score = h("div", { class: "score theirs" });
  words = wordPanel("their-words", "The other side");

  /** @param {Game} game */
  draw(game) {
    const [, rival] = game.players;
    if (!rival) {
      replace(this.words, h("p", { class: "soft" }, "You have no opponent. Every word that you find scores."));
      return;
    }
    const playsNext = isAgainstComputer(game) && !game.computer_plays_live;
    drawScore(this.score, rival, playsNext ? "plays next" : undefined);
    const secrets = Array.from({ length: rival.word_count }, () => h("li", { class: "chip" }, "• • •"));
    replace(
      this.words,
      h("p", { class: "soft" }, `${turnText(game)} ${game.shared_words}`),
      h("ul", { class: "chips", "aria-hidden": "true" }, ...secrets),
    );
  }
}

/** @param {Game} game */
function turnText(game) {
  if (isAgainstFriend(game)) return `${game.players[1].name} has played this board. Their words appear at the end.`;
  if (game.computer_plays_live) return `The ${game.opponent} computer is playing now. Its words appear at the end.`;
  return `The ${game.opponent} computer takes its turn when you hand over.`;
}
