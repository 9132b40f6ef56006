// The round's timer. It goes by the time of day, so it runs on through a reload, or while the phone sleeps.
import { button, dropDown } from "../controls.js";
import { h, replace } from "../dom.js";
import { feelAlarm, feelStart, keepAwake } from "../feel.js";
import { every, lifeWithin } from "../lifetime.js";
import { TIMES } from "../settings.js";
import { Countdown } from "../table.js";

const USUAL_SECONDS = 180; // for rules that have no clock

export class RoundTimer {
  #notebook;
  #secondsByRules;
  #signal;
  #countdown;
  #toggle = button("Start", () => this.#startOrPause(), "primary");
  #reset = button("Reset", () => this.#set({}));
  #news = h("p", { class: "bad", role: "status" });
  /** The screen stays on for as long as this lasts. @type {AbortController | undefined} */
  #running;

  /** @param {import("./notebook.js").Notebook} notebook @param {() => number | null | undefined} secondsByRules
   * @param {AbortSignal} signal */
  constructor(notebook, secondsByRules, signal) {
    this.#notebook = notebook;
    this.#secondsByRules = secondsByRules;
    this.#signal = signal;
    this.#countdown = new Countdown({ limit: 0, remaining: 0, paused: true }, signal);
    const length = dropDown("Time", "seconds", [["", "By the rules"], ...TIMES], notebook.timer.seconds);
    length.addEventListener("change", () => this.#set({ seconds: length.querySelector("select")?.value }));
    this.element = h(
      "section",
      { class: "card round-timer", "aria-label": "Timer" },
      h("div", {}, this.#countdown.element, this.#news),
      h("div", { class: "row" }, this.#toggle, this.#reset),
      length,
    );
    if (this.#remaining === 0) this.#set({ remaining: 0 }); // it ran out while the page was closed
    this.draw();
    every(200, () => this.#tick(), signal);
  }

  get #limit() {
    return Number(this.#notebook.timer.seconds) || this.#secondsByRules() || USUAL_SECONDS;
  }

  get #remaining() {
    const { remaining, endsAt } = this.#notebook.timer;
    return endsAt ? Math.max(0, (endsAt - Date.now()) / 1000) : (remaining ?? this.#limit);
  }

  pause() {
    if (this.#notebook.timer.endsAt) this.#set({ remaining: this.#remaining });
  }

  #startOrPause() {
    if (this.#notebook.timer.endsAt) {
      this.pause();
      return;
    }
    feelStart();
    this.#set({ endsAt: Date.now() + 1000 * (this.#remaining || this.#limit) });
  }

  #tick() {
    if (!this.#notebook.timer.endsAt) return;
    this.#countdown.set({ limit: this.#limit, remaining: this.#remaining, paused: false });
    if (this.#remaining > 0) return;
    this.#set({ remaining: 0 });
    feelAlarm();
  }

  /** @param {Partial<import("./notebook.js").TimerState>} state */
  #set(state) {
    this.#notebook.timer = { seconds: this.#notebook.timer.seconds, ...state };
    this.#notebook.save();
    this.draw();
  }

  draw() {
    const { remaining, endsAt } = this.#notebook.timer;
    this.#countdown.set({ limit: this.#limit, remaining: this.#remaining, paused: !endsAt });
    replace(this.#toggle, endsAt ? "Pause" : remaining ? "Resume" : "Start");
    replace(this.#news, remaining === 0 && "Time! Pencils down.");
    // A stray tap must not end a round that is under way.
    this.#reset.disabled = remaining === undefined;
    for (const menu of this.element.querySelectorAll("select")) menu.disabled = Boolean(endsAt);
    this.#running?.abort();
    this.#running = endsAt ? lifeWithin(this.#signal) : undefined;
    if (this.#running) keepAwake(this.#running.signal);
  }
}
