// The one way to send a word, alone or in a room.
import { Unavailable } from "./api.js";
import { sentence } from "./dom.js";

const RETRY_MS = 700;

/** What to tell the player while the outbox cannot get through. @param {Error} cause */
export const troubleText = (cause) => `${sentence(cause)} Keep playing: your words will be sent.`;

/** Makes requests one at a time and in order, and repeats each until the server is there to answer it. */
export class Outbox {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #onTrouble;
  waiting = 0;

  /** @param {(cause: Error | null) => void} onTrouble is given null when the trouble has passed */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /**
   * The reply to a word. Each try carries the same id, so if only a reply was lost, the server gives it again.
   * @template Reply
   * @param {string} word
   * @param {(entry: EntryRequest) => Promise<Reply>} carry takes it to the server once
   */
  sendWord(word, carry) {
    const entry = { word, id: newId() };
    return this.send(() => carry(entry));
  }

  /** The reply to any other request. If a reply is lost, the server carries the request out twice.
   * @template Reply @param {() => Promise<Reply>} request */
  send(request) {
    this.waiting += 1;
    const reply = this.#last
      .then(() => this.#repeatUntilAnswered(request))
      .finally(() => {
        this.waiting -= 1;
      });
    this.#last = reply.catch(() => {});
    return reply;
  }

  /** @template Reply @param {() => Promise<Reply>} request */
  async #repeatUntilAnswered(request) {
    for (let tries = 1; ; tries += 1) {
      try {
        const reply = await request();
        if (tries > 1) this.#onTrouble(null);
        return reply;
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        this.#onTrouble(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}

/** Ninety-six random bits as text. A page that is served over plain HTTP has no `crypto.randomUUID`. */
const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
