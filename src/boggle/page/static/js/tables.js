// Reads a chosen file of words, themes or players, which is text or a workbook.
import { post } from "./api.js";
import { AS_TYPED, button, readText } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/** What a chooser offers. It includes the spreadsheets that are refused, since the refusal says what to do. */
export const TABLE_FILES = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";

const MAX_WORKBOOK_MB = 10; // as in text/workbooks.py
const WORKBOOK_STARTS = ["PK\x03\x04", "\xd0\xcf\x11\xe0"];

/** The file's text, and notes on how a workbook was read. If it has several worksheets, this asks which.
 * @param {File} file @param {AbortSignal} signal @returns {Promise<{text: string, notes: string[]}>} */
export async function readTable(file, signal) {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 1000).arrayBuffer()));
  const isDamaged = /\.xlsx$/i.test(file.name) && start.includes("\0");
  if (!isDamaged && !WORKBOOK_STARTS.includes(start.slice(0, 4))) return { text: await readText(file), notes: [] };
  if (file.size > MAX_WORKBOOK_MB * 1e6) {
    throw new Error(
      `that file is too large: the limit for a workbook is ${MAX_WORKBOOK_MB} MB; save it as "CSV UTF-8"`,
    );
  }
  const contents = await inBase64(file);
  const table = await post("/api/workbook", { body: { contents } });
  if (!table.choices.length) return table;
  return post("/api/workbook", { body: { contents, worksheet: await chosenWorksheet(table.choices, signal) } });
}

/** The page's `--column`. @param {string} [value] */
export const columnField = (value) =>
  h(
    "label",
    {},
    "Column of words (--column), if it is unclear",
    h("input", { name: "column", value, maxlength: 200, placeholder: "A heading, a number, or all", ...AS_TYPED }),
  );

/** @param {File} file @returns {Promise<string>} */
const inBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(new Error("that file cannot be read"));
    reader.readAsDataURL(file);
  });

/** @param {string[]} names @param {AbortSignal} signal @returns {Promise<string>} */
function chosenWorksheet(names, signal) {
  const choices = names.map((name) => button(name, () => dialog.close(name), "primary"));
  const cancel = button("Cancel", () => dialog.close());
  const dialog = openDialog(signal, "Which worksheet?", h("div", { class: "stack" }, ...choices), cancel);
  return new Promise((resolve, reject) =>
    dialog.addEventListener("close", () =>
      dialog.returnValue ? resolve(dialog.returnValue) : reject(new Error("no worksheet was chosen")),
    ),
  );
}
