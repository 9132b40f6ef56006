// The one way to send a word, alone or in a room. What has not been answered is kept in the browser's storage.
import { Unavailable } from "./host.js";
import { sleep } from "./lifetime.js";
import { keysUnder, newId, remember } from "./memory.js";

// Each move has a key of its own, so that two tabs never write over each other.
const PREFIX = "boggle.outbox.";
const RETRY_MS = 700;

/** The moves that any tab has kept, the oldest first. @returns {QueuedMove[]} */
export const queuedMoves = () =>
  keysUnder(PREFIX)
    .map((key) => JSON.parse(localStorage.getItem(key) ?? "null"))
    .filter(Boolean)
    .sort((a, b) => a.posted - b.posted);

/** @param {QueuedMove} queued */
export const discard = (queued) => localStorage.removeItem(PREFIX + queued.id);

/**
 * Sends moves one at a time and in order, and repeats each until the server is there to answer it.
 * Every try of a word has the same id, so if only a reply was lost, the server gives it again.
 * @template Reply
 */
export class Outbox {
  /** @type {QueuedMove[]} */
  waiting = [];
  /** Is told of each move's reply or refusal, once it has left `waiting`. @type {OutboxListener<Reply>} */
  listener = () => {};
  /** The moves that the browser had no room for. @type {Set<QueuedMove>} */
  #unkept = new Set();
  /** @type {Promise<void> | null} */
  #sending = null;
  #to;
  #carry;
  #signal;

  /**
   * @param {string} to the game or room
   * @param {(queued: QueuedMove) => Promise<Reply>} carry takes a move to the server once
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

  /** The words that wait, and the text of each list. */
  get words() {
    return this.waiting.flatMap(({ move }) =>
      move.type === "word" ? [move.word] : move.type === "list" ? [move.text] : [],
    );
  }

  /** @param {Move} move */
  post(move) {
    const latest = Math.max(0, ...this.waiting.map((queued) => queued.posted));
    const queued = { id: newId(), to: this.#to, posted: Math.max(Date.now(), latest + 1), move };
    if (!remember(PREFIX + queued.id, JSON.stringify(queued))) this.#unkept.add(queued);
    this.waiting.push(queued);
    this.#send();
  }

  /** Takes on what an earlier visit or another tab left. It resolves once nothing waits. */
  sendLeftovers() {
    const isNew = (/** @type {QueuedMove} */ queued) => !this.waiting.some(({ id }) => id === queued.id);
    this.waiting.push(...queuedMoves().filter((queued) => queued.to === this.#to && isNew(queued)));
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

  /** @param {QueuedMove} queued */
  async #sendOnce(queued) {
    // A word can be sent twice, for its verdict. A pause that another tab has sent must not come again after its resume.
    const isSent = !this.#unkept.has(queued) && localStorage.getItem(PREFIX + queued.id) === null;
    if (isSent && !["word", "list"].includes(queued.move.type)) return this.#settle(queued, {});
    const outcome = await this.#carry(queued).then(
      (reply) => ({ reply, refusal: undefined }),
      (refusal) => ({ refusal }),
    );
    if (outcome.refusal instanceof Unavailable) await sleep(RETRY_MS);
    else this.#settle(queued, outcome);
  }

  /** @param {QueuedMove} queued @param {Outcome<Reply>} outcome */
  #settle(queued, outcome) {
    discard(queued);
    this.#unkept.delete(queued);
    this.waiting = this.waiting.filter((other) => other !== queued);
    this.listener(queued.move, outcome);
  }
}
