import { get } from "../api.js";
import { BoardWidget } from "../board.js";
import { button, form, ProblemLine, valuesOf } from "../controls.js";
import { credits } from "../credits.js";
import { h } from "../dom.js";
import { boardField, boardFields, opponentField, save, saved, savedList, startGame, wordFields } from "../settings.js";
import { plural } from "../text.js";
import { roomLinks, unfinishedList } from "../unfinished.js";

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
  const [options, { unfinished, daily }, rooms] = await Promise.all([
    get("/api/options"),
    get("/api/games"),
    get("/api/rooms"),
  ]);
  const problem = new ProblemLine();
  const start = (/** @type {FormValues} */ more) => problem.attempt(() => startGame({ ...saved(), ...more }));
  const [latest] = unfinished;
  const dailyPlayed = daily && daily.score !== null && `Daily: played, ${plural(daily.score, "point")}`;
  const choices = h(
    "div",
    { class: "stack" },
    h("h1", {}, "How many words can you find?"),
    h("p", { class: "soft" }, "Join dice that touch, at a side or a corner, using each once. Longer words score more."),
    latest && h("a", { class: "button primary large", href: `#/game/${latest.id}` }, "Continue your game"),
    button("New game", () => start({}), latest ? "large" : "primary large"),
    h(
      "div",
      { class: "row even" },
      button(dailyPlayed || "Daily board", () => start({ daily: true })),
      h("a", { class: "button", href: "#/together" }, "Play together"),
    ),
    roomLinks(rooms),
    problem.element,
    h(
      "div",
      {},
      unfinished.length > 1 && folded(plural(unfinished.length, "unfinished game"), unfinishedList(unfinished)),
      folded(
        "Settings",
        settingsForm(options),
        h("p", { class: "more" }, h("a", { href: "#/words" }, "House words, and your own lists")),
      ),
      folded("Custom board", customBoardForm(options)),
    ),
  );
  stage.show(h("div", { class: "page home" }, emblem(), choices, credits()));
}

/** @param {string} title @param {Child[]} children */
const folded = (title, ...children) => h("details", {}, h("summary", {}, title), ...children);

/** @param {Options} options */
function settingsForm(options) {
  const chosen = { ...saved(), ...savedList(options) };
  const fields = [...wordFields(options, chosen), opponentField(options, chosen), ...boardFields(options, chosen)];
  const settings = h("form", { class: "fields", onchange: () => save(valuesOf(settings)) }, ...fields);
  save(valuesOf(settings)); // drops any choice that this server does not offer
  return settings;
}

/** @param {Options} options */
function customBoardForm(options) {
  const typed = boardField();
  const useTheLabs = () => {
    typed.value = options.custom_board;
  };
  return form(
    (values) => startGame({ ...saved(), ...values }),
    h("label", {}, "A row on each line. Q is Qu, and a dot is a blocked cell.", typed),
    h(
      "div",
      { class: "row even" },
      button("Use the lab's board", useTheLabs),
      h("button", { class: "primary" }, "Play this board"),
    ),
  );
}
