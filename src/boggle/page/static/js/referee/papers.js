// A card for each player's list.
import { AS_TYPED, button } from "../controls.js";
import { h, replace } from "../dom.js";
import { forServer, lengthField } from "../settings.js";
import { nameOf } from "./notebook.js";

/** The card writes what is typed into the paper.
 * @param {import("./notebook.js").Paper} paper @param {import("./notebook.js").Notebook} notebook
 * @param {{claim: () => unknown, remove: () => unknown, changed: () => unknown}} actions `claim` opens the words to tap */
export function paperCard(paper, notebook, { claim, remove, changed }) {
  const name = h("input", { name: "name", maxlength: 40, value: paper.name });
  const handicap = lengthField("Handicap", paper.min_length ?? "");
  const words = h("textarea", { name: "words", rows: 4, ...AS_TYPED }, paper.words);
  const removing = button("Remove", remove);
  const newcomer = h("p", { class: "row" });
  const drawName = () => {
    removing.setAttribute("aria-label", `Remove ${nameOf(paper, notebook.round.players.indexOf(paper))}`);
    const replaced = notebook.replacedBy(paper);
    newcomer.hidden = !replaced;
    if (!replaced) return;
    const isSame = button(`${paper.name} is ${replaced.name}`, () => {
      Object.assign(paper, { id: replaced.id, replaces: undefined });
      drawName();
      changed();
    });
    replace(newcomer, h("span", { class: "soft" }, `${paper.name} starts with no points.`), isSame);
  };
  drawName();
  name.addEventListener("input", () => {
    notebook.rename(paper, name.value.trim());
    paper.from_table = false; // it is no longer just the top of a table's column
    drawName();
  });
  name.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // or the form would score the game
    words.focus();
  });
  handicap.addEventListener("input", () => {
    paper.min_length = Number(handicap.querySelector("select")?.value) || null;
  });
  words.addEventListener("input", () => {
    paper.words = words.value.trim();
  });
  return h(
    "div",
    { class: "card stack paper" },
    h("div", { class: "fields" }, h("label", {}, "Name", name), handicap),
    newcomer,
    h("label", {}, "Words", words),
    h("div", { class: "row spread" }, button("Tap words in", claim), removing),
  );
}

/** The values of the fields that are not blank. @param {Element} part @returns {FormValues} */
export function filledIn(part) {
  const fields = /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("[name]")]);
  return forServer(Object.fromEntries(fields.filter(({ value }) => value).map(({ name, value }) => [name, value])));
}
