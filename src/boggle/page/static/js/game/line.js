// A solo game's line to the server. It outlives the game's page, so that a pause on leaving still arrives.
import { get, post } from "../api.js";
import { Unavailable } from "../host.js";
import { sleep } from "../lifetime.js";
import { Outbox, queuedMoves } from "../outbox.js";

const PREFIX = "game/";
const STALL_MS = 2500;
const TIMEOUT_MS = 6000;
const LEFTOVER_MS = 1500;

/** @type {Map<string, GameLine>} */
const lines = new Map();

/** This tab's one line for a game. @param {string} gameId */
export function lineTo(gameId) {
  const line = lines.get(gameId) ?? new GameLine(gameId);
  lines.set(gameId, line);
  return line;
}

/** Sends what earlier visits left for every game but one. A page that lists games awaits it, but it waits only briefly. */
export async function sendLeftovers(exceptGameId = "") {
  const addresses = queuedMoves().map(({ to }) => to);
  const gameIds = new Set(addresses.filter((to) => to.startsWith(PREFIX)).map((to) => to.slice(PREFIX.length)));
  gameIds.delete(exceptGameId);
  const sent = Promise.all([...gameIds].map((gameId) => lineTo(gameId).outbox.sendLeftovers()));
  await Promise.race([sent, sleep(LEFTOVER_MS)]);
}

class GameLine {
  /** Is given null whenever the server answers. @type {(cause: Error | null) => void} */
  onTrouble = () => {};
  #values;
  #movesSent = 0;

  /** @param {string} gameId */
  constructor(gameId) {
    this.#values = { game_id: gameId };
    this.outbox = new Outbox(PREFIX + gameId, (queued) => this.#watched(this.#carry(queued)));
  }

  /** The game as the server has it, or null if a move may have overtaken that. */
  async look() {
    const before = this.#movesSent;
    const game = await this.#watched(get("/api/games/{game_id}", this.#values, TIMEOUT_MS));
    return this.#movesSent === before && !this.outbox.waiting.length ? game : null;
  }

  /** It is not repeated, since each hint is counted. */
  hint() {
    return this.#watched(post("/api/games/{game_id}/hint", { values: this.#values, timeout: TIMEOUT_MS }));
  }

  /** @param {QueuedMove} queued @returns {Promise<GameReply>} */
  async #carry({ id, move, posted }) {
    this.#movesSent += 1;
    const how = { values: this.#values, keepalive: true, timeout: TIMEOUT_MS };
    if (move.type === "word") {
      const { word, path, seconds } = move;
      return post("/api/games/{game_id}/words", { ...how, body: { id, word, path, seconds } });
    }
    if (move.type === "pause")
      return { game: await post("/api/games/{game_id}/pause", { ...how, body: { seconds: move.seconds } }) };
    if (move.type === "finish") return { game: await post("/api/games/{game_id}/finish", how) };
    const ago = Math.max(0, Date.now() - posted) / 1000;
    return { game: await post("/api/games/{game_id}/resume", { ...how, body: { ago } }) };
  }

  /** The reply, with any trouble on the way reported. @template Reply @param {Promise<Reply>} request */
  async #watched(request) {
    const stall = setTimeout(() => this.onTrouble(new Unavailable()), STALL_MS);
    try {
      const reply = await request;
      this.onTrouble(null);
      return reply;
    } catch (error) {
      this.onTrouble(error instanceof Unavailable ? error : null);
      throw error;
    } finally {
      clearTimeout(stall);
    }
  }
}
