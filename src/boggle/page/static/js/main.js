// Chooses the page from the address: #/game/ID, #/solver and so on, or a link's ?board=...

import { button, ignoreSecondClicks } from "./controls.js";
import { h, messageParts, replace } from "./dom.js";
import { moveOwnRules } from "./editions.js";
import { sendLeftovers } from "./game/line.js";
import { pauseAfterCrashes } from "./game/tabs.js";
import { host, Unavailable } from "./host.js";
import { gameIn } from "./links.js";
import { challengePage } from "./pages/challenge.js";
import { coachPage } from "./pages/coach.js";
import { elsewherePage } from "./pages/elsewhere.js";
import { gamePage } from "./pages/game.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { learnPage } from "./pages/learn.js";
import { makePage } from "./pages/make.js";
import { refereePage } from "./pages/referee.js";
import { roomPage, tvPage } from "./pages/room.js";
import { solverPage } from "./pages/solver.js";
import { togetherPage } from "./pages/together.js";
import { wordsPage } from "./pages/words.js";
import { startGame } from "./settings.js";

/** @type {Map<string, (stage: Stage, argument: string) => Promise<unknown>>} */
const PAGES = new Map(
  Object.entries({
    game: gamePage,
    challenge: challengePage,
    together: host.hasRooms ? togetherPage : elsewherePage,
    room: host.hasRooms ? roomPage : elsewherePage,
    tv: host.hasRooms ? tvPage : elsewherePage,
    referee: refereePage,
    make: makePage,
    words: wordsPage,
    solver: solverPage,
    learn: learnPage,
    history: historyPage,
    coach: coachPage,
  }),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {Node[]} nodes */
function show(nodes) {
  main.inert = false;
  replace(main, ...nodes).scrollTo(0, 0);
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  /** @type {Stage} */
  const stage = { signal, show: (...nodes) => signal.aborted || show(nodes) };
  main.inert = true; // the last page stays in sight until the next is ready, but it is dead
  if (host.isStarting) stage.show(h("p", { class: "page soft", role: "status" }, "Starting…"));
  try {
    const linked = location.hash ? {} : gameIn(location.search);
    if (Object.keys(linked).length) await startGame(linked, signal, true);
    if (signal.aborted) return;
    const [, name = "", ...rest] = location.hash.split("/");
    const argument = rest.join("/").replace(/\/$/, ""); // a typed board has slashes of its own
    await moveOwnRules().catch(() => {});
    if (signal.aborted) return;
    sendLeftovers(name === "game" ? argument : "");
    for (const link of document.querySelectorAll("nav a"))
      link.setAttribute("aria-current", link.getAttribute("href") === `#/${name}` ? "page" : "false");
    await (PAGES.get(name) ?? homePage)(stage, argument);
  } catch (error) {
    const home = h(
      "p",
      { class: "row" },
      error instanceof Unavailable && button("Try again", route, "primary"),
      h("a", { class: "button", href: "./" }, "Back to the start"),
    );
    stage.show(
      h(
        "div",
        { class: "page stack" },
        h("h1", {}, "That could not be opened"),
        h("p", { class: "bad", role: "alert" }, ...messageParts(error)),
        home,
      ),
    );
  }
}

ignoreSecondClicks();
pauseAfterCrashes();
addEventListener("hashchange", route);
route();
