// The line to the worker that runs the service.
import { addressOf, Unavailable } from "../host.js";

/** @typedef {Exclude<WorkerNews, {type: "reply"}> | {type: "starting"}} WorkerState */

class WorkerLine {
  /** @type {WorkerState} */
  state = { type: "starting" };
  /** Each is called whenever the state changes. @type {Set<() => void>} */
  watchers = new Set();
  /** @type {Map<number, {resolve: (reply: WorkerReply) => void, reject: (error: Error) => void}>} */
  #askers = new Map();
  #lastId = 0;
  /** @type {Worker | null} */
  #worker = null;

  /** Starts a worker, unless there is one. */
  start() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(addressOf("/worker/worker.js"), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = () => this.#hear({ type: "failed", reason: "the app could not be loaded; check the connection" });
    this.#worker = worker;
    this.#become({ type: "starting" });
    return worker;
  }

  /** It waits for as long as the worker takes to start. @param {string} path @param {string} [body] makes it a POST
   * @returns {Promise<WorkerReply>} */
  ask(path, body) {
    this.#lastId += 1;
    /** @type {WorkerRequest} */
    const request = { id: this.#lastId, method: body === undefined ? "GET" : "POST", path, body: body ?? "" };
    this.start().postMessage(request);
    return new Promise((resolve, reject) => this.#askers.set(request.id, { resolve, reject }));
  }

  /** @param {WorkerNews} news */
  #hear(news) {
    if (news.type === "reply") {
      this.#askers.get(news.id)?.resolve(news.reply);
      this.#askers.delete(news.id);
      return;
    }
    if (news.type === "failed") this.#giveUp(news.reason);
    this.#become(news);
  }

  /** The next request starts a new worker, from what is stored. @param {string} reason */
  #giveUp(reason) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const asker of this.#askers.values()) asker.reject(new Unavailable(reason));
    this.#askers.clear();
  }

  /** @param {WorkerState} state */
  #become(state) {
    this.state = state;
    for (const watcher of this.watchers) watcher();
  }
}

export const line = new WorkerLine();
