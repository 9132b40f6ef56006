// The one way to send a word, alone or in a room. What has not been answered is kept in the browser's storage.
import { Unavailable } from "./host.js";
import { sleep } from "./lifetime.js";
import { keysUnder, newId, remember } from "./memory.js";

// Each letter has a key of its own, so that two tabs never write over each other.
const PREFIX = "boggle.outbox.";
const RETRY_MS = 700;

/** The letters that any tab has kept, the oldest first. @returns {Letter[]} */
export const keptLetters = () =>
  keysUnder(PREFIX)
    .map((key) => JSON.parse(localStorage.getItem(key) ?? "null"))
    .filter(Boolean)
    .sort((a, b) => a.posted - b.posted);

/** @param {Letter} letter */
export const discard = (letter) => localStorage.removeItem(PREFIX + letter.id);

/**
 * Sends letters one at a time and in order, and repeats each until the server is there to answer it.
 * Every try of a word has the same id, so if only a reply was lost, the server gives it again.
 * @template Reply
 */
export class Outbox {
  /** @type {Letter[]} */
  waiting = [];
  /** Is told of each letter's reply or refusal, once it has left `waiting`. @type {OutboxListener<Reply>} */
  listener = () => {};
  /** The letters that the browser had no room for. @type {Set<Letter>} */
  #unkept = new Set();
  /** @type {Promise<void> | null} */
  #sending = null;
  #to;
  #carry;
  #signal;

  /**
   * @param {string} to the game or room
   * @param {(letter: Letter) => Promise<Reply>} carry takes a letter to the server once
   * @param {AbortSignal} [signal] stops the sending. What still waits is there for the next outbox.
   */
  constructor(to, carry, signal) {
    this.#to = to;
    this.#carry = carry;
    this.#signal = signal;
  }

  /** Whether all that waits would outlast a reload. */
  get isKept() {
    return this.#unkept.size === 0;
  }

  /** The words that wait. */
  get words() {
    return this.waiting.flatMap(({ move }) => (move.type === "word" ? [move.word] : []));
  }

  /** @param {Move} move */
  post(move) {
    const latest = Math.max(0, ...this.waiting.map((letter) => letter.posted));
    const letter = { id: newId(), to: this.#to, posted: Math.max(Date.now(), latest + 1), move };
    if (!remember(PREFIX + letter.id, JSON.stringify(letter))) this.#unkept.add(letter);
    this.waiting.push(letter);
    this.#send();
  }

  /** Takes on what an earlier visit or another tab left. It resolves once nothing waits. */
  sendLeftovers() {
    const isNew = (/** @type {Letter} */ letter) => !this.waiting.some(({ id }) => id === letter.id);
    this.waiting.push(...keptLetters().filter((letter) => letter.to === this.#to && isNew(letter)));
    this.waiting.sort((a, b) => a.posted - b.posted);
    return this.#send();
  }

  #send() {
    if (this.waiting.length) this.#sending ??= this.#sendAll();
    return this.#sending;
  }

  async #sendAll() {
    try {
      do await this.#sendOnce(this.waiting[0]);
      while (this.waiting.length && !this.#signal?.aborted);
    } finally {
      this.#sending = null;
    }
  }

  /** @param {Letter} letter */
  async #sendOnce(letter) {
    // A word can be sent twice, for its verdict. A pause that another tab has sent must not come again after its resume.
    const isSent = !this.#unkept.has(letter) && localStorage.getItem(PREFIX + letter.id) === null;
    if (isSent && letter.move.type !== "word") return this.#settle(letter, {});
    const outcome = await this.#carry(letter).then(
      (reply) => ({ reply, refusal: undefined }),
      (refusal) => ({ refusal }),
    );
    if (outcome.refusal instanceof Unavailable) await sleep(RETRY_MS);
    else this.#settle(letter, outcome);
  }

  /** @param {Letter} letter @param {Outcome<Reply>} outcome */
  #settle(letter, outcome) {
    discard(letter);
    this.#unkept.delete(letter);
    this.waiting = this.waiting.filter((other) => other !== letter);
    this.listener(letter.move, outcome);
  }
}
