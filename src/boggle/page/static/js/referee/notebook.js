// All that the referee's page holds. A phone may close the page while its camera is open, so every change is kept.
import { newId, remember } from "../memory.js";

export const NOTEBOOK_KEY = "boggle.referee";

/** @typedef {Partial<PaperList> & {id: string}} Paper */
/** @typedef {{board: string, players: Paper[], accepted: string[], fileNotes: string[]}} TableRound */
/** A round that is over, with each player's points by their id. @typedef {TableRound & {points: Record<string, number>}} PastRound */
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
    this.earlier.push({ ...this.round, points });
    this.#begin(newRound(this.round.players), false);
  }

  /** This round is dropped, and the one before it is open to correction again. */
  goBackARound() {
    const { points: _, ...round } = /** @type {PastRound} */ (this.earlier.pop());
    this.#begin(round, true);
  }

  /** The players stay. */
  startNewMatch() {
    this.earlier = [];
    this.#begin(newRound(this.round.players), false);
  }

  /** Takes a table's lists in place of these. A player who is known by name keeps their points and their handicap.
   * @param {PaperList[]} lists @param {string[]} notes */
  takeTable(lists, notes) {
    const known = [this.round, ...this.earlier].flatMap(({ players }) => players);
    const taken = new Set();
    this.round.players = lists.map((list) => {
      const same = known.find(({ id, name }) => !taken.has(id) && name?.toLowerCase() === list.name.toLowerCase());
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
