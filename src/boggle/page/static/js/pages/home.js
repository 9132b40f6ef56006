import { get } from "../api.js";
import { BoardWidget } from "../board.js";
import { credits } from "../credits.js";
import { attempt, button, form, h, valuesOf } from "../dom.js";
import { boardField, boardFields, opponentField, save, saved, startGame, wordFields } from "../settings.js";

/** A board to look at, with PLAYERS traced on it. */
function emblem() {
  const labels = ["PLAT", "INYO", "DREG", "ESWQ"].map((row) => [...row].map((face) => (face === "Q" ? "Qu" : face)));
  const board = new BoardWidget({ faces: labels, labels, text: "", language: "en", folds: {} });
  board.showPath([0, 1, 2, 6, 10, 9, 13]);
  board.element.inert = true;
  return board.element;
}

/** @param {Stage} stage */
export async function homePage(stage) {
  const [options, unfinished] = await Promise.all([get("/api/options"), get("/api/games/unfinished")]);
  const chosen = saved();
  const fields = [opponentField(options, chosen), ...wordFields(options, chosen), ...boardFields(options, chosen)];
  const settings = h("form", { class: "fields", onchange: () => save(valuesOf(settings)) }, ...fields);
  save(valuesOf(settings)); // drops any choice that this server does not offer

  const problem = h("p", { class: "bad", role: "alert", hidden: true });
  const start = (/** @type {FormValues} */ more) => attempt(() => startGame({ ...saved(), ...more }), problem);
  const typed = boardField();
  const custom = form(
    (values) => startGame({ ...saved(), ...values }),
    h("label", {}, "A row on each line. Q is Qu, and a dot is a blocked cell.", typed),
    h(
      "div",
      { class: "row even" },
      button("Use the lab's board", () => {
        typed.value = options.custom_board;
      }),
      h("button", { class: "primary" }, "Play this board"),
    ),
  );

  const choices = h(
    "div",
    { class: "stack" },
    h("h1", {}, "How many words can you find?"),
    h("p", { class: "soft" }, "Join dice that touch, at a side or a corner, using each once. Longer words score more."),
    unfinished && h("a", { class: "button primary large", href: `#/game/${unfinished.id}` }, "Continue your game"),
    button("New game", () => start({}), unfinished ? "large" : "primary large"),
    h(
      "div",
      { class: "row even" },
      button("Daily board", () => start({ daily: true })),
      h("a", { class: "button", href: "#/together" }, "Play together"),
    ),
    problem,
    h(
      "div",
      {},
      h(
        "details",
        {},
        h("summary", {}, "Settings"),
        settings,
        h("p", { class: "more" }, h("a", { href: "#/words" }, "House words, and your own lists")),
      ),
      h("details", {}, h("summary", {}, "Custom board"), custom),
    ),
  );
  stage.show(h("div", { class: "page home" }, emblem(), choices, credits()));
}
