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
  const accept = () => problem.attempt(() => startGame({ found: "", ...asked }, stage.signal));
  const clock = seconds ? `You will have ${clockText(seconds)}.` : "There is no clock.";
  stage.show(
    h(
      "div",
      { class: "page stack invitation challenge" },
      h("h1", {}, `${name} challenges you`),
      h("p", {}, `Play the board that ${name} played, by the same rules. Then see your two lists side by side.`),
      howToPlay(),
      h("p", {}, clock, " If you have played this board, you go straight to the lists."),
      button("Play", accept, "primary large"),
      problem.element,
    ),
  );
}
