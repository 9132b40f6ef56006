// A room, as this tab knows it: what the server last said, and what the player has done since.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { Unavailable } from "../api/host";
import type {
  BoardView,
  ClockView,
  CountsMessage,
  Doubt,
  RoomMessage,
  SocketCommand,
  SocketMessage,
  WordView,
} from "../api/schema";
import { onAbort } from "../browser/lifetime";
import { Countdown } from "../table/countdown";
import { WordEntry } from "../table/entry";
import { Messages, troubleText, unjudged } from "../table/messages";
import { discard, type Move, Outbox, type Outcome, type QueuedMove, queuedMoves } from "../table/outbox";
import type { Judged } from "../table/verdicts";
import { t } from "../text/strings";
import { sentence } from "../text/wording";
import { RoomLink, TurnedAway, Unanswered } from "./link";
import { ownSeat, withChanges } from "./room";

const PREFIX = "room/";
const STALE_MS = 24 * 3600 * 1000; // an idle room closes well before this
const MAX_LIST_TEXT = 2000; // as on the server

/** What a room's components are given: the room as it should be shown, and the way to act on it. */
export type InRoom = { room: RoomMessage; live: LiveRoom };

/** A round's board with the word that is being made on it, and its clock. */
export type Round = { id: string; entry: WordEntry; countdown: Countdown };

/** A part of a list that the player must rule on. Its words count as of the list's time. */
export type OpenDoubt = { doubt: Doubt; seconds: number; round_id: string };

export class LiveRoom {
  /** The latest round whose board has been seen. It outlasts a crash that goes back to the countdown. */
  readonly round = signal<Round | null>(null);
  /** When the countdown ends, by `performance.now`. */
  readonly startsAt = signal(0);
  /** Each seat's number of words. */
  readonly counts = signal<CountsMessage["counts"]>({});
  /** The player's own, in this round. */
  readonly words = signal<WordView[]>([]);
  readonly doubts = signal<OpenDoubt[]>([]);
  readonly trouble = signal<Error | null>(null);
  readonly messages = new Messages();
  readonly outbox: Outbox<SocketMessage>;
  readonly #told = signal<RoomMessage | null>(null);
  /** The commands that have had no answer yet. */
  readonly #underWay = signal<SocketCommand[]>([]);
  readonly #hasRunOut = computed(() => this.round.value?.countdown.hasRunOut.value);
  readonly #link: RoomLink;

