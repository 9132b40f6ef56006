// Builds elements. Strings always become text, never markup.
import { sentence } from "./text.js";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes `onclick` and the like are listeners
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return replace(element, ...children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function replace(element, ...children) {
  const kept = children.filter((child) => child || child === 0);
  element.textContent = "";
  element.append(...kept.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Record<string, unknown>} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** A message as a sentence. If it has a compiler's caret, the lines after its first keep their columns.
 * @param {unknown} error */
export function messageParts(error) {
  const [, first, output] = /^(.*?)\n(.*\n\s*\^\n.*)\.$/s.exec(sentence(error)) ?? [];
  return output ? [first, h("samp", { tabindex: 0 }, output)] : [sentence(error)];
}

/** The server's notes on how it read a text, or nothing if it has none. @param {string[]} notes */
export const notesList = (notes) =>
  notes.length > 0 &&
  h("div", { class: "notes", role: "note" }, ...notes.map((note) => h("p", {}, ...messageParts(note))));

/** @param {string} title @param {Child[]} body */
export const card = (title, ...body) => h("section", { class: "card stack" }, h("h2", {}, title), ...body);

/** A table that scrolls sideways if it must. @param {string[]} headings @param {Child[][]} rows */
export function plainTable(headings, rows) {
  const row = (/** @type {"th" | "td"} */ tag, /** @type {Child[]} */ cells) =>
    h("tr", {}, ...cells.map((cell) => h(tag, {}, cell)));
  const body = h("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return h("div", { class: "sideways" }, h("table", {}, h("thead", {}, row("th", headings)), body));
}
