// The board of a room that plays with real dice. The host gives it to start a round, and can correct it.
import { button, form } from "../controls.js";
import { confirmed, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { cameraButtons } from "../photo/camera.js";
import { boardField } from "../settings.js";

export const CORRECTED = "The host corrected the board, and every word was judged again.";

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

/** @param {Room} room @param {SceneKit} kit */
export const wrongBoardButton = (room, kit) => room.correctable && button("Wrong board", () => correctBoard(kit));

/** @param {SceneKit} kit */
function correctBoard({ ask, command, latest, signal }) {
  const round_id = latest().round_id ?? "";
  const board = boardField(latest().board?.text.replaceAll("/", "\n"));
  const wording = {
    question: "Drop this round?",
    detail: "Its words and points are lost for everyone, and it is played again.",
    yes: "Drop it",
  };
  async function drop() {
    if (!(await confirmed(wording, signal))) return;
    dialog.close();
    await command({ type: "drop-round", round_id });
  }
  const cancel = button("Cancel", () => dialog.close());
  const entry = form(
    (values) => ask({ type: "correct-board", round_id, board: values.board }), // the next scene closes the dialog
    h("label", {}, "The board as it really is. Every word will be judged again.", board),
    cameraButtons(board, signal),
    h("div", { class: "row even" }, cancel, h("button", { class: "primary" }, "Correct it")),
    button("Drop the round", drop),
  );
  const dialog = openDialog(signal, "Correct the board", entry);
  cancel.focus(); // the field would call up a phone's keyboard
}
