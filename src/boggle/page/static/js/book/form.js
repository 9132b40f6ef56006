// The booklet's form. The browser keeps what is typed in it, so a reload loses nothing.
import { AS_TYPED, button, dropDown, ProblemLine, tickBox, valuesOf } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { remember } from "../memory.js";
import { difficultyField, savedList, wordFields } from "../settings.js";
import { columnField, readTable } from "../tables.js";

const KEY = "boggle.book";
const SIZES = ["4x4", "4x5", "5x5", "6x6", "7x7", "8x8"];
const EXAMPLE = 'title,words,difficulty\nSpace,"Saturn, comet, orbit",easy\nChristmas,Santa sleigh holly';
const ABOUT = "Give each theme a row, a column, or a heading with its words below. You can paste from a spreadsheet.";

const newSeed = () => String(Math.floor(Math.random() * 1_000_000));

/** @param {HTMLFormElement} element */
export const keepDraft = (element) => remember(KEY, JSON.stringify(valuesOf(element)));

/** @param {Options} options @param {AbortSignal} signal */
export function bookFields(options, signal) {
  /** @type {Record<string, string>} */
  const draft = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? savedList(options);
  const title = h("input", { name: "title", value: draft.title, maxlength: 200 });
  const app = { name: "app", value: draft.app, inputmode: "url", placeholder: "https://example.org/boggle/" };
  // The line about the rules gives their size and clock, which a book does not use.
  const [rules, wordList] = wordFields(options, draft);
  const papers = Object.entries({ a4: "A4", letter: "Letter" });
  const sizes = [["", "5x5 or more"], ...SIZES.map((size) => [size])];
  return [
    ...tableFields(signal, draft.text),
    h(
      "div",
      { class: "cards" },
      h("label", {}, "Title of the book", title),
      columnField(draft.column),
      h("label", {}, "The app's address, for QR codes", h("input", { ...app, ...AS_TYPED })),
    ),
    h(
      "div",
      { class: "fields" },
      dropDown("Paper", "paper", papers, draft.paper),
      dropDown("Puzzles a page", "per_page", [["1"], ["2"], ["4"]], draft.per_page),
      dropDown("Usual size", "size", sizes, draft.size),
      difficultyField("Usual difficulty", draft.difficulty),
      rules,
      wordList,
    ),
    h(
      "div",
      { class: "row" },
      tickBox("Large print", "large_print", draft.large_print),
      tickBox("Leave out words that do not fit", "fit", draft.fit),
    ),
    seedField(draft.seed),
  ];
}

/** A box for the table, and a way to fill it from a file. @param {AbortSignal} signal @param {string} [text] */
function tableFields(signal, text) {
  const table = h("textarea", {
    name: "text",
    rows: 8,
    wrap: "off",
    required: true,
    placeholder: EXAMPLE,
    ...AS_TYPED,
  });
  table.value = text ?? "";
  const file = h("input", { type: "file" });
  const problem = new ProblemLine();
  const notes = h("div");

  async function load() {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    try {
      const read = await readTable(chosen, signal);
      table.value = read.text;
      replace(notes, notesList(read.notes));
    } finally {
      file.value = ""; // or choosing the same file again would do nothing
    }
    table.dispatchEvent(new Event("input", { bubbles: true }));
  }

  file.addEventListener("change", () => problem.attempt(load));
  return [
    h("label", {}, "Table of themes", table),
    h("p", { class: "soft" }, ABOUT),
    h("label", {}, "Or load a CSV file or an Excel workbook", file),
    notes,
    problem.element,
  ];
}

/** @param {string} [chosen] */
function seedField(chosen) {
  const seed = h("input", { name: "seed", type: "number", required: true, value: chosen ?? newSeed() });
  function renew() {
    seed.value = newSeed();
    seed.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const label = h("label", {}, "Seed: the same one gives the same boards", seed);
  return h("div", { class: "row end" }, label, button("New seed", renew));
}
