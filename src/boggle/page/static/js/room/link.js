// A room's WebSocket. It reconnects by itself.
import { addressOf, Unavailable } from "../api.js";
import { listen } from "../lifetime.js";

const GOODBYE = 1000;
const TURNED_AWAY = 4000;
const RECONNECT_MS = 800;
// A phone that slept can hold a socket that looks open and is dead.
const SILENCE_MS = 5000;
const LOST = "the connection is lost";

/** @typedef {Exclude<SocketMessage, {type: "verdict" | "done"}>} News */

export class RoomLink {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The word that awaits its verdict. @type {{resolve: (entry: Entry) => void, reject: (error: Error) => void} | null} */
  #asked = null;
  #timer = 0;
  /** Why the server turned this socket away, if it did. @type {string | null} */
  #lastRefusal = null;
  #url;
  #hooks;

  /**
   * @param {string} code
   * @param {boolean} watching as a TV does
   * @param {{onNews: (news: News) => void, onDrop: () => void, signal: AbortSignal}} hooks
   */
  constructor(code, watching, hooks) {
    this.#url = addressOf(`/api/rooms/${encodeURIComponent(code)}/socket?watch=${watching}`).replace("http", "ws");
    this.#hooks = hooks;
    const { signal } = hooks;
    signal.addEventListener("abort", () => this.#hangUp());
    listen(document, "visibilitychange", () => document.hidden || this.#connect(), signal);
    listen(window, "online", () => this.#connect(), signal);
    this.#connect();
  }

  /** @param {SocketCommand} command */
  send(command) {
    if (this.#isOpen) this.#socket?.send(JSON.stringify(command));
    else this.#hooks.onDrop();
  }

  /**
   * The verdict on a word, from one try. It takes one word at a time, as an Outbox gives them.
   * @param {EntryRequest} entry
   * @param {string} round_id
   * @returns {Promise<Entry>}
   */
  async enter(entry, round_id) {
    if (this.#hooks.signal.aborted) throw new Error("you have left this room's page");
    const socket = this.#socket;
    const send = () => this.send({ type: "word", ...entry, round_id });
    if (socket?.readyState === WebSocket.OPEN) send();
    else if (socket?.readyState === WebSocket.CONNECTING) socket.onopen = send;
    else throw new Unavailable(this.#lastRefusal ?? LOST);
    this.#after(SILENCE_MS, () => this.#connect());
    return new Promise((resolve, reject) => {
      this.#asked = { resolve, reject };
    });
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** The word that was waiting, if any. It waits no longer. */
  #takeAsked() {
    const asked = this.#asked;
    this.#asked = null;
    clearTimeout(this.#timer);
    return asked;
  }

  #hangUp() {
    this.#takeAsked()?.reject(new Unavailable(this.#lastRefusal ?? LOST));
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close(GOODBYE);
  }

  #connect() {
    this.#hangUp();
    this.#lastRefusal = null;
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => (event.code === TURNED_AWAY ? this.#hangUp() : this.#reconnectSoon());
  }

  #reconnectSoon() {
    this.#hangUp();
    this.#hooks.onDrop();
    this.#after(RECONNECT_MS, () => this.#connect());
  }

  /** @param {SocketMessage} message */
  #receive(message) {
    if (message.type === "verdict") {
      this.#takeAsked()?.resolve(message.entry);
    } else if (message.type === "refusal" && message.command === "word") {
      this.#takeAsked()?.reject(message.retry ? new Unavailable(message.detail) : new Error(message.detail));
    } else if (message.type !== "done") {
      this.#lastRefusal = message.type === "refusal" && !message.command ? message.detail : null;
      this.#hooks.onNews(message);
    }
  }
}
