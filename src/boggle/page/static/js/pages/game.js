// A game against the computer, while it is being played.
import { get, post } from "../api.js";
import { BoardWidget } from "../board.js";
import { button, h, plural, replace, sentence } from "../dom.js";
import { WordEntry } from "../entry.js";
import { every, lifeWithin, listen } from "../lifetime.js";
import { Outbox, troubleText } from "../outbox.js";
import { notesOnBoard } from "../settings.js";
import { Countdown, drawScore, drawWordsSoFar, shareButton, wordPanel } from "../table.js";
import { showReview } from "./review.js";

const POLL_MS = 1000;
// Leaving a page hides it, which pauses its game. This key lets a reload carry straight on.
const PAUSED_BY_HIDING = "boggle.pausedByHiding";

/** @param {Stage} stage @param {string} id */
export async function gamePage(stage, id) {
  const values = { game_id: id };
  let game = await get("/api/games/{game_id}", values);
  const isReload = sessionStorage.getItem(PAUSED_BY_HIDING) === id && !document.hidden;
  if (isReload) game = await post("/api/games/{game_id}/resume", { values });
  sessionStorage.removeItem(PAUSED_BY_HIDING);
  if (game.over) showReview(stage, game, new BoardWidget(game.board));
  else new Playing(stage, game).open();
}

class Playing {
  #mine = h("div", { class: "score mine" });
  #theirs = h("div", { class: "score theirs" });
  #myWords = wordPanel("my-words", "Your words");
  #theirWords = wordPanel("their-words", "The computer's words");
  #pauseButton = button("Pause", () => (this.game.clock.paused ? this.#resume() : this.#pause()));
  #ended;
  #covered = false;

  /** @param {Stage} stage @param {Game} game */
  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
    this.values = { game_id: game.id };
    this.#ended = lifeWithin(stage.signal);
    this.signal = this.#ended.signal;
    this.board = new BoardWidget(game.board);
    this.countdown = new Countdown(this.signal);
    const hooks = { onWord: (/** @type {string} */ word) => this.#enter(word), onEmpty: () => this.#handOver() };
    this.entry = new WordEntry(this.board, { ...hooks, signal: this.signal });
    this.outbox = new Outbox((cause) => {
      if (cause) this.entry.say(troubleText(cause), "bad");
      else this.entry.say("Connected again.");
    });
  }

