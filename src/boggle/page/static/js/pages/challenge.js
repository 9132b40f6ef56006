// A friend's challenge. Its clock starts only when the player is ready.
import { button, ProblemLine } from "../controls.js";
import { h } from "../dom.js";
import { gameIn } from "../links.js";
import { startGame } from "../settings.js";
import { howToPlay } from "../table.js";
import { clockText } from "../text.js";

const LONGEST_NAME = 40;

/** @param {Stage} stage @param {string} query */
export async function challengePage(stage, query) {
  const asked = gameIn(query);
  const name = asked.challenger?.slice(0, LONGEST_NAME) ?? "A friend";
  const seconds = Number(asked.seconds);
  const problem = new ProblemLine();
  // The service says that a link is cut short, but only if it can tell that it is a challenge.
  const open = (/** @type {object} */ more) =>
    problem.attempt(() => startGame({ found: "", ...asked, ...more }, stage.signal));
  const clock = seconds ? `You will have ${clockText(seconds)}.` : "There is no clock.";
  const invitation = [
    h("h1", {}, `${name} challenges you`),
    h("p", {}, `Play the board that ${name} played, by the same rules. Then see your two lists side by side.`),
    howToPlay(),
    h("p", {}, clock, " If you have played this board, you go straight to the lists."),
    button("Play", () => open({}), "primary large"),
  ];
  const reply = [
    h("h1", {}, `${name} has answered`),
    h("p", {}, "If the challenge was yours, see your two lists side by side."),
    button("See the result", () => open({}), "primary large"),
    h("p", {}, `If it was not, you can play the board against ${name}'s words. `, clock),
    button("Play", () => open({ reply_to: undefined })),
  ];
  const parts = asked.reply_to ? reply : invitation;
  stage.show(h("div", { class: "page stack invitation challenge" }, ...parts, problem.element));
}
