// Calls to the server.

/** The server is down or cannot save just now, so the same call may work later. */
export class Unavailable extends Error {}

/** @param {string} path @param {RequestInit} [init] @returns {Promise<any>} */
async function call(path, init) {
  let response;
  let body;
  try {
    response = await fetch(`/api${path}`, { ...init, signal: AbortSignal.timeout(20_000) });
    body = await response.json();
  } catch {
    throw new Unavailable("the server is not answering");
  }
  if (response.ok) return body;
  throw new (response.status >= 500 ? Unavailable : Error)(body.detail);
}

/** @param {string} path */
export const get = (path) => call(path);

/** `keepalive` lets a pause arrive even as its tab closes. @param {string} path @param {object} [body] */
export function post(path, body = {}, keepalive = false) {
  return call(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    keepalive,
  });
}

/** Makes calls one at a time and in order, and repeats each until the server is there to answer it. */
export class Outbox {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  waiting = 0;

  /** @param {(cause: Error | null) => void} onTrouble is given null when the trouble has passed */
  constructor(onTrouble) {
    this.onTrouble = onTrouble;
  }

  /** @template T @param {(repeated: boolean) => Promise<T>} request @returns {Promise<T>} */
  send(request) {
    this.waiting += 1;
    const result = this.#last
      .then(() => this.#insist(request))
      .finally(() => {
        this.waiting -= 1;
      });
    this.#last = result.catch(() => {});
    return result;
  }

  /** @template T @param {(repeated: boolean) => Promise<T>} request */
  async #insist(request) {
    for (let repeated = false; ; repeated = true) {
      try {
        const reply = await request(repeated);
        if (repeated) this.onTrouble(null);
        return reply;
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        this.onTrouble(error);
        await new Promise((resolve) => setTimeout(resolve, 700));
      }
    }
  }
}
