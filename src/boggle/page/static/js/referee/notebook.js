// All that the referee's page holds. A phone may close the page while its camera is open, so every change is kept.
import { newId, remember } from "../memory.js";

export const NOTEBOOK_KEY = "boggle.referee";

/** Totals go by `id`. `replaces` is the id of the player whose name was typed over.
 * @typedef {Partial<PaperList> & {id: string, replaces?: string}} Paper */
/** @typedef {{board: string, players: Paper[], accepted: string[], fileNotes: string[]}} TableRound */
/** A round that is over, with each player's points by their id.
 * @typedef {TableRound & {points: Record<string, number>, rules?: FormValues}} PastRound */
/** `endsAt` is the time of day, while it runs. @typedef {{seconds: string, remaining?: number, endsAt?: number}} TimerState */

export class Notebook {
  round = newRound([newPaper(), newPaper()]);
  /** @type {PastRound[]} */
  earlier = [];
  /** @type {TimerState} */
  timer = { seconds: "" };
  /** Whether this round's result is on show. */
  isScored = false;

  /** @param {FormValues} rules the rules, the word list and the shortest word, unless others were kept */
  constructor(rules) {
    this.rules = rules;
    this.load();
  }

  load() {
    Object.assign(this, JSON.parse(localStorage.getItem(NOTEBOOK_KEY) ?? "null"));
  }

  save() {
    remember(NOTEBOOK_KEY, JSON.stringify(this));
  }

  /** Whether anything has been entered for this round but the players. */
  get hasBegun() {
    return Boolean(this.round.board.trim()) || this.round.players.some(({ words }) => words);
  }

  /** @param {Record<string, number>} points */
  startNextRound(points) {
    this.earlier.push({ ...this.round, points, rules: this.rules });
    this.#begin(newRound(this.round.players), false);
  }

  /** This round is dropped, and the one before it is open to correction again. */
  goBackARound() {
    const { points: _, rules, ...round } = /** @type {PastRound} */ (this.earlier.pop());
    this.rules = rules ?? this.rules;
    this.#begin(round, true);
  }

  /** The players stay. */
  startNewMatch() {
    this.earlier = [];
    this.#begin(newRound(this.round.players), false);
  }

  /** Each player who has points, as they were last named. */
  get #scorers() {
    const scoring = this.earlier.flatMap(({ players, points }) => players.filter(({ id }) => id in points));
    return [...new Map(scoring.map((paper) => [paper.id, paper])).values()];
  }

  /** Points go with a name. A new one is a new player, unless it is for someone who had given none.
   * @param {Paper} paper @param {string} name */
  rename(paper, name) {
    const free = this.#scorers.filter(
      ({ id }) => !this.round.players.some((other) => other !== paper && other.id === id),
    );
    const before = free.find(({ id }) => id === (paper.replaces ?? paper.id));
    const known = free.find((scorer) => name && isSameName(scorer.name, name)) ?? (before?.name ? null : before);
    paper.name = name;
    paper.replaces = known === before ? undefined : before?.id;
    paper.id = known?.id ?? (this.#scorers.some(({ id }) => id === paper.id) ? newId() : paper.id);
  }

  /** The player whose name was typed over, if it may only have been corrected. @param {Paper} paper */
  replacedBy(paper) {
    const isNew = paper.name && !this.#scorers.some(({ id }) => id === paper.id);
    const isGone = !this.round.players.some(({ id }) => id === paper.replaces);
    return isNew && isGone ? this.#scorers.find(({ id }) => id === paper.replaces) : undefined;
  }

  /** Takes a table's lists in place of these. A player who is known by name keeps their points and their handicap.
   * @param {PaperList[]} lists @param {string[]} notes */
  takeTable(lists, notes) {
    const known = [this.round, ...this.earlier].flatMap(({ players }) => players);
    const taken = new Set();
    this.round.players = lists.map((list) => {
      const same = known.find(({ id, name }) => !taken.has(id) && isSameName(name, list.name));
      taken.add(same?.id);
      return { ...list, id: same?.id ?? newId(), min_length: same?.min_length };
    });
    this.round.fileNotes = notes;
  }

  /** @param {TableRound} round @param {boolean} isScored */
  #begin(round, isScored) {
    this.round = round;
    this.isScored = isScored;
    this.timer = { seconds: this.timer.seconds };
    this.save();
  }
}

/** @param {string | undefined} one @param {string} other */
const isSameName = (one, other) => one?.toLowerCase() === other.toLowerCase();

/** @returns {Paper} */
export const newPaper = () => ({ id: newId() });

/** What a player is called, though they may have given no name. @param {Paper} paper @param {number} place */
export const nameOf = ({ name }, place) => name || `Player ${place + 1}`;

/** @param {Paper[]} players @returns {TableRound} */
const newRound = (players) => ({
  board: "",
  players: players.map(({ id, name, min_length }) => ({ id, name, min_length })),
  accepted: [],
  fileNotes: [],
});
