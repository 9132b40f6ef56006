// A strip that says how far the first start has got. It lies over the page, so nothing moves when it goes.
import { h, replace } from "../dom.js";

// Once the app is installed, a start needs no strip unless it drags.
const QUIET_MS = 2500;

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @param {typeof import("./line.js").line} line */
export function showProgress(line) {
  const bar = h("progress");
  const text = h("span");
  const strip = h("label", { class: "starting", hidden: true }, text, bar);
  let isQuiet = Boolean(navigator.serviceWorker?.controller);

  function draw() {
    const { state } = line;
    const isDownloading = state.type === "downloading" && state.bytes < state.total;
    const isQuick = isQuiet && state.type !== "preparing";
    strip.hidden = state.type === "ready" || state.type === "failed" || isQuick;
    bar.removeAttribute("value");
    if (isDownloading) bar.value = state.bytes / state.total;
    if (isDownloading) replace(text, `Downloading the game: ${megabytes(state.bytes)} of ${megabytes(state.total)} MB`);
    else replace(text, state.type === "preparing" ? "Setting up. Later starts are quick." : "Starting…");
  }

  setTimeout(() => {
    isQuiet = false;
    draw();
  }, QUIET_MS);
  line.watchers.add(draw);
  document.body.append(strip);
  draw();
}
