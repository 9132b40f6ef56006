// One person's game, while it is being played.

import { BoardWidget } from "../board.js";
import { button } from "../controls.js";
import { confirmed } from "../dialog.js";
import { h } from "../dom.js";
import { WordEntry } from "../entry.js";
import { feelSwitches, feelTimeUp, keepAwake } from "../feel.js";
import { Unavailable } from "../host.js";
import { every, lifeWithin, listen } from "../lifetime.js";
import { remember } from "../memory.js";
import { MessageLine, troubleText, unjudged } from "../message.js";
import { showShare } from "../share.js";
import { Countdown, drawScore, rulesText, WordsSoFar } from "../table.js";
import { clockText, plural, sentence } from "../text.js";
import { GoalSide, withBonusMarked } from "./goal.js";
import { HintMarker } from "./hints.js";
import { lineTo } from "./line.js";
import { showReview } from "./review.js";
import { isAgainstComputer, RivalSide } from "./rival.js";
import { watchTabs } from "./tabs.js";

const LOOK_MS = 1000;
const TICK_MS = 100;
// Leaving a page hides it, which pauses its game. This key lets a reload carry straight on.
const PAUSED_BY_HIDING = "boggle.pausedByHiding";

export class Playing {
  #mine = h("div", { class: "score mine" });
  #otherSide;
  #myWords;
  #message = new MessageLine();
  #pauseButton = button("Pause", () => (this.countdown.paused ? this.#resume() : this.#pause()));
  #rotateButton = button("Rotate", () => this.#rotate(), "repeatable");
  #hintButton = button("Hint", () => this.#hint());
  #covered = false;
  #wakefulness = new AbortController();
  /** @type {Error | null} */
  #trouble = null;
  #nextLook = 0;
  #hasLateVerdicts = false;

  /** @param {Stage} stage @param {Game} game */
  constructor(stage, game) {
    this.stage = stage;
    this.game = game;
    this.#otherSide = game.goal ? new GoalSide() : new RivalSide();
    this.#myWords = new WordsSoFar(Boolean(game.goal));
    this.line = lineTo(game.id);
    this.outbox = this.line.outbox;
    this.life = lifeWithin(stage.signal);
    this.signal = this.life.signal;
    this.board = new BoardWidget(game.board);
    this.hints = new HintMarker(this.board);
    this.countdown = new Countdown(game.clock, this.signal);
    this.entry = new WordEntry(this.board, {
      onWord: (word, path) => this.#post({ type: "word", word, path, seconds: this.countdown.played }),
      onEmpty: () => this.#handOver(),
      signal: this.signal,
    });
    this.entry.tracesTyping = !game.comparison; // there, only the student's isOnBoard lights a path
  }

