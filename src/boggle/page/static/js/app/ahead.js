// Hides Python's start. The next game is dealt ahead of time, so that it can be shown before the worker is ready.
// The worker hears of it before anything else, and the outbox holds the player's first words until then.
import { keysUnder, remember } from "../memory.js";
import { forServer, saved } from "../settings.js";

const NEXT = "boggle.ahead.next";
const BEGUN = "boggle.ahead.begun.";
// Raise this when the page comes to need more of a game than an earlier version gave.
const SHAPE = 4;
// Dealing waits for a lull this long. A game in play is looked at more often, so no verdict waits for a deal.
const LULL_MS = 1500;
// These change which words count.
const WORD_ROUTES = /^\/api\/(house-words|lists|profile)/;

/** `asked` is the body of the request that `game` answers. `sealed` is for the worker.
 * @typedef {{asked: string, game: Schemas["StartedGameView"], sealed: object}} Dealt */

export class DealingAhead {
  /** The game that has just been begun, until its page has asked for it. @type {Game | null} */
  #toShow = null;
  /** The request that begins each game that this visit has begun, by its key. @type {Map<string, string>} */
  #begunHere = new Map();
  #timer = 0;
  #line;

  /** @param {typeof import("./line.js").line} line */
  constructor(line) {
    this.#line = line;
  }

  /** The reply to a request, if it can be given without the worker. @param {string} path @param {string} [body] */
  answer(path, body) {
    if (path === "/api/games" && body && this.#line.state.type !== "ready") return this.#begin(body);
    const game = this.#toShow;
    if (!game || path !== `/api/games/${game.id}`) return null;
    this.#toShow = null;
    return game;
  }

  /** Tells the worker of each game that this or an earlier visit has begun.
   * If one cannot be stored just now, a request about that game gets the same refusal. @param {string} path */
  async catchUp(path) {
    for (const key of keysUnder(BEGUN)) {
      const body = this.#begunHere.get(key) ?? localStorage.getItem(key);
      const reply = body && (await this.#line.ask("/api/games/begun", body));
      if (!reply || reply.status < 500) localStorage.removeItem(key);
      else if (path.includes(key.slice(BEGUN.length))) return reply;
    }
    return null;
  }

  /** Call this after each request. It keeps a game dealt that has the player's settings and words.
   * @param {string} path @param {string} [body] */
  restock(path, body) {
    if (body && WORD_ROUTES.test(path)) localStorage.removeItem(NEXT);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#deal().catch(() => {}), LULL_MS); // without one, a game waits for the worker
  }

  async #deal() {
    const asked = JSON.stringify(forServer(saved()));
    if (asked === nextGame()?.asked) return;
    const { status, text } = await this.#line.ask("/api/games/ahead", asked);
    if (status === 200) remember(NEXT, JSON.stringify({ asked, shape: SHAPE, ...JSON.parse(text) }));
  }

  /** @param {string} asked */
  #begin(asked) {
    const next = nextGame();
    if (next?.asked !== asked) return null;
    localStorage.removeItem(NEXT);
    const key = BEGUN + next.game.id;
    const beginning = { sealed: next.sealed, began: Date.now() / 1000 };
    // After a crash, the game has been played until the last of these.
    const keep = () => remember(key, JSON.stringify({ ...beginning, until: Date.now() / 1000 }));
    if (!keep()) return null;
    const timer = setInterval(() => (localStorage.getItem(key) ? keep() : clearInterval(timer)), 1000);
    this.#begunHere.set(key, JSON.stringify(beginning));
    this.#toShow = next.game;
    return next.game;
  }
}

/** The game that is dealt, unless a version of the app whose games look different dealt it. @returns {Dealt | null} */
function nextGame() {
  const next = JSON.parse(localStorage.getItem(NEXT) ?? "null");
  return next?.shape === SHAPE ? next : null;
}
