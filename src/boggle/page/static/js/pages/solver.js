// Every word on a board that the player enters.
import { get, post } from "../api.js";
import { BoardWidget } from "../board.js";
import { form, submitForm } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { Explorer } from "../explorer.js";
import { addressOf } from "../host.js";
import { gameIn } from "../links.js";
import { cameraButtons } from "../photo/camera.js";
import { boardField, forServer, savedList, wordFields } from "../settings.js";
import { plural } from "../text.js";

const MOST_TO_TRACE = 36;

/** @param {Stage} stage @param {string} query the form's values, so that a result can be reloaded or shared */
export async function solverPage(stage, query) {
  const options = await get("/api/options");
  const chosen = query ? Object.fromEntries(new URLSearchParams(query)) : savedList(options);
  const solution = h("div", { class: "solution" });

  /** @param {Record<string, string>} values */
  async function solve(values) {
    history.replaceState(null, "", `#/solver/${new URLSearchParams(values)}`);
    replace(solution); // the last board must not pass for this one's answer
    replace(solution, ...drawSolution(await post("/api/solve", { body: forServer(values) })));
    solution.firstElementChild?.scrollIntoView();
  }

  const board = boardField(chosen.board);
  /** @type {HTMLFormElement} */
  const entry = form(
    solve,
    h("h1", {}, "Solve a board"),
    h("label", {}, "Board, a row on each line", board),
    h("div", { class: "fields" }, ...wordFields(options, chosen)),
    h(
      "div",
      { class: "row even" },
      cameraButtons(board, stage.signal, () => submitForm(entry)),
      h("button", { class: "primary" }, "Solve"),
    ),
  );
  stage.show(h("div", { class: "page solver" }, entry, solution));
  if (chosen.board && !stage.signal.aborted) submitForm(entry);
}

/** The board, a word's meaning, and the words by length. @param {Solution} solution @param {Child[]} actions */
export function drawSolution({ board, score, words, link, notes }, ...actions) {
  const widget = new BoardWidget(board);
  const explorer = new Explorer(widget);
  const lengths = [...new Set(words.map(({ word }) => [...widget.fold(word)].length))].sort((a, b) => b - a);
  const linked = gameIn(link.slice(link.indexOf("?")));
  const lesson = new URLSearchParams({ board: board.text, words: linked.words ?? "", rules: linked.rules ?? "" });
  const results = h(
    "section",
    { class: "card stack results", "aria-label": "Words" },
    h(
      "div",
      { class: "row" },
      h("h2", { "aria-live": "polite" }, `${plural(words.length, "word")}, ${plural(score, "point")}`),
      h("a", { href: addressOf(link) }, "Play this board"),
      board.is_plain &&
        widget.faces.length <= MOST_TO_TRACE &&
        h("a", { href: `#/learn/${lesson}` }, "Watch the search"),
      ...actions,
    ),
    notesList(notes),
    ...lengths.map((length) =>
      explorer.group(
        plural(length, "letter"),
        words.filter(({ word }) => [...widget.fold(word)].length === length),
      ),
    ),
  );
  return [explorer.exhibit, results];
}
