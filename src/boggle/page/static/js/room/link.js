// A room's WebSocket. It reconnects by itself, and sends each word again until that word has a verdict.

const TURNED_AWAY = 4000;
const RETRY_MS = 800;
// A phone that slept can hold a socket that looks open and is dead.
const SILENCE_MS = 5000;

export class RoomLink {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Only the first is in flight. @type {{word: string, round_id: string, sends: number}[]} */
  #words = [];
  #timer = 0;

  /**
   * @param {string} path
   * @param {{onMessage: (message: any) => void, onDrop: () => void, signal: AbortSignal}} hooks
   */
  constructor(path, hooks) {
    this.url = `${location.origin.replace("http", "ws")}/api/rooms/${path}`;
    this.hooks = hooks;
    const { signal } = hooks;
    signal.addEventListener("abort", () => this.#hangUp());
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    this.#connect();
  }

  /** @param {string} type @param {object} [fields] */
  send(type, fields = {}) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ type, ...fields }));
    else this.hooks.onDrop();
  }

  /** @param {string} word @param {string} round_id */
  sendWord(word, round_id) {
    if (this.#words.push({ word, round_id, sends: 0 }) === 1) this.#sendFirstWord();
  }

  #sendFirstWord() {
    const [first] = this.#words;
    if (!first || this.#socket?.readyState !== WebSocket.OPEN) return;
    first.sends += 1;
    this.send("word", { word: first.word, round_id: first.round_id });
    this.#after(SILENCE_MS, () => this.#connect());
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = this.#socket.onopen = null;
    this.#socket.close();
  }

  #connect() {
    this.#hangUp();
    this.#socket = new WebSocket(this.url);
    this.#socket.onopen = () => this.#sendFirstWord();
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => {
      if (event.code === TURNED_AWAY) return;
      this.hooks.onDrop();
      this.#after(RETRY_MS, () => this.#connect());
    };
  }

  /** @param {any} message */
  #receive(message) {
    const aboutWord = message.type === "verdict" || message.command === "word";
    const resent = aboutWord && this.#words[0]?.sends > 1;
    if (aboutWord && message.retry) {
      this.#after(RETRY_MS, () => this.#sendFirstWord());
    } else if (aboutWord) {
      clearTimeout(this.#timer);
      this.#words.shift();
      this.#sendFirstWord();
    }
    this.hooks.onMessage({ ...message, resent });
  }
}
