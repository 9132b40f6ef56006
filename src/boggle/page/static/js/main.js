// Chooses the page from the address: #/game/ID, #/solver and so on, or a link's ?board=...
import { Unavailable } from "./api.js";
import { button, ignoreSecondClicks } from "./controls.js";
import { h, replace } from "./dom.js";
import { sendLeftovers } from "./game/line.js";
import { gamePage } from "./pages/game.js";
import { historyPage } from "./pages/history.js";
import { homePage } from "./pages/home.js";
import { makePage } from "./pages/make.js";
import { refereePage } from "./pages/referee.js";
import { roomPage, tvPage } from "./pages/room.js";
import { solverPage } from "./pages/solver.js";
import { togetherPage } from "./pages/together.js";
import { wordsPage } from "./pages/words.js";
import { startGame } from "./settings.js";
import { sentence } from "./text.js";

/** @type {Map<string, (stage: Stage, argument: string) => Promise<unknown>>} */
const PAGES = new Map(
  Object.entries({
    game: gamePage,
    together: togetherPage,
    room: roomPage,
    tv: tvPage,
    referee: refereePage,
    make: makePage,
    words: wordsPage,
    solver: solverPage,
    history: historyPage,
  }),
);
const LINK_FIELDS = {
  board: "board",
  rules: "rules",
  min: "min_length",
  words: "words",
  language: "language",
  time: "seconds",
  opponent: "opponent",
  dice: "dice",
  size: "size",
  seed: "seed",
  house: "house",
};

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** The game that a link asks for, if it asks for one. */
function linkedGame() {
  const query = new URLSearchParams(location.search);
  const given = Object.entries(LINK_FIELDS).filter(([name]) => query.get(name));
  return given.length && !location.hash
    ? Object.fromEntries(given.map(([name, field]) => [field, query.get(name) ?? ""]))
    : null;
}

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
  try {
    const linked = linkedGame();
    if (linked) await startGame(linked, true);
    const [, name = "", ...rest] = location.hash.split("/");
    const argument = rest.join("/").replace(/\/$/, ""); // a typed board has slashes of its own
    await sendLeftovers(name === "game" ? argument : "");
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
        h("p", { class: "bad", role: "alert" }, sentence(error)),
        home,
      ),
    );
  }
}

ignoreSecondClicks();
addEventListener("hashchange", route);
route();
