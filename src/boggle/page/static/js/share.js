// Shows a link in a field to copy from, and as a QR code. Over plain HTTP a page has no clipboard of its own.
import { post } from "./api.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, replace, svg } from "./dom.js";
import { addressOf } from "./host.js";

const TIMEOUT_MS = 2500;
const QUIET_ZONE = 4; // the blank modules that a reader needs round a QR code

export const unreachableNote = () =>
  h(
    "p",
    { class: "soft" },
    "Only this computer can open it. To let phones in, start the server with: boggle serve --host 0.0.0.0",
  );

/** @param {string} link from the page's root @param {AbortSignal} signal @param {string} [about] */
export async function showShare(link, signal, about = "It opens the same board, with the same rules and words.") {
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, "Making the link…"));
  const dialog = openDialog(signal, "Share", body);
  const withoutServer = { address: addressOf(link), reachable: true, qr: [] };
  const asked = post("/api/share", { body: { page: addressOf("/"), link }, timeout: TIMEOUT_MS });
  const { address, reachable, qr } = await asked.catch(() => withoutServer);
  const field = h("textarea", { readonly: true, "aria-label": "Link", onfocus: () => field.select() }, address);
  const status = h("p", { class: "soft", role: "status" }, about);
  const copy = async () => replace(status, (await copied(field)) ? "The link is copied." : "Copy it from the field.");
  replace(
    body,
    qr.length > 0 && qrCode(qr),
    field,
    status,
    !reachable && unreachableNote(),
    h(
      "div",
      { class: "row even" },
      button("Copy", copy, "primary"),
      "share" in navigator && button("Send", () => navigator.share({ url: address }).catch(() => {})),
      button("Close", () => dialog.close()),
    ),
  );
  field.style.height = `${field.scrollHeight + 2}px`;
  dialog.querySelector("button")?.focus(); // in the field, the focus would raise a phone's keyboard
}

/** Whether the field's text could be put on the clipboard. @param {HTMLTextAreaElement} field */
async function copied(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** @param {string[]} rows with 1 for dark */
function qrCode(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return svg(
    "svg",
    { class: "qr", viewBox, role: "img", "aria-label": "QR code of the link" },
    svg("path", { d: squares.join("") }),
  );
}