  /** It stays connected until `life` ends. */
  constructor(
    code: string,
    readonly isTv: boolean,
    life: AbortSignal,
  ) {
    for (const queued of queuedMoves())
      if (queued.to.startsWith(PREFIX) && Date.now() - queued.posted > STALE_MS) discard(queued);
    const onNews = (news: RoomMessage | CountsMessage) =>
      batch(() => (news.type === "room" ? this.#onRoom(news) : this.#onCounts(news)));
    this.#link = new RoomLink(code, isTv, { onNews, onTrouble: (cause) => this.#onTrouble(cause) }, life);
    this.outbox = new Outbox(PREFIX + code, (queued) => this.#carry(queued), life);
    this.outbox.listener = (move, outcome) => life.aborted || this.#onReply(move, outcome);
    // With no connection, only this page's clock can tell that the round has ended.
    const warnAgain = () => {
      if (this.#hasRunOut.value) untracked(() => this.trouble.value && this.#onTrouble(this.trouble.value));
    };
    onAbort(life, effect(warnAgain));
  }

  /** What the server has, with the host's choices that are on their way. It is null until the server is first heard. */
  get room(): RoomMessage | null {
    const told = this.#told.value;
    return told && withChanges(told, this.#underWay.value);
  }

  /** It throws the reason if the command was not carried out. */
  async ask(command: SocketCommand): Promise<void> {
    try {
      await this.#link.ask(command);
    } catch (error) {
      if (error instanceof Unanswered) throw new Error(t("that got no answer, so it may or may not have been done"));
      if (error instanceof Unavailable) throw new Error(t("that did not go through: {why}", { why: error.message }));
      throw error;
    }
  }

  /** Whether it was carried out. A failure goes to the message line. It is not sent unless `isAgreed` comes true. */
  async command(command: SocketCommand, isAgreed?: Promise<boolean>): Promise<boolean> {
    this.#underWay.value = [...this.#underWay.value, command];
    try {
      if (isAgreed && !(await isAgreed)) return false;
      if (command.type !== "finished") this.messages.say(""); // the verdicts on the last words must be read
      await this.ask(command);
      return true;
    } catch (error) {
      this.messages.complain(error);
      return false;
    } finally {
      this.#underWay.value = this.#underWay.value.filter((other) => other !== command);
    }
  }

  /** The host must not hear that the player has finished before their last word is in. */
  async sayFinished({ id, entry }: Round, finished: boolean): Promise<void> {
    if (finished) entry.submit();
    await this.outbox.sendLeftovers();
    await this.command({ type: "finished", round_id: id, finished });
  }

  settle(settled: OpenDoubt, counts: boolean): void {
    const { doubt, ...when } = settled;
    for (const word of counts ? doubt.words : []) this.outbox.post({ type: "word", word, ...when });
    this.doubts.value = this.doubts.value.filter((other) => other !== settled);
  }

  #onRoom(room: RoomMessage): void {
    this.#told.value = room;
    this.startsAt.value = performance.now() + 1000 * room.starts_in;
    this.words.value = ownSeat(room)?.play?.words ?? [];
    if (room.round_id && room.board && room.clock) {
      this.#follow(room.round_id, room.board, room.clock);
      const counts = Object.fromEntries(room.seats.map(({ id, play }) => [id, play?.word_count ?? 0]));
      this.#onCounts({ counts, clock: room.clock });
    }
    if (!this.isTv) this.outbox.sendLeftovers();
  }

  #onCounts({ counts, clock }: Pick<CountsMessage, "counts" | "clock">): void {
    this.counts.value = counts;
    this.round.value?.countdown.set(clock);
  }

  /** Makes this the round. If only its board was corrected, a word that was half typed stays. */
  #follow(id: string, board: BoardView, clock: ClockView): void {
    const last = this.round.value?.id === id ? this.round.value : null;
    if (last?.entry.board.text === board.text) return;
    const countdown = new Countdown(clock);
    const when = () => ({ seconds: countdown.played, round_id: id });
    const entry = new WordEntry(board, {
      onWord: (word, path) => this.outbox.post({ type: "word", word, path, ...when() }),
      onList: (text) => this.#enterList({ type: "list", text, ...when() }),
      isClosed: () => countdown.hasRunOut.value, // with no connection, nothing else would end the round
    });
    if (last) entry.type(last.entry.text.value);
    this.round.value = { id, entry, countdown };
  }

  /** Whether it was taken. The server finds the words in it. */
  #enterList(list: Move & { type: "list" }): boolean {
    const fits = list.text.length <= MAX_LIST_TEXT;
    if (fits) this.outbox.post(list);
    else
      this.messages.say(
        t("That was not entered: give at most {count} characters at once.", { count: MAX_LIST_TEXT }),
        "bad",
      );
    return fits;
  }

  async #carry({ id, move }: QueuedMove): Promise<SocketMessage> {
    return this.#link.ask({ ...move, id } as SocketCommand);
  }

  #onReply(move: Move, { reply, refusal }: Outcome<SocketMessage>): void {
    if (move.type !== "word" && move.type !== "list") return;
    const given = reply?.type === "verdict" ? [reply.entry] : reply?.type === "verdicts" ? reply.entries : [];
    const sent = move.type === "word" ? move.word : t("the list");
    const verdicts = given.length ? given : [unjudged(sent, refusal ?? new Error(t("no word was entered")))];
    const round = this.round.value;
    for (const [place, judged] of verdicts.entries()) {
      const moreToCome = this.outbox.words.length > 0 || place < verdicts.length - 1;
      this.messages.showVerdict(judged, { language: round?.entry.board.language, moreToCome });
      if (round && round.id === move.round_id && this.#told.value?.phase === "playing") this.#onVerdict(judged, round);
    }
    if (move.type === "list" && reply?.type === "verdicts") {
      const { seconds, round_id } = move;
      this.doubts.value = [...this.doubts.value, ...reply.doubts.map((doubt) => ({ doubt, seconds, round_id }))];
    }
  }

  #onVerdict(judged: Judged, { entry }: Round): void {
    entry.showVerdict(judged);
    const { word, points, path, verdict } = judged;
    // After a reconnection, the room comes before the verdict, and may have the word already.
    if (verdict !== "accepted" || this.words.value.some((own) => own.word === word)) return;
    const found = { word, points, path: path ?? [], common: true, near_miss: null, better: null };
    this.words.value = [...this.words.value, found];
  }

  #onTrouble(cause: Error | null): void {
    this.trouble.value = cause;
    const room = this.#told.value;
    const hasWordsAtStake = (room?.you && room.phase === "playing") || this.outbox.words.length > 0;
    if (!cause) this.messages.warn(null);
    else if (hasWordsAtStake) this.messages.warn(troubleText(cause, this.outbox, this.#hasRunOut.value));
    else this.messages.warn(cause instanceof TurnedAway ? sentence(cause) : `${sentence(cause)} ${t("Trying again…")}`);
  }
}
