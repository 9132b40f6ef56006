// A link to an export, or to a sheet to print, names one of the API's paths. No file host has those, so the worker answers.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { addressOf } from "../host.js";
import { sentence } from "../text.js";

const ROOT = addressOf("/");
const KEEP_MS = 10 * 60 * 1000; // long enough to choose where to save it, or to print it

/** @param {typeof import("./line.js").line} line */
export function answerFileLinks(line) {
  /** An address for the worker's reply. @param {HTMLAnchorElement} link */
  async function fileFor(link) {
    const { status, type, text } = await line.ask(`/${link.href.slice(ROOT.length)}`);
    if (status !== 200) throw new Error(JSON.parse(text).detail);
    const address = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
    setTimeout(() => URL.revokeObjectURL(address), KEEP_MS);
    return address;
  }

  /** @param {HTMLAnchorElement} link */
  async function follow(link) {
    // A browser opens a tab only during the click itself. Where it opens none, the sheet is saved instead.
    const tab = link.target ? open("", link.target) : null;
    try {
      const address = await fileFor(link);
      if (tab) tab.location.href = address;
      else h("a", { href: address, download: link.download || "puzzle.html" }).click();
    } catch (error) {
      tab?.close();
      complain(error);
    }
  }

  /** @param {MouseEvent} event */
  function catchClick(event) {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (event.button > 1 || !link?.href.startsWith(`${ROOT}api/`)) return;
    event.preventDefault();
    follow(link);
  }

  document.addEventListener("click", catchClick);
  document.addEventListener("auxclick", catchClick);
}

/** @param {unknown} error */
function complain(error) {
  const close = button("Close", () => dialog.close());
  const dialog = openDialog(new AbortController().signal, "That could not be made", h("p", {}, sentence(error)), close);
}
