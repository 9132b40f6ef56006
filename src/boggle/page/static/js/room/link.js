// A room's WebSocket. It reconnects by itself.
import { addressOf, Unavailable } from "../api.js";

const TURNED_AWAY = 4000;
const RECONNECT_MS = 800;
// A phone that slept can hold a socket that looks open and is dead.
const SILENCE_MS = 5000;

/** @typedef {Exclude<SocketMessage, {type: "verdict"}>} News */

export class RoomLink {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The word that awaits its verdict. @type {{resolve: (entry: Entry) => void, reject: (error: Error) => void} | null} */
  #asked = null;
  #timer = 0;
  #ended = false;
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
    signal.addEventListener("abort", () => this.#end());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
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
    if (this.#ended) throw new Error("you are no longer in this room");
    if (!this.#isOpen) throw lost();
    this.send({ type: "word", ...entry, round_id });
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
    this.#takeAsked()?.reject(lost());
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  #end() {
    this.#ended = true;
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    this.#ended = false;
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => (event.code === TURNED_AWAY ? this.#end() : this.#reconnectSoon());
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
    } else {
      this.#hooks.onNews(message);
    }
  }
}

const lost = () => new Unavailable("the connection is lost");
