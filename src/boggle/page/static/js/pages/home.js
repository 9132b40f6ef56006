import { get } from "../api.js";
import { BoardWidget } from "../board.js";
import { button, form, ProblemLine, valuesOf } from "../controls.js";
import { credits } from "../credits.js";
import { h, notesList, replace } from "../dom.js";
import { feelSwitches } from "../feel.js";
import { sendLeftovers } from "../game/line.js";
import { host } from "../host.js";
import { cameraButtons } from "../photo/camera.js";
import {
  boardField,
  boardFields,
  NO_OPPONENT,
  opponentField,
  save,
  saved,
  savedList,
  startGame,
  wordFields,
} from "../settings.js";
import { howToPlay } from "../table.js";
import { plural, sentence } from "../text.js";
import { roomLinks, unfinishedList } from "../unfinished.js";

/** A board to look at, with PLAYERS traced on it. */
function emblem() {
  const labels = ["PLAT", "INYO", "DREG", "ESWQ"].map((row) => [...row].map((face) => (face === "Q" ? "Qu" : face)));
  const board = new BoardWidget({ faces: labels, labels, language: "en", folds: {} });
  board.showPath([0, 1, 2, 6, 10, 9, 13]);
  board.element.inert = true;
  return board.element;
}

/** While the host is starting, the page is drawn at once, and its buttons stay where they are as the rest arrives.
 * @param {Stage} stage */
export async function homePage(stage) {
  const problem = new ProblemLine();
  const start = (/** @type {FormValues} */ more) =>
    problem.attempt(() => startGame({ ...saved(), ...more }, stage.signal));
  const lead = h("div", { class: "lead" }, howToPlay());
  const newGame = button("New game", () => start({}), "primary large");
  const dailyBoard = button("Daily board", () => start({ daily: true }));
  const findAll = button("Find them all", () => start({ mode: "find-all" }));
  const dailyFindAll = button("Daily find-all", () => start({ mode: "find-all", daily: true }));
  const rest = h("div", { class: "stack" });

  async function fillIn() {
    const rooms = await get("/api/rooms");
    if (stage.signal.aborted) return; // a game has begun, and its first word should not wait for the rest
    await sendLeftovers();
    const [options, { unfinished, daily, daily_find_all }] = await Promise.all([
      get("/api/options"),
      get("/api/games"),
    ]);
    const [latest] = unfinished;
    if (latest)
      lead.append(h("a", { class: "button primary large", href: `#/game/${latest.id}` }, "Continue your game"));
    lead.classList.toggle("continuing", Boolean(latest));
    newGame.classList.toggle("primary", !latest);
    if (daily && daily.score !== null) replace(dailyBoard, `Daily: played, ${plural(daily.score, "point")}`);
    if (daily_find_all) replace(dailyFindAll, dailyFindAllText(daily_find_all));
    replace(rest, notesList(options.notes), roomLinks(rooms), foldedParts(options, unfinished, stage.signal));
  }

  if (host.isStarting)
    fillIn().catch((error) =>
      replace(
        rest,
        failureNote(error, () => homePage(stage)),
      ),
    );
  else await fillIn();
  const choices = h(
    "div",
    { class: "stack" },
    h("h1", {}, "How many words can you find?"),
    lead,
    newGame,
    h("div", { class: "row even" }, dailyBoard, h("a", { class: "button", href: "#/together" }, "Play together")),
    h("div", { class: "row even" }, findAll, dailyFindAll, h("a", { class: "button", href: "#/coach" }, "Coach")),
    problem.element,
    rest,
    host.homeNotes(stage.signal),
  );
  stage.show(h("div", { class: "page home" }, emblem(), choices, credits()));
}

/** @param {Schemas["DailyFindAll"]} game */
function dailyFindAllText({ score, words_left }) {
  if (score === null) return `Daily: ${words_left} to find`;
  return words_left ? "Daily: given up" : "Daily: all found";
}

/** @param {unknown} error @param {() => unknown} tryAgain */
const failureNote = (error, tryAgain) =>
  h("p", { class: "row spread bad", role: "alert" }, sentence(error), button("Try again", tryAgain));

/** @param {Options} options @param {OpenGames["unfinished"]} unfinished @param {AbortSignal} signal */
function foldedParts(options, unfinished, signal) {
  const ownWords = h("p", { class: "more" }, h("a", { href: "#/words" }, "House words, and your own lists and rules"));
  return h(
    "div",
    {},
    unfinished.length > 1 && folded(plural(unfinished.length, "unfinished game"), unfinishedList(unfinished)),
    folded("Settings", settingsForm(options), feelSwitches(), ownWords),
    folded("Custom board", customBoardForm(options, signal)),
  );
}

/** @param {string} title @param {Child[]} children */
const folded = (title, ...children) => h("details", {}, h("summary", {}, title), ...children);

/** @param {Options} options */
function settingsForm(options) {
  const chosen = { ...saved(), ...savedList(options) };
  const fields = [
    ...wordFields(options, chosen),
    opponentField([...options.opponents, NO_OPPONENT], chosen),
    ...boardFields(options, chosen),
  ];
  const settings = h("form", { class: "fields", onchange: () => save(valuesOf(settings)) }, ...fields);
  save(valuesOf(settings)); // drops any choice that this server does not offer
  return settings;
}

/** @param {Options} options @param {AbortSignal} signal */
function customBoardForm(options, signal) {
  const typed = boardField();
  const useTheCustom = async () => {
    typed.value = options.custom_board;
    if (options.notes.length) typed.value = (await get("/api/options")).custom_board; // a student's may have been edited
  };
  return form(
    (values) => startGame({ ...saved(), ...values }, signal),
    h("label", {}, "A row on each line. Q is Qu, and a dot is a blocked cell.", typed),
    cameraButtons(typed, signal),
    h(
      "div",
      { class: "row even" },
      button(`Use ${options.custom_board_name}`, useTheCustom),
      h("button", { class: "primary" }, "Play this board"),
    ),
  );
}
