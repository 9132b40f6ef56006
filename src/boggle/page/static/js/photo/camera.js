// The buttons that fill a board's field from a photo or a screenshot.
import { button, ProblemLine } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h, replace } from "../dom.js";
import { host } from "../host.js";
import { lifeWithin } from "../lifetime.js";
import { Proofreading } from "./proofreading.js";

/** Buttons to put beside the field. A picture may also be pasted into the field.
 * @param {HTMLTextAreaElement} field @param {AbortSignal} signal @param {() => unknown} [onFilled] */
export function cameraButtons(field, signal, onFilled) {
  /** @param {string} text */
  function fill(text) {
    field.value = text;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    onFilled?.();
  }
  const read = (/** @type {File} */ file) => readPicture(file, signal, fill);
  field.addEventListener("paste", (event) => {
    const [file] = event.clipboardData?.files ?? [];
    // Cells that are copied from a spreadsheet come with a picture of themselves.
    if (file && !event.clipboardData?.getData("text/plain")) read(file);
  });
  return h("div", { class: "row even camera" }, ...pickers(read));
}

/** Some phones offer only their albums unless the camera is asked for, and then only the camera.
 * @param {(file: File) => void} onFile */
function pickers(onFile) {
  if (!matchMedia("(pointer: coarse)").matches) return [button("Read a photo", () => pick(onFile))];
  return [button("Take a photo", () => pick(onFile, "environment")), button("Pick a photo", () => pick(onFile))];
}

/** @param {(file: File) => void} onFile @param {string} [capture] */
function pick(onFile, capture) {
  // Safari reports the choice only to a field that is in the page, and an open dialog makes the rest of that inert.
  document.querySelector(".picker")?.remove();
  const input = h("input", { class: "picker", type: "file", accept: "image/*,.heic,.heif", capture, hidden: true });
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    input.remove();
    if (file) onFile(file);
  });
  (document.querySelector("dialog:last-of-type") ?? document.body).append(input);
  input.click();
}

/** Shows the reading for the player to check. @param {File} file @param {AbortSignal} signal
 * @param {(text: string) => void} use is given the board, if they take it */
async function readPicture(file, signal, use) {
  const life = lifeWithin(signal);
  const problem = new ProblemLine();
  const content = h("div", { class: "stack" }, h("p", { role: "status" }, "Reading the board…"), h("progress"));
  const cancel = button("Cancel", () => life.abort());
  const actions = h("div", { class: "row even" }, cancel);
  const dialog = openDialog(life.signal, "The board in the picture", content, problem.element, actions);
  dialog.classList.add("roomy");
  dialog.addEventListener("close", () => life.abort());

  await problem.attempt(async () => {
    const { scan, picture } = await host.scan(file, life.signal);
    const reading = new Proofreading(scan, picture, dialog, life.signal);
    const take = () => {
      life.abort();
      use(reading.text);
    };
    const taking = button("Use this board", take, "primary");
    replace(content, reading.element);
    replace(actions, cancel, taking);
    taking.focus();
  });
  if (problem.element.hidden) return;
  content.remove();
  const again = pickers((another) => {
    life.abort();
    readPicture(another, signal, use);
  });
  replace(actions, cancel, ...again);
}
