// A card for each player's list.
import { AS_TYPED, button } from "../controls.js";
import { h } from "../dom.js";
import { forServer, lengthField } from "../settings.js";

/** The card writes what is typed into the paper. @param {import("./notebook.js").Paper} paper
 * @param {() => unknown} claim opens the words to tap */
export function paperCard(paper, claim) {
  const name = h("input", { name: "name", maxlength: 40, value: paper.name });
  const handicap = lengthField("Handicap", paper.min_length ?? "");
  const words = h("textarea", { name: "words", rows: 4, ...AS_TYPED }, paper.words);
  name.addEventListener("input", () => {
    paper.name = name.value.trim();
    paper.from_table = false; // it is no longer just the top of a table's column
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
    h("label", {}, "Words", words),
    button("Tap words in", claim),
  );
}

/** The values of the fields that are not blank. @param {Element} part @returns {FormValues} */
export function filledIn(part) {
  const fields = /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("[name]")]);
  return forServer(Object.fromEntries(fields.filter(({ value }) => value).map(({ name, value }) => [name, value])));
}
