// A room's WebSocket. It notices a line that has gone quiet, and reconnects by itself.
import { isServerThere } from "../api.js";
import { addressOf, Unavailable } from "../host.js";
import { every, listen, onAbort } from "../lifetime.js";

const GOODBYE = 1000;
const TURNED_AWAY = 4000;
const CHECK_MS = 400;
const PING_MS = 2000;
// A socket can look open and be dead. After this long without an answer, the player is warned; then it is replaced.
const STALL_MS = 2500;
const DEAD_MS = 6000;
const LOST = "the connection is lost";

/** @typedef {Extract<SocketMessage, {type: "room" | "counts"}>} News */
/** @typedef {{resolve: (message: SocketMessage) => void, reject: (error: Error) => void}} Asker */

/** @param {string | null} type */
const isEntry = (type) => type === "word" || type === "list";

/** The line dropped after a command was sent, so the server may have carried it out. */
export class Unanswered extends Unavailable {}

export class RoomLink {
  /** @type {"down" | "probing" | "connecting" | "up" | "turned away"} */
  #state = "down";
  /** @type {WebSocket | undefined} */
  #socket;
  /** The server answers commands in order. @type {Asker[]} */
  #askers = [];
  /** When a message last came, or the wait for one began. */
  #quietSince = 0;
  #cause = LOST;
  #url;
  #hooks;

  /**
   * @param {string} code
   * @param {boolean} watching as a TV does
   * @param {{onNews: (news: News) => void, onTrouble: (cause: Error | null) => void, signal: AbortSignal}} hooks
   *   `onTrouble` is given null whenever the server is heard
   */
  constructor(code, watching, hooks) {
    this.#url = addressOf(`/api/rooms/${encodeURIComponent(code)}/socket?watch=${watching}`).replace("http", "ws");
    this.#hooks = hooks;
    const { signal } = hooks;
    this.#connect();
    onAbort(signal, () => this.#hangUp("down"));
    every(CHECK_MS, () => this.#check(), signal);
    listen(document, "visibilitychange", () => document.hidden || this.#wake(), signal);
    listen(window, "online", () => this.#wake(), signal);
  }

  /** Whether the server has refused this device, which waiting will not change. */
  get isTurnedAway() {
    return this.#state === "turned away";
  }

  /** The server's answer to a command, from one try. @param {SocketCommand} command @returns {Promise<SocketMessage>} */
  ask(command) {
    if (this.#state !== "up") return Promise.reject(new Unavailable(this.#cause));
    if (!this.#askers.length) this.#quietSince = performance.now();
    const hasOwnAnswer = command.type === "ping" || isEntry(command.type);
    this.#socket?.send(JSON.stringify(hasOwnAnswer ? command : { ...command, confirm: true }));
    return new Promise((resolve, reject) => this.#askers.push({ resolve, reject }));
  }

  #check() {
    const quiet = performance.now() - this.#quietSince;
    const isExpecting = this.#state === "connecting" || this.#askers.length > 0;
    if (this.#state === "down") this.#probe();
    else if (isExpecting && quiet > DEAD_MS) this.#drop();
    else if (isExpecting && quiet > STALL_MS) this.#hooks.onTrouble(new Unavailable());
    else if (this.#state === "up" && !isExpecting && quiet > PING_MS) this.#ping();
  }

  #ping() {
    this.ask({ type: "ping" }).catch(() => {}); // a line that drops is reported where that is found
  }

  /** A phone that slept may have lost its socket, and a full room may have emptied. */
  #wake() {
    if (this.#state !== "probing") this.#connect();
  }

  /** After a socket fails, Firefox delays the next for up to a minute. So none is opened until a request is answered. */
  async #probe() {
    this.#state = "probing";
    const isThere = await isServerThere(STALL_MS);
    if (isThere && !this.#hooks.signal.aborted) this.#connect();
    else this.#state = "down";
  }

  #connect() {
    this.#hangUp("connecting");
    this.#cause = LOST;
    this.#quietSince = performance.now();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#drop(event.code === TURNED_AWAY);
  }

  #drop(isTurnedAway = false) {
    this.#hangUp(isTurnedAway ? "turned away" : "down");
    this.#hooks.onTrouble(new Unavailable(this.#cause));
  }

  /** @param {"down" | "connecting" | "turned away"} state */
  #hangUp(state) {
    this.#state = state;
    for (const asker of this.#askers.splice(0)) asker.reject(new Unanswered(LOST));
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close(GOODBYE);
  }

  /** @param {SocketMessage} message */
  #receive(message) {
    this.#quietSince = performance.now();
    if (message.type === "refusal" && this.#state === "connecting") {
      this.#cause = message.detail;
      return;
    }
    this.#state = "up";
    const mayPass = message.type === "refusal" && message.retry;
    this.#hooks.onTrouble(mayPass && isEntry(message.command) ? new Unavailable(message.detail) : null);
    if (message.type === "room" || message.type === "counts") this.#hooks.onNews(message);
    else if (message.type !== "refusal") this.#askers.shift()?.resolve(message);
    else this.#askers.shift()?.reject(mayPass ? new Unavailable(message.detail) : new Error(message.detail));
  }
}
