// A form for a board made to order. The address holds the order and its board, so Back and a reload keep both.
import { get, post } from "../api.js";
import { AS_TYPED, button, dropDown, form, ProblemLine, tickBox } from "../controls.js";
import { h, replace } from "../dom.js";
import { addressOf } from "../host.js";
import { difficultyField, forServer, savedList, wordFields } from "../settings.js";
import { showShare } from "../share.js";
import { sentence, splitWords } from "../text.js";
import { bookPage, makeTabs } from "./book.js";
import { drawSolution } from "./solver.js";

const SIZES = ["3x3", "4x4", "4x5", "5x5", "6x6", "7x7", "8x8"];

/** @param {Stage} stage @param {string} query */
export async function makePage(stage, query) {
  if (query === "book") return bookPage(stage);
  const options = await get("/api/options");
  const usual = { size: "5x5", every_die: "on", ...savedList(options) };
  /** @type {Record<string, string>} */
  const chosen = query ? Object.fromEntries(new URLSearchParams(query)) : usual;
  const result = h("div", { class: "solver made", hidden: true });

  /** @param {Schemas["MadeView"]} made */
  function show(made) {
    const sheet = h("a", { href: addressOf(made.sheet), target: "_blank" }, "Sheet to print");
    const share = button("Share", () => showShare(made.link, stage.signal));
    replace(result, ...drawSolution(made, sheet, share, rating(made)));
    result.hidden = false;
    result.scrollIntoView();
  }

  /** A new entry in the browser's history, so that Back gives the puzzle before. @param {Record<string, string>} values */
  const putInAddress = (values) =>
    stage.signal.aborted || history.pushState(null, "", `#/make/${new URLSearchParams(values)}`);

  /** @param {Record<string, string>} values */
  async function make(values) {
    result.hidden = true;
    try {
      const made = await post("/api/make", { body: orderIn(values) });
      const { board, house, rules, words } = made.puzzle;
      putInAddress({ ...values, board, house: house ?? "", rules: rules ?? "", words: words ?? "" });
      show(made);
    } catch (error) {
      putInAddress(values);
      throw error;
    }
  }

  const problem = new ProblemLine();
  const order = form(make, h("h1", {}, "Make a puzzle"), makeTabs("puzzle"), ...orderFields(options, chosen));
  stage.show(h("div", { class: "page wide stack" }, order, problem.element, result));
  const { board, house, rules, words, title, include = "" } = chosen;
  const puzzle = { board, house, rules, words, title, theme: splitWords(include) };
  if (board) await problem.attempt(async () => show(await post("/api/made", { body: puzzle })));
}

/** @param {Schemas["MadeView"]} made */
function rating({ difficulty, targets }) {
  const aims = Object.entries(targets).map(([name, points]) => `${name} ${points.toLocaleString("en")}`);
  return h("p", { class: "soft" }, `${sentence(difficulty)} Points to aim for: ${aims.join(", ")}.`);
}

/** @param {Record<string, string>} values @returns {Schemas["MakeRequest"]} */
const orderIn = ({ include = "", avoid = "", every_die, fit, ...rest }) => ({
  .../** @type {Schemas["MakeRequest"]} */ (forServer(rest)),
  include: splitWords(include),
  avoid: splitWords(avoid),
  every_die: Boolean(every_die),
  fit: Boolean(fit),
});

/** @param {Options} options @param {Record<string, string>} chosen */
function orderFields(options, chosen) {
  /** @param {string} label @param {string} name @param {Record<string, unknown>} attributes */
  const field = (label, name, attributes) =>
    h("label", {}, label, h("input", { name, value: chosen[name], ...attributes }));
  const number = { type: "number", min: 0 };
  const sizes = SIZES.map((size) => [size]);
  return [
    h(
      "div",
      { class: "cards" },
      field("Words to include", "include", { ...AS_TYPED, placeholder: "Saturn, orbit, comet" }),
      field("Words to avoid", "avoid", AS_TYPED),
      field("Title of the sheet", "title", { maxlength: 80 }),
    ),
    h(
      "div",
      { class: "fields" },
      ...wordFields(options, chosen),
      dropDown("Size", "size", sizes, chosen.size),
      difficultyField("Difficulty", chosen.difficulty),
      dropDown("Dice", "dice", [["", "Any letters"], ...options.dice.map((name) => [name])], chosen.dice),
      field("Fewest words", "min_words", number),
      field("Most words", "max_words", number),
      field("Lowest score", "min_score", number),
      field("Highest score", "max_score", number),
    ),
    h(
      "div",
      { class: "row" },
      h("button", { class: "primary" }, "Make a board"),
      tickBox("Every die is in some word", "every_die", chosen.every_die),
      tickBox("Leave out words that do not fit", "fit", chosen.fit),
    ),
  ];
}