  /** @param {string[]} notes on how the game was dealt */
  open(notes) {
    const { game, signal } = this;
    this.stage.show(this.#table());
    const advice = `${game.goal ? game.goal.advice : usualAdvice(game)} ${game.board.advice}`;
    this.#message.say(notes.length ? notes.map(sentence).join(" ") : advice);
    this.#message.holdStillOver(this.board.grid, signal);
    this.line.onTrouble = (cause) => {
      this.#trouble = cause;
      if (!signal.aborted) this.#drawState();
    };
    this.outbox.listener = (move, outcome) => signal.aborted || this.#onReply(move, outcome);

    const isReload = sessionStorage.getItem(PAUSED_BY_HIDING) === game.id && !document.hidden;
    sessionStorage.removeItem(PAUSED_BY_HIDING);
    this.#keepAwake();
    if (isReload) this.#resume();
    this.#update(game);
    this.entry.focus();

    every(TICK_MS, () => this.#tick(), signal);
    listen(document, "visibilitychange", () => document.hidden || this.#onReturn(), signal);
    const played = () => (this.countdown.paused || this.countdown.remaining === null ? null : this.countdown.played);
    watchTabs(game.id, { played, onUnseen: () => this.#onUnseen(), signal });
  }

  #table() {
    const tools = h(
      "div",
      { class: "tools" },
      // With no clock, such a game is left by leaving its page.
      this.game.goal && this.game.clock.limit === null
        ? h("a", { class: "button", href: "#/" }, "Later")
        : this.#pauseButton,
      this.#rotateButton,
      this.#hintButton,
      button("Share", () => this.#share()),
      button(this.#endingName, () => this.#handOver()),
    );
    return h(
      "div",
      { class: this.game.goal ? "table playing with-goal" : "table playing" },
      this.#mine,
      h("div", { class: "status" }, this.countdown.element, h("h1", { class: "soft" }, rulesText(this.game))),
      this.#otherSide.score,
      this.board.element,
      h("div", { class: "below" }, this.#message.element, this.entry.element, tools),
      this.#myWords.element,
      this.#otherSide.words,
    );
  }

  get #endingName() {
    if (this.game.goal) return "Give up";
    return isAgainstComputer(this.game) ? "Hand over" : "Finish";
  }

  /** @param {Move["type"][]} types */
  #isWaitingTo(...types) {
    return this.outbox.waiting.some(({ move }) => types.includes(move.type));
  }

  /** @param {Move} move */
  #post(move) {
    this.outbox.post(move);
    this.#drawState();
  }

  /** @param {Move} move @param {Outcome<GameReply>} outcome */
  #onReply(move, { reply, refusal }) {
    const judged = move.type === "word" && refusal ? unjudged(move.word, refusal) : reply?.entry;
    if (judged) {
      const context = { language: this.board.language, moreToCome: this.#isWaitingTo("word") };
      this.#message.showVerdict(withBonusMarked(judged, reply?.game ?? this.game), context);
      this.entry.showVerdict(judged);
      const differences = reply?.game.comparison?.differences ?? [];
      const difference = differences.find(({ word, text }) => word === judged.word && judged.reason.includes(text));
      if (difference) this.entry.showFault(difference.path);
      this.hints.notice(judged);
      this.#hasLateVerdicts = Boolean(reply?.game.over) || this.#isWaitingTo("finish");
    } else if (refusal) this.#message.complain(refusal);
    this.#update(reply?.game ?? this.game, { hasNewClock: Boolean(reply) });
  }

  #tick() {
    this.#drawState();
    const isDue = performance.now() >= this.#nextLook;
    if (isDue && !document.hidden && !this.outbox.waiting.length) this.#look();
  }

  /** It keeps up with the computer and with any other tab, and finds out if the server has gone. */
  async #look() {
    this.#nextLook = Number.POSITIVE_INFINITY;
    try {
      const game = await this.line.look();
      if (game && !this.signal.aborted) this.#update(game);
    } catch (error) {
      if (!(error instanceof Unavailable)) this.#message.complain(error);
    }
    const untilTheEnd = 1000 * (this.countdown.remaining ?? Number.POSITIVE_INFINITY);
    this.#nextLook = performance.now() + Math.min(LOOK_MS, untilTheEnd + TICK_MS);
  }

  /** @param {Game} game */
  #update(game, { hasNewClock = true } = {}) {
    this.game = game;
    if (game.over && !this.outbox.waiting.length) return this.#review();
    drawScore(this.#mine, game.players[0]);
    this.#otherSide.draw(game);
    this.board.fade(game.goal?.spent ?? []);
    // Until the server has heard of a pause, this page's clock is the true one.
    if (hasNewClock && !this.#isWaitingTo("pause", "resume", "finish")) this.countdown.set(game.clock);
    this.#drawState();
  }

  #review() {
    if (this.game.clock.remaining === 0) feelTimeUp();
    this.life.abort();
    this.entry.retire();
    this.board.cover(null);
    this.board.fade([]);
    showReview(this.stage, this.game, this.board, { verdicts: this.#hasLateVerdicts && this.#message.element });
  }

  /** Whether it is over for the player, whether or not the server knows yet. */
  get #hasEnded() {
    return this.countdown.remaining === 0 || this.#isWaitingTo("finish");
  }

  #drawState() {
    const paused = this.countdown.paused && !this.#hasEnded;
    const closed = paused || this.#hasEnded;
    this.#myWords.draw(this.game.players[0].words, this.outbox.words);
    this.entry.close(closed);
    this.#rotateButton.disabled = closed;
    this.#hintButton.disabled = closed || this.#trouble !== null;
    const waiting = this.game.comparison && "Waiting for your player, unless its server has stopped.";
    this.#message.warn(this.#trouble && (waiting ?? troubleText(this.#trouble, this.outbox, this.#hasEnded)));
    this.#pauseButton.disabled = this.#hasEnded;
    if (paused === this.#covered) return;
    this.#covered = paused;
    const resume = button("Resume", () => this.#resume(), "primary");
    this.board.cover(paused ? h("div", { class: "stack" }, "Paused", resume, feelSwitches()) : null);
    this.#pauseButton.textContent = paused ? "Resume" : "Pause";
    if (paused) {
      this.#wakefulness.abort();
      resume.focus();
    } else {
      this.#keepAwake();
      this.entry.focus();
    }
  }

  /** Until the next pause. */
  #keepAwake() {
    this.#wakefulness = lifeWithin(this.signal);
    keepAwake(this.#wakefulness.signal);
  }

  async #handOver() {
    this.entry.submit();
    if (this.#hasEnded) return;
    const { remaining } = this.countdown;
    const { goal } = this.game;
    const left = goal ? plural(goal.left, "word") : clockText(remaining ?? 0);
    const wording = {
      question: `${this.#endingName} now?`,
      detail: `You have ${left} left. This ends the game${this.game.daily ? ", and today's board can be played only once" : ""}.`,
      yes: "End the game",
      no: "Keep playing",
    };
    if ((goal || remaining !== null) && !(await confirmed(wording, this.signal))) return;
    this.countdown.setPaused(true);
    this.#post({ type: "finish" });
  }

  #pause() {
    if (this.countdown.paused || this.#hasEnded || this.game.over) return;
    this.countdown.setPaused(true);
    this.#post({ type: "pause", seconds: this.countdown.played });
  }

  #resume() {
    this.countdown.setPaused(false);
    this.#post({ type: "resume" });
  }

  #onUnseen() {
    if (this.countdown.paused || this.countdown.remaining === null) return;
    if (document.hidden) remember(PAUSED_BY_HIDING, this.game.id, sessionStorage);
    this.#pause();
  }

  #onReturn() {
    sessionStorage.removeItem(PAUSED_BY_HIDING);
    this.outbox.sendLeftovers();
    this.#nextLook = 0;
  }

  #share() {
    if (this.countdown.remaining !== null) this.#pause();
    const about = "It opens the same game: its board, rules, house words and computer.";
    return showShare(this.game.link, this.signal, isAgainstComputer(this.game) ? about : undefined);
  }

  #rotate() {
    this.board.rotate();
    this.entry.focus();
  }

  async #hint() {
    this.entry.focus();
    try {
      await this.outbox.sendLeftovers(); // so that the hint is not for a word that the player has just entered
      this.#message.say(this.hints.show(await this.line.hint()));
    } catch (error) {
      this.#message.complain(error);
    }
  }
}

/** @param {Game} game */
function usualAdvice(game) {
  const ending = isAgainstComputer(game) ? "hands over" : "ends the game";
  const handingOver = game.clock.limit === null ? ` An empty Enter ${ending}.` : "";
  return `Find words of ${plural(game.min_length, "letter")} or more.${handingOver}`;
}
