// Sends a finished game to a friend, as a link.
import { post } from "../api.js";
import { button, form } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { nameField } from "../room/panels.js";
import { showShare } from "../share.js";

const ABOUT = "Your friend plays this board by the same rules, and then sees your words beside theirs.";

/** Asks for the player's name, and then shows the link. @param {Game} game @param {AbortSignal} signal */
export function offerChallenge(game, signal) {
  /** @param {Record<string, string>} values */
  async function makeLink({ name }) {
    const { link } = await post("/api/games/{game_id}/challenge", { values: { game_id: game.id }, body: { name } });
    dialog.close();
    await showShare(link, signal, ABOUT);
  }
  const buttons = h(
    "div",
    { class: "row even" },
    h("button", { class: "primary" }, "Make the link"),
    button("Cancel", () => dialog.close()),
  );
  const dialog = openDialog(signal, "Challenge a friend", form(makeLink, h("p", {}, ABOUT), nameField(), buttons));
}
