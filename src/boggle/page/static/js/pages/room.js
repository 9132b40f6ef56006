// A room: keeps the right scene on the screen, and passes it the server's messages.
import { get } from "../api.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { doubtCard } from "../doubts.js";
import { keepAwake } from "../feel.js";
import { Unavailable } from "../host.js";
import { lifeWithin, onAbort } from "../lifetime.js";
import { MessageLine, troubleText, unjudged } from "../message.js";
import { discard, Outbox, queuedMoves } from "../outbox.js";
import { RoomLink, Unanswered } from "../room/link.js";
import { countdownScene, lobbyScene } from "../room/lobby.js";
import { playingScene } from "../room/playing.js";
import { revealScene } from "../room/reveal.js";
import { tvRevealScene } from "../room/tv.js";
import { sentence } from "../text.js";

const SCENES = { lobby: lobbyScene, countdown: countdownScene, playing: playingScene, reveal: revealScene };
const TV_SCENES = { ...SCENES, reveal: tvRevealScene };
const PREFIX = "room/";
const STALE_MS = 24 * 3600 * 1000; // an idle room closes well before this

/** @param {Stage} stage @param {string} code */
export const tvPage = (stage, code) => roomPage(stage, code, true);

/** @param {Stage} stage @param {string} code */
export async function roomPage(stage, code, tv = false) {
  const options = await get("/api/options");
  if (stage.signal.aborted) return;
  document.documentElement.classList.toggle("tv", tv);
  onAbort(stage.signal, () => document.documentElement.classList.remove("tv"));
  for (const queued of queuedMoves())
    if (queued.to.startsWith(PREFIX) && Date.now() - queued.posted > STALE_MS) discard(queued);
  keepAwake(stage.signal);
  new RoomVisit(stage, code.toUpperCase(), options, tv).open();
}

class RoomVisit {
  #message = new MessageLine();
  /** @type {{room: Room, scene: Scene, key: string, life: AbortController} | undefined} */
  #shown;
  #revision = 0;
  #commandsUnderWay = 0;

  /** @param {Stage} stage @param {string} code @param {Options} options @param {boolean} tv */
  constructor(stage, code, options, tv) {
    this.stage = stage;
    this.options = options;
    this.tv = tv;
    this.link = new RoomLink(code, tv, {
      onNews: (news) => (news.type === "room" ? this.#showRoom(news) : this.#showCounts(news)),
      onTrouble: (cause) => this.#onTrouble(cause),
      signal: stage.signal,
    });
    this.outbox = new Outbox(PREFIX + code, (queued) => this.#carry(queued), stage.signal);
  }

  open() {
    this.outbox.listener = (move, outcome) => this.#onVerdict(move, outcome);
    this.#message.say("Connecting…");
    this.stage.show(h("div", { class: "page" }, this.#message.element));
  }

  /** @param {QueuedMove} queued @returns {Promise<RoomVerdicts>} */
  async #carry({ id, move }) {
    const command = /** @type {Extract<SocketCommand, {type: "word" | "list"}>} */ ({ ...move, id });
    const reply = await this.link.ask(command);
    if (reply.type === "verdict") return { entries: [reply.entry], doubts: [], notes: [] };
    return /** @type {RoomVerdicts} */ (reply);
  }

  /** @param {Move} move @param {Outcome<RoomVerdicts>} outcome */
  #onVerdict(move, { reply, refusal }) {
    if ((move.type !== "word" && move.type !== "list") || !this.#shown) return;
    const { room, scene } = this.#shown;
    const sent = move.type === "word" ? move.word : "the list";
    const verdicts = reply?.entries.length
      ? reply.entries
      : [unjudged(sent, refusal ?? new Error("no word was entered"))];
    verdicts.forEach((judged, place) => {
      const moreToCome = this.outbox.words.length > 0 || place < verdicts.length - 1;
      this.#message.showVerdict(judged, { language: room.board?.language, moreToCome });
      if (move.round_id === room.round_id) scene.onVerdict?.(judged);
    });
    if (move.type === "list" && reply?.doubts.length) this.#askAbout(reply.doubts, move);
  }

  /** A word that the player counts is entered as of its list's time.
   * @param {Schemas["Doubt"][]} doubts @param {{seconds: number, round_id: string}} list */
  #askAbout(doubts, { seconds, round_id }) {
    const cards = doubts.map((doubt) => {
      const card = doubtCard(doubt, (counts) => {
        for (const word of counts ? doubt.words : []) this.outbox.post({ type: "word", word, seconds, round_id });
        card.remove();
        if (!dialog.querySelector(".doubt")) dialog.close();
      });
      return card;
    });
    const dialog = openDialog(this.stage.signal, "Are these your words?", ...cards);
  }

  /** @param {Error | null} cause */
  #onTrouble(cause) {
    const room = this.#shown?.room;
    const hasWordsAtStake = (room?.you && room.phase === "playing") || this.outbox.words.length > 0;
    if (!cause) this.#message.warn(null);
    else if (!room && this.link.isTurnedAway) this.stage.show(refusalPage(cause));
    else if (hasWordsAtStake) this.#message.warn(troubleText(cause, this.outbox));
    else this.#message.warn(this.link.isTurnedAway ? sentence(cause) : `${sentence(cause)} Trying again…`);
  }

  /** @param {SocketCommand} command */
  async #ask(command) {
    this.#commandsUnderWay += 1;
    try {
      await this.link.ask(command);
    } catch (error) {
      if (error instanceof Unanswered) throw new Error("that got no answer, so it may or may not have been done");
      throw error instanceof Unavailable ? new Error(`that did not go through: ${error.message}`) : error;
    } finally {
      this.#commandsUnderWay -= 1;
    }
  }

