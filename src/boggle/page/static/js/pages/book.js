// A booklet of puzzles, from a table of themes to a PDF.
import { get, post } from "../api.js";
import { bookFields, keepDraft } from "../book/form.js";
import { BookMaker } from "../book/making.js";
import { button, form } from "../controls.js";
import { h, notesList, replace } from "../dom.js";
import { host } from "../host.js";
import { forServer } from "../settings.js";
import { plural, sentence } from "../text.js";

/** Links between the two things that can be made. @param {"puzzle" | "book"} current */
export function makeTabs(current) {
  /** @param {string} kind @param {string} href @param {string} text */
  const tab = (kind, href, text) => h("a", { class: "button", href, "aria-current": kind === current && "page" }, text);
  return h("p", { class: "row tabs" }, tab("puzzle", "#/make", "One puzzle"), tab("book", "#/make/book", "A booklet"));
}

/** @param {Stage} stage */
export async function bookPage(stage) {
  const body = host.printsBooks ? await bookForm(stage.signal) : [withoutServer()];
  stage.show(h("div", { class: "page wide stack" }, h("h1", {}, "Make a booklet"), makeTabs("book"), ...body));
}

const withoutServer = () =>
  h(
    "p",
    {},
    "A booklet needs a computer. There, run ",
    h("code", {}, "boggle serve"),
    " and open this page, or use ",
    h("code", {}, "boggle book"),
    ".",
  );

/** The form, and the place for its result. @param {AbortSignal} leaving */
async function bookForm(leaving) {
  const options = await get("/api/options");
  const result = h("section", { class: "stack book", "aria-label": "The booklet" });
  const maker = new BookMaker();
  let run = new AbortController();
  let address = "";
  leaving.addEventListener("abort", () => {
    run.abort();
    URL.revokeObjectURL(address);
  });

  /** @param {Child[]} children */
  function show(...children) {
    replace(result, ...children);
    result.scrollIntoView({ block: "nearest" });
  }

  /** @param {Record<string, string>} values */
  async function make(values) {
    keepDraft(entry);
    URL.revokeObjectURL(address);
    run = new AbortController();
    const { text, title, app, column, seed, paper, per_page, large_print, fit, ...rest } = values;
    /** @type {Omit<import("../book/making.js").Order, "seed">} */
    const order = { ...forServer(rest), fit: Boolean(fit) };
    const layout = /** @type {import("../book/making.js").Layout} */ ({
      paper,
      per_page: Number(per_page),
      large_print: Boolean(large_print),
      app,
    });
    const progress = progressPanel(() => {
      run.abort();
      show();
    });
    show(progress.element);
    // A request that is under way must not keep the form busy.
    /** @type {Promise<undefined>} */
    const stopped = new Promise((resolve) => run.signal.addEventListener("abort", () => resolve(undefined)));
    try {
      const table = await Promise.race([
        stopped,
        post("/api/book/themes", { body: { ...order, text, title, app, column } }),
      ]);
      if (!table) return;
      if (table.problems.length) return show(badList("Mend these rows first", table.problems));
      const book = await Promise.race([
        stopped,
        maker.make(table, { ...order, seed: Number(seed) }, layout, progress.move, run.signal),
      ]);
      if (!book) return;
      address = book.pdf ? URL.createObjectURL(book.pdf) : "";
      show(
        book.unmet.length > 0 && badList(`${plural(book.unmet.length, "puzzle")} could not be made`, book.unmet),
        notesList([...table.notes, ...book.notes]),
        address && download(address, table.title, book.count),
      );
    } finally {
      progress.element.remove();
    }
  }

  /** @type {HTMLFormElement} */
  const entry = form(
    make,
    ...bookFields(options, leaving),
    h("p", {}, h("button", { class: "primary" }, "Make the booklet")),
  );
  entry.addEventListener("input", () => {
    keepDraft(entry);
    result.querySelector(".download")?.remove(); // it is no longer the book that the form describes
  });
  return [entry, result];
}

/** @param {() => void} stop */
function progressPanel(stop) {
  const bar = h("progress", { max: 1, value: 0, "aria-label": "Progress" });
  const status = h("span", { role: "status" }, "Reading the table");
  /** @type {import("../book/making.js").Progress} */
  function move(done, text) {
    bar.value = done;
    status.textContent = text;
  }
  return {
    element: h("div", { class: "stack" }, bar, h("p", { class: "row spread" }, status, button("Stop", stop))),
    move,
  };
}

/** @param {string} title @param {string[]} lines */
const badList = (title, lines) =>
  h(
    "div",
    { class: "stack", role: "alert" },
    h("h2", { class: "bad" }, title),
    h("ul", {}, ...lines.map((line) => h("li", {}, sentence(line)))),
  );

/** @param {string} address @param {string} title @param {number} count */
const download = (address, title, count) =>
  h(
    "p",
    { class: "row download" },
    h("a", { class: "button primary", href: address, download: `${title.slice(0, 60)}.pdf` }, "Download the PDF"),
    h("span", { role: "status" }, `It has ${plural(count, "puzzle")}.`),
  );
