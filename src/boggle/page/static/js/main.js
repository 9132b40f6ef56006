// Chooses the page from the address: #/game/ID, #/solver and so on, or a link's ?board=...
import { h, replace, sentence } from "./dom.js";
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

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  /** @type {Stage} */
  const stage = { signal, show: (...nodes) => signal.aborted || replace(main, ...nodes).scrollTo(0, 0) };
  try {
    const linked = linkedGame();
    if (linked) await startGame(linked, true);
    const [, name = "", ...rest] = location.hash.split("/");
    const argument = rest.join("/").replace(/\/$/, ""); // a typed board has slashes of its own
    for (const link of document.querySelectorAll("nav a"))
      link.setAttribute("aria-current", link.getAttribute("href") === `#/${name}` ? "page" : "false");
    await (PAGES.get(name) ?? homePage)(stage, argument);
  } catch (error) {
    const home = h("p", {}, h("a", { class: "button primary", href: "./" }, "Back to the start"));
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

addEventListener("hashchange", route);
route();
