// Every word on a board that the player enters.
import { addressOf, get, post } from "../api.js";
import { BoardWidget } from "../board.js";
import { form, h, notesList, plural, replace } from "../dom.js";
import { Explorer } from "../explorer.js";
import { boardField, forServer, wordFields } from "../settings.js";

/** @param {Stage} stage @param {string} query the form's values, so that a result can be reloaded or shared */
export async function solverPage(stage, query) {
  const chosen = Object.fromEntries(new URLSearchParams(query));
  const page = h("div", { class: "page solver" });
  const typed = boardField(chosen.board);
  const entry = form(
    async (values) => {
      replace(page, entry, ...drawSolution(await post("/api/solve", { body: forServer(values) })));
      history.replaceState(null, "", `#/solver/${new URLSearchParams(values)}`);
    },
    h("h1", {}, "Solve a board"),
    h("label", {}, "Board, a row on each line", typed),
    h("div", { class: "fields" }, ...wordFields(await get("/api/options"), chosen)),
    h("button", { class: "primary" }, "Solve"),
  );
  stage.show(replace(page, entry));
  if (chosen.board) entry.requestSubmit();
}

/** The board, a word's meaning, and the words by length. @param {Solution} solution @param {Child[]} actions */
export function drawSolution({ board, score, words, link, notes }, ...actions) {
  const widget = new BoardWidget(board);
  const explorer = new Explorer(widget);
  const lengths = [...new Set(words.map(({ word }) => [...widget.fold(word)].length))].sort((a, b) => b - a);
  const results = h(
    "section",
    { class: "card stack results", "aria-label": "Words" },
    h(
      "div",
      { class: "row" },
      h("h2", { "aria-live": "polite" }, `${plural(words.length, "word")}, ${plural(score, "point")}`),
      h("a", { href: addressOf(link) }, "Play this board"),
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
  return [widget.element, explorer.definition, results];
}