  open() {
    const { game, entry, signal } = this;
    const tools = h(
      "div",
      { class: "tools" },
      this.#pauseButton,
      button("Rotate", () => this.#rotate()),
      button("Hint", () => this.#hint()),
      shareButton(game.link, (link, copied) => entry.say(copied ? "The link to this board is copied." : link)),
      button("Hand over", () => this.#handOver()),
    );
    const about = `${game.daily ? "Daily board" : `${game.rules} rules`} · ${game.min_length}+ letters`;
    const status = h("div", { class: "status" }, this.countdown.element, h("h1", { class: "soft" }, about));
    const below = h("div", { class: "below" }, entry.message, entry.element, tools);
    this.stage.show(
      h(
        "div",
        { class: "table playing" },
        this.#mine,
        status,
        this.#theirs,
        this.board.element,
        below,
        this.#myWords,
        this.#theirWords,
      ),
    );
    const notes = notesOnBoard(game.id);
    if (notes.length) entry.say(notes.map(sentence).join(" "));
    else entry.say(`Find words of ${plural(game.min_length, "letter")} or more. An empty Enter hands over.`);
    this.#update(game);
    if (!game.clock.paused) entry.focus();

    every(POLL_MS, () => game.computer_plays_live && !this.game.clock.paused && this.#refresh(), signal);
    every(100, () => this.countdown.remaining === 0 && this.#refresh(), signal);
    listen(document, "visibilitychange", () => this.#onVisibility(), signal);
    this.stage.signal.addEventListener("abort", () => this.game.over || this.#act("pause"));
  }

  /** @param {Game} game */
  #update(game) {
    this.game = game;
    if (this.signal.aborted) return;
    if (game.over) {
      this.#ended.abort();
      this.entry.retire();
      this.board.cover(null);
      showReview(this.stage, game, this.board);
      return;
    }
    const [you, computer] = game.players;
    drawScore(this.#mine, you);
    drawScore(this.#theirs, computer, game.computer_plays_live ? undefined : "plays next");
    drawWordsSoFar(this.#myWords, you.words);
    const turn = game.computer_plays_live
      ? "is playing now. Its words appear at the end."
      : "takes its turn when you hand over.";
    const secrets = Array.from({ length: computer.word_count }, () => h("li", { class: "chip" }, "• • •"));
    replace(
      this.#theirWords,
      h("p", { class: "soft" }, `The ${game.opponent} computer ${turn} ${game.shared_words}`),
      h("ul", { class: "chips", "aria-hidden": "true" }, ...secrets),
    );
    this.countdown.set(game.clock);
    this.#cover(game.clock.paused);
  }

  /** @param {boolean} paused */
  #cover(paused) {
    if (paused === this.#covered) return;
    this.#covered = paused;
    const resume = button("Resume", () => this.#resume(), "primary");
    this.board.cover(paused ? h("div", { class: "stack" }, "Paused", resume) : null);
    this.#pauseButton.textContent = paused ? "Resume" : "Pause";
    this.entry.input.disabled = paused;
    if (paused) resume.focus();
    else this.entry.focus();
  }

  /** @param {unknown} error */
  #complain = (error) => this.entry.say(sentence(error), "bad");

  /** @param {"pause" | "resume" | "finish"} action */
  #act(action) {
    this.#updateFrom(() => post(`/api/games/{game_id}/${action}`, { values: this.values, keepalive: true }));
  }

  #refresh() {
    if (!this.outbox.waiting) this.#updateFrom(() => get("/api/games/{game_id}", this.values));
  }

  /** @param {() => Promise<Game>} request */
  #updateFrom(request) {
    this.outbox.send(request).then((game) => this.#update(game), this.#complain);
  }

  /** @param {string} word */
  #enter(word) {
    const { values } = this;
    this.outbox
      .sendWord(word, (body) => post("/api/games/{game_id}/words", { body, values, keepalive: true }))
      .then(({ entry, game }) => {
        if (!this.signal.aborted) this.entry.showVerdict(entry);
        if (entry.verdict === "accepted" && entry.path?.[0] === this.#hinted) this.#markHint(null);
        this.#update(game);
      }, this.#complain);
  }

  #handOver() {
    this.entry.submit();
    this.#act("finish");
  }

  #pause() {
    this.#act("pause");
  }

  #resume() {
    this.#act("resume");
  }

  #onVisibility() {
    if (!document.hidden) sessionStorage.removeItem(PAUSED_BY_HIDING);
    if (!document.hidden || this.game.clock.paused || this.game.clock.limit === null) return;
    sessionStorage.setItem(PAUSED_BY_HIDING, this.game.id);
    this.#pause();
  }

  #rotate() {
    this.board.rotate();
    this.entry.focus();
  }

  /** @type {number | null} */
  #hinted = null;

  /** @param {number | null} cell */
  #markHint(cell) {
    this.#hinted = cell;
    this.board.mark(cell);
  }

  #hint() {
    this.entry.focus();
    this.outbox
      .send(() => post("/api/games/{game_id}/hint", { values: this.values }))
      .then((hint) => {
        this.#markHint(hint.start_cell);
        this.entry.say(this.#hintText(hint));
      }, this.#complain);
  }

  /** @param {Schemas["Hint"]} hint */
  #hintText({ words_left, start_cell, length }) {
    if (start_cell !== null)
      return `A word of ${length} letters starts at the ringed ${this.board.dice[start_cell].getAttribute("aria-label")}.`;
    const [first, ...rest] = Object.entries(words_left).map(([letters, count]) => `${count} of ${letters}`);
    return first ? `Common words left: ${[`${first} letters`, ...rest].join(", ")}.` : "No common word is left.";
  }
}
