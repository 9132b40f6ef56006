// Asks about the parts of a list that may be words, or may be a heading or a remark.
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @param {Schemas["Doubt"]} doubt @param {(counts: boolean) => unknown} settle @param {string} [where] */
export function doubtCard({ text, words }, settle, where = "") {
  return h(
    "div",
    { class: "card stack doubt" },
    h("p", {}, where, h("b", {}, `“${text}”`), ` may be a heading or a remark. Count ${words.join(", ")}?`),
    h(
      "div",
      { class: "row even" },
      button("Count it", () => settle(true), "", `Count it: ${text}`),
      button("Skip it", () => settle(false), "", `Skip it: ${text}`),
    ),
  );
}
