// Buttons, fields and forms. None of them acts twice on a double click, or while its action is under way.
import { h, messageParts, replace } from "./dom.js";

/** For a field that holds a board or words, which a phone would otherwise "correct". */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** The second click of a double click may land on the next screen, so this is one rule for the whole page. */
export function ignoreSecondClicks() {
  /** @param {MouseEvent} event */
  function ignore(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button");
    if (event.detail < 2 || !control || control.matches(".die, .repeatable")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  document.addEventListener("click", ignore, { capture: true });
}

/** Runs the action unless the control is busy with the last. `disabled` would drop the keyboard's focus.
 * @param {Element} control @param {() => unknown} action */
async function oneAtATime(control, action) {
  if (control.hasAttribute("aria-disabled")) return;
  control.setAttribute("aria-disabled", "true");
  try {
    await action();
  } finally {
    control.removeAttribute("aria-disabled");
  }
}

/** @param {Child} content @param {() => unknown} action @param {string} [style] @param {string} [label] */
export function button(content, action, style, label) {
  const element = h("button", { type: "button", class: style, "aria-label": label }, content);
  element.addEventListener("click", () => oneAtATime(element, action));
  return element;
}

/** @param {string} label @param {string} name @param {string[][]} choices values and their texts @param {unknown} [chosen] */
export function dropDown(label, name, choices, chosen = "") {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === String(chosen) }, text ?? value),
  );
  return h("label", {}, label, h("select", { name }, ...options));
}

/** @param {string} label @param {string} name @param {unknown} ticked */
export const tickBox = (label, name, ticked) =>
  h("label", { class: "row" }, h("input", { type: "checkbox", name, checked: Boolean(ticked) }), label);

/** Where the cause of a failed action is shown. */
export class ProblemLine {
  element = h("p", { class: "bad problem", role: "alert", hidden: true });

  /** @param {() => unknown} action */
  async attempt(action) {
    this.element.hidden = true;
    try {
      await action();
    } catch (error) {
      this.element.hidden = false;
      replace(this.element, ...messageParts(error));
      this.element.scrollIntoView({ block: "nearest" });
    }
  }
}

/** A form whose action may fail. The cause is shown in the form, and what was typed stays.
 * @param {(values: Record<string, string>) => unknown} action @param {Child[]} children */
export function form(action, ...children) {
  const problem = new ProblemLine();
  const element = h("form", { class: "stack" }, ...children, problem.element);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const submit = element.querySelector("button:not([type])") ?? element;
    oneAtATime(submit, () => problem.attempt(() => action(valuesOf(element))));
  });
  return element;
}

/** Submits a form as its button would. Safari 15 has no `requestSubmit`. @param {HTMLFormElement} element */
export const submitForm = (element) => element.dispatchEvent(new Event("submit", { cancelable: true }));

/** The fields that are filled in. @param {HTMLFormElement} element */
export const valuesOf = (element) =>
  Object.fromEntries(
    [...new FormData(element)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]),
  );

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