  /** @param {SocketCommand} command */
  async #command(command) {
    this.#message.say("");
    try {
      await this.#ask(command);
      return true;
    } catch (error) {
      this.#message.complain(error);
      this.#revision += 1;
      this.#shown?.scene.update(this.#shown.room, this.#revision);
      return false;
    }
  }

  /** @param {Schemas["CountsMessage"]} message */
  #showCounts({ counts, clock }) {
    this.#shown?.scene.onCounts?.(counts, clock);
  }

  /** @param {Room} room */
  #showRoom(room) {
    const before = this.#shown;
    const key = `${room.phase} ${room.round_id} ${room.you} ${room.removed} ${room.board?.text}`;
    const haveSettingsChanged = JSON.stringify(room.settings) !== JSON.stringify(before?.room.settings);
    if (haveSettingsChanged && !this.#commandsUnderWay) this.#revision += 1;
    if (before && hasLateWords(before.room) && !hasLateWords(room)) this.#message.say("");
    this.#shown = before?.key === key ? { ...before, room } : { room, key, ...this.#changeScene(room) };
    this.#shown.scene.update(room, this.#revision);
    if (!this.tv) this.outbox.sendLeftovers();
  }

  /** @param {Room} room */
  #changeScene(room) {
    this.#shown?.life.abort();
    // A countdown is too short to read a late verdict in.
    if (this.#shown?.room.phase !== "countdown") this.#message.say("");
    const life = lifeWithin(this.stage.signal);
    const scene = (this.tv ? TV_SCENES : SCENES)[room.phase](room, {
      ask: (command) => this.#ask(command),
      command: (command) => this.#command(command),
      latest: () => this.#shown?.room ?? room,
      outbox: this.outbox,
      message: this.#message,
      options: this.options,
      tv: this.tv,
      signal: life.signal,
    });
    // A scene that has no place of its own for the message gets it in a bar that stays in sight.
    const bar = scene.element.contains(this.#message.element)
      ? []
      : [h("div", { class: "bar" }, this.#message.element)];
    this.stage.show(...bar, scene.element);
    return { scene, life };
  }
}

/** @param {Room} room */
const hasLateWords = ({ seats, you }) => seats.some(({ id, late }) => id === you && late.length > 0);

/** @param {Error} cause */
const refusalPage = (cause) =>
  h(
    "div",
    { class: "page stack" },
    h("h1", {}, "That room could not be opened"),
    h("p", { class: "bad", role: "alert" }, sentence(cause)),
    h("a", { href: "#/together" }, "Join or open a room"),
  );
