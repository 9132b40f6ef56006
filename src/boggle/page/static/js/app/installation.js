// The app's place in the browser: its files for playing offline, their updates, and whether its storage is safe.
import { addressOf } from "../host.js";

/** @typedef {Event & {prompt: () => Promise<unknown>}} InstallOffer */

export class Installation {
  /** @type {"installing" | "ready" | "failed" | "unsupported"} */
  offline = navigator.serviceWorker?.controller ? "ready" : "installing";
  /** Whether the browser has promised not to clear the games by itself. Null until it says. @type {boolean | null} */
  isKept = null;
  /** The browser's offer to put the app on the home screen. @type {InstallOffer | null} */
  offer = null;
  /** Each is called whenever any of this changes. @type {Set<() => void>} */
  watchers = new Set();
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #hasBegun = false;

  constructor() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault(); // or its banner could come up over a game
      this.offer = /** @type {InstallOffer} */ (event);
      this.#tell();
    });
    addEventListener("appinstalled", () => this.#askToKeep());
    addEventListener("online", () => this.#hasBegun && this.install());
  }

  /** Whether a newer version is here, whole, and waits to take over. */
  get hasUpdate() {
    return Boolean(this.#registration?.active && this.#registration.waiting);
  }

  /** Only the first call does anything. */
  begin() {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#askToKeep();
    this.install();
    // A phone keeps an app open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || this.install());
  }

  /** Stores the app's files, or looks for newer ones. */
  async install() {
    if (!navigator.serviceWorker) return this.#become("unsupported");
    if (this.offline === "failed") this.#become("installing");
    try {
      this.#registration = await navigator.serviceWorker.register(addressOf("/service-worker.js"));
      this.#registration.onupdatefound = () => this.#followInstalling();
      this.#followInstalling();
      await this.#registration.update();
    } catch {
      this.#settle(); // with no network, an app that is installed stays as it is
    }
  }

  /** Restarts with the newer version. It throws if another tab has the app open, and perhaps a game. */
  async update() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    const { port1, port2 } = new MessageChannel();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over", [port2]);
    const mayTakeOver = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    if (!mayTakeOver) throw new Error("close the app's other tabs first");
  }

  async addToHomeScreen() {
    const { offer } = this;
    this.offer = null; // it works only once
    await offer?.prompt();
    this.#tell();
  }

  #followInstalling() {
    const { installing, waiting } = this.#registration ?? {};
    (installing ?? waiting)?.addEventListener("statechange", () => this.#settle());
    this.#settle();
  }

  #settle() {
    const { active, installing, waiting } = this.#registration ?? {};
    const isUnderWay = [installing, waiting].some((version) => version && version.state !== "redundant");
    if (active || navigator.serviceWorker.controller) this.#become("ready");
    else this.#become(isUnderWay ? "installing" : "failed");
  }

  async #askToKeep() {
    this.isKept = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    this.#tell();
  }

  /** @param {Installation["offline"]} offline */
  #become(offline) {
    this.offline = offline;
    this.#tell();
  }

  #tell() {
    for (const watcher of this.watchers) watcher();
  }
}
