// What the home page says about the app itself. An update is offered only there, so it never comes in mid-game.
import { button, ProblemLine } from "../controls.js";
import { h, replace } from "../dom.js";
import { onAbort } from "../lifetime.js";

/** @typedef {import("./installation.js").Installation} Installation */

const OFFLINE = {
  installing: "",
  ready: "Ready to play with no network.",
  failed: "The app could not be stored for playing with no network. Check the connection, and the free space.",
  unsupported: "Here the app needs its network. To work without one, it needs HTTPS, and a window that is not private.",
};

const isOnHomeScreen = () => matchMedia("(display-mode: standalone)").matches;
// Safari on a phone makes no offer to install, and is alone in having this property.
const isPhoneSafari = () => "standalone" in navigator;

/** @param {Installation} installation @param {AbortSignal} signal */
export function homeNotes(installation, signal) {
  const problem = new ProblemLine();
  const notes = h("div", { class: "stack" });
  const draw = () =>
    replace(notes, updateNote(installation, problem), ...offlineNotes(installation), storageNote(installation));
  installation.watchers.add(draw);
  onAbort(signal, () => installation.watchers.delete(draw));
  draw();
  const licences = h("a", { class: "soft", href: "licences.txt", target: "_blank" }, "Licences");
  return h("section", { class: "stack about-app", "aria-label": "This app" }, notes, problem.element, licences);
}

/** @param {string} text @param {Child} action */
const line = (text, action) => h("p", { class: "row spread soft" }, h("span", {}, text), action);

/** @param {Installation} installation @param {ProblemLine} problem */
function updateNote(installation, problem) {
  const update = button("Update", () => problem.attempt(() => installation.update()));
  return installation.hasUpdate && line("A new version is ready. Your games stay.", update);
}

/** @param {Installation} installation */
function offlineNotes(installation) {
  const { offline, offer } = installation;
  if (offline === "failed")
    return [
      line(
        OFFLINE.failed,
        button("Try again", () => installation.install()),
      ),
    ];
  const install = offer && button("Install", () => installation.addToHomeScreen());
  const byHand = offline === "ready" && isPhoneSafari() && !isOnHomeScreen();
  return [
    OFFLINE[offline] && line(OFFLINE[offline], install),
    byHand && line("To install it, tap Share and then Add to Home Screen. It starts with no games there.", null),
  ];
}

/** @param {Installation} installation */
function storageNote({ isKept }) {
  const advice = isOnHomeScreen() ? "Now and then, " : "Installing the app usually prevents that. To be safe, ";
  return (
    isKept === false &&
    h(
      "p",
      { class: "notes soft" },
      `This browser has not promised to keep your games, and may clear them if it runs short of space. ${advice}`,
      h("a", { href: "#/history" }, "export your profile"),
      ".",
    )
  );
}
