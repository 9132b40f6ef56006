// Starts a round. If the room plays with real dice, the host first gives their board.
import { button, form } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { cameraButtons } from "../photo/camera.js";
import { boardField } from "../settings.js";

/** @param {SceneKit} kit */
export async function startRound({ ask, command, latest, signal }) {
  if (!latest().settings.on_the_table) {
    await command({ type: "start" });
    return;
  }
  const board = boardField();
  const cancel = button("Cancel", () => dialog.close());
  const entry = form(
    (values) => ask({ type: "start", board: values.board }), // the next scene closes the dialog
    h("label", {}, "Shake the dice, and then take a photo, or type a row on each line", board),
    cameraButtons(board, signal),
    h("div", { class: "row even" }, cancel, h("button", { class: "primary" }, "Start the round")),
  );
  const dialog = openDialog(signal, "The board on the table", entry);
  entry.querySelector("button")?.focus(); // the field would call up a phone's keyboard
}
