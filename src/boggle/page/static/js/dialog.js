// Dialogs, and the question that comes before anything that cannot be undone.
import { button } from "./controls.js";
import { h } from "./dom.js";
import { onAbort } from "./lifetime.js";

// The tap that opened a question must not be able to answer it by bouncing.
const LOCK_MS = 500;

/** Shows a dialog until it is closed, or its page goes.
 * @param {AbortSignal} signal @param {string} title @param {Child[]} children */
export function openDialog(signal, title, ...children) {
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": title },
    h("div", { class: "stack" }, h("h2", {}, title), ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  onAbort(signal, () => dialog.close());
  return dialog;
}

/**
 * Whether the player agrees. Enter and Escape say no, and so does typing on.
 * @param {{question: string, detail: string, yes: string, no?: string}} wording
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function confirmed({ question, detail, yes, no = "Cancel" }, signal) {
  const refuse = button(no, () => dialog.close(), "primary");
  const agree = button(yes, () => dialog.close("yes"));
  agree.disabled = true;
  setTimeout(() => agree.removeAttribute("disabled"), LOCK_MS);
  const dialog = openDialog(signal, question, h("p", {}, detail), h("div", { class: "row even" }, refuse, agree));
  dialog.addEventListener("keydown", (event) => {
    if (event.repeat) event.preventDefault();
    else if (isTypedLetter(event)) dialog.close();
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** @param {KeyboardEvent} event */
export const isTypedLetter = (event) => /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
