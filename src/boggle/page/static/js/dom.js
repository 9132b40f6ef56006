// Builds elements. Strings always become text, never markup.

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

/** @param {string} text @param {() => unknown} onclick @param {string} [style] */
export const button = (text, onclick, style) => h("button", { type: "button", class: style, onclick }, text);

/** @param {string} label @param {string} name @param {string[][]} choices values and their texts @param {unknown} [chosen] */
export function dropDown(label, name, choices, chosen = "") {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === String(chosen) }, text ?? value),
  );
  return h("label", {}, label, h("select", { name }, ...options));
}

/** A form whose action may fail. The cause is shown in the form, and what was typed stays.
 * @param {(values: Record<string, string>) => Promise<unknown>} action @param {Child[]} children */
export function form(action, ...children) {
  const problem = h("p", { class: "bad", role: "alert", hidden: true });
  const element = h("form", { class: "stack" }, ...children, problem);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(() => action(valuesOf(element)), problem);
  });
  return element;
}

/** The fields that are filled in. @param {HTMLFormElement} element */
export const valuesOf = (element) =>
  Object.fromEntries(
    [...new FormData(element)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]),
  );

/** @param {() => Promise<unknown>} action @param {HTMLElement} problem */
export async function attempt(action, problem) {
  problem.hidden = true;
  try {
    await action();
  } catch (error) {
    problem.hidden = false;
    problem.textContent = sentence(error);
  }
}

/** @param {unknown} error */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  const stop = text.endsWith("...") ? "" : ".";
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${stop}`;
}

/** The server's notes on how it read a text, or nothing if it has none. @param {string[]} notes */
export const notesList = (notes) =>
  notes.length > 0 && h("div", { class: "notes", role: "note" }, ...notes.map((note) => h("p", {}, sentence(note))));

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {File} file */
export async function readText(file) {
  const notText = new Error('that file is not UTF-8 text; save it as that, which Excel calls "CSV UTF-8"');
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes.includes(0)) throw notText; // an archive or UTF-16 can pass for UTF-8 otherwise
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
}

/** @param {string} text */
export const splitWords = (text) => text.split(/[\s,;]+/).filter(Boolean);
